"""The recap of a match's last round, and the ways on from its winner's screen."""

from spit.draw import art
from spit.rules.cards import LEFT, RIGHT
from spit.shell.context import Context
from spit.shell.menu import Menu
from spit.shell.recap import draw_recap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row


class LastRoundMenu(Menu):
    heading = "LAST ROUND"
    first_row_y = 148

    def __init__(self, context: Context, bests: list[str], rematch: dict[str, int]) -> None:
        super().__init__(context)
        self._bests = bests
        self._rematch = rematch

    def rows(self) -> "list[Row]":
        rows: list[Row] = [("Stop playing", "title"), ("Play again", "new match")]
        return rows + [("Choose an opponent", "opponents")] if self._rematch["computer"] else rows

    def picked(self, route: str) -> None:
        self.go(route, (self._rematch,) if route == "new match" else ())

    def go_back(self) -> None:
        self.go("title")

    def draw_surround(self) -> None:
        super().draw_surround()
        page = self.context.page
        for seat in (LEFT, RIGHT):
            name = art.SEAT_SIGNS[seat] + b" " + self.context.round.names[seat]
            page.label(self.left + (self.width - 38 if seat else 38), 38, name.decode(), art.SEAT_INKS[seat])
        draw_recap(self.context, 58, self._bests)
