"""A round of the match."""

from spit.play.referee import OVER
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.table.cells import Cells, Scene
from spit.table.lines import Lines
from spit.table.piles import GOING_OUT_MS
from spit.table.screen import TableScreen

_ROUNDS_HELPED = 3


class RoundScreen(TableScreen):
    longest_rest_ms = 1000  # all that it waits for has a known time, so the chip can sleep

    def __init__(self, context: Context) -> None:
        super().__init__(context, context.round.names)

    def more_parts(self, scene: Scene) -> list[Cells]:
        from spit.table.wording import Wording  # let go once the table is set

        memory = self.context.memory
        match = memory.match
        if match.table.game.on_points:
            score, left_holds = f"{match.points[LEFT]} - {match.points[RIGHT]}, first to {match.length}", 0
        else:
            limit = f" of {match.length}" if match.rounds_played < match.length else ""
            score, left_holds = f"Round {match.rounds_played + 1}{limit}", match.held(LEFT)
        return [
            Lines(
                scene,
                Wording(self.context, self.layout),
                score,
                left_holds,
                memory.settings["rounds_helped"] < _ROUNDS_HELPED,
            )
        ]

    def _lingering_ms(self) -> int:
        """A finished round stays while the last card's motion plays, and for a photo finish."""
        referee = self.referee
        out_ms = 0 if referee.table.gone_out() == NOBODY else referee.out_ms + GOING_OUT_MS
        verdicts_ms = self.marks.verdict_until_ms
        return max(out_ms, verdicts_ms[LEFT], verdicts_ms[RIGHT]) - referee.now_ms

    def rest_ms(self) -> int:
        rest_ms = TableScreen.rest_ms(self)
        return min(rest_ms, self._lingering_ms()) if self.referee.phase == OVER else rest_ms

    def finished(self) -> None:
        if self._lingering_ms() <= 0:
            settings = self.context.memory.settings
            settings["rounds_helped"] = min(settings["rounds_helped"] + 1, _ROUNDS_HELPED)
            self.go("round over")

    def paused(self) -> None:
        self.go("pause")
