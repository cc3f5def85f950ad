"""A round of the match."""

from micropython import const

from spit import routes
from spit.play.phases import OVER
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.table.cells import Cells
from spit.table.face import Face
from spit.table.lines import Lines
from spit.table.piles import GOING_OUT_MS
from spit.table.screen import TableScreen

_ROUNDS_HELPED = const(3)


class RoundScreen(TableScreen):
    longest_rest_ms = 1000  # All that it waits for has a known time, so the chip can sleep.
    keeps_the_light_on = True  # A slow player may have no card to play for a minute.

    def more_parts(self) -> list[Cells]:
        context, table_map = self.context, self.table_map
        beginner = context.saved.settings["rounds_helped"] < _ROUNDS_HELPED
        # Three centre piles change what two buttons do, so each such match begins by saying how.
        if context.controls.two_buttons and self.round.table.centres == 3:
            beginner = beginner or not context.saved.match.rounds_played
        parts: list[Cells] = [
            Lines(context, table_map, self.recent, reader, beginner) for reader in table_map.readers
        ]
        return parts + [Face(context, table_map, self.recent)]

    def rest_ms(self) -> int:
        rest_ms = TableScreen.rest_ms(self)
        return min(rest_ms, self._ms_left_to_show()) if self.round.phases.phase == OVER else rest_ms

    def finished(self) -> None:
        if self._ms_left_to_show() <= 0:
            settings = self.context.saved.settings
            settings["rounds_helped"] = min(settings["rounds_helped"] + 1, _ROUNDS_HELPED)
            self.go(routes.finish_round())

    def paused(self) -> None:
        self.leave_for_a_pause(routes.pause())

    def _ms_left_to_show(self) -> int:
        """A finished round stays while the last card's motion plays, and while a lost race is shown."""
        out_ms = 0 if self.round.table.gone_out() == NOBODY else self.round.phases.out_ms + GOING_OUT_MS
        until_ms = self.recent.lost_race_until_ms
        return max(out_ms, until_ms[LEFT], until_ms[RIGHT]) - self.round.clock.now_ms
