"""The pause."""

from spit.draw import art
from spit.shell.menu import Menu
from spit.shell.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row


class PauseMenu(Menu):
    """The referee holds the round. Its screen has made room for this one, and is built anew."""

    heading = "PAUSED"
    deaf_ms = 700
    first_row_y = 110

    def rows(self) -> "list[Row]":
        first: list[Row] = [("Resume", BACK)]
        return first + self.offered("comforts") + [("Quit", "quit?")]

    def picked(self, route: str) -> None:
        if route == BACK:
            self.context.round.resume()
            self.go("round")
        else:
            self.row = 0
            self.visit(route)

    def draw_surround(self) -> None:
        self.context.page.headline(40, self.heading)
        self.context.page.line(74, "The cards are hidden", art.QUIET)
