"""A round of the match."""

from spit.draw import art
from spit.rules.cards import DECK, LEFT, RIGHT
from spit.shell.context import Context
from spit.state import settings
from spit.table.layout import HEADER_Y, SHARE_Y
from spit.table.screen import TableScreen


class RoundScreen(TableScreen):
    def __init__(self, context: Context) -> None:
        chosen = context.memory.match_settings
        computer = settings.computer_seat(chosen)
        super().__init__(context)
        name = f"CPU {chosen['level'] + 1}".encode()
        self.view.names = (name if computer == LEFT else b"LEFT", name if computer == RIGHT else b"RIGHT")
        self.view.add_plates()

    def draw_surround(self) -> None:
        page = self.context.page
        match = self.context.memory.match
        if match.table.game.on_points:
            page.line(
                HEADER_Y, f"{match.points[LEFT]} - {match.points[RIGHT]}, first to {match.length}", art.QUIET
            )
        else:
            limit = f" of {match.length}" if match.rounds_played < match.length else ""
            page.line(HEADER_Y, f"Round {match.rounds_played + 1}{limit}", art.QUIET)
            self._draw_shares(match.held(LEFT))
        if self.context.battery_low:
            page.battery_sign(self.layout.left, 175)

    def _draw_shares(self, left: int) -> None:
        """The deck as a bar, split as the players hold it. The shorter part is gold."""
        page = self.context.page
        x = self.layout.left + 4
        width = self.layout.width - 8
        split = min(max(width * left // DECK, 4), width - 4)
        page.fill(x, SHARE_Y, split - 2, 4, (art.ACCENT if left < DECK // 2 else art.QUIET).colour)
        page.fill(
            x + split + 2,
            SHARE_Y,
            width - split - 2,
            4,
            (art.ACCENT if left > DECK // 2 else art.QUIET).colour,
        )

    def finished(self) -> bool:
        self.go("round over")
        return True

    def paused(self) -> None:
        self.go("pause")
