"""A round of the match."""

from spit.draw import art
from spit.rules.cards import DECK, LEFT, RIGHT
from spit.ui import settings
from spit.ui.table_layout import HEADER_Y, SHARE_Y
from spit.ui.table_screen import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.ui.app import App


class RoundScreen(TableScreen):
    def __init__(self, app: "App") -> None:
        chosen = app.memory.match_settings
        computer = settings.computer_seat(chosen)
        super().__init__(app, computer)
        self.one_hand = bool(chosen[settings.ONE_HAND]) and not app.controls.two_buttons
        name = f"CPU {chosen[settings.LEVEL] + 1}".encode()
        self.view.names = (name if computer == LEFT else b"LEFT", name if computer == RIGHT else b"RIGHT")
        self.view.add_plates()

    def draw_surround(self) -> None:
        page = self.app.page
        match = self.app.memory.match
        if match.table.quick:
            page.line(
                HEADER_Y, f"{match.points[LEFT]} - {match.points[RIGHT]}, first to {match.length}", art.QUIET
            )
        else:
            limit = f" of {match.length}" if match.rounds_played < match.length else ""
            page.line(HEADER_Y, f"Round {match.rounds_played + 1}{limit}", art.QUIET)
            self._draw_shares(match.held(LEFT))
        if self.app.battery_low:
            page.battery_sign(self.layout.left, 175)

    def _draw_shares(self, left: int) -> None:
        """The deck as a bar, split as the players hold it. The shorter part is gold."""
        page = self.app.page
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
        self.app.finish_round()
        return True

    def paused(self) -> None:
        self.app.pause([cursor.stop if cursor else 0 for cursor in self.view.cursors])
