"""The ways out of a match."""

from spit.draw import art
from spit.shell.menu import Menu
from spit.shell.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row


class QuitMenu(Menu):
    heading = "QUIT?"
    deaf_ms = 500
    first_row_y = 90

    def rows(self) -> "list[Row]":
        return [("Keep playing", BACK), ("Quit to the title", "abandon")]


class PauseMenu(Menu):
    """The referee holds the round. Its screen has made room for this one, and is built anew."""

    heading = "PAUSED"
    deaf_ms = 700
    first_row_y = 70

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

    def draw(self) -> None:
        super().draw()
        self.context.page.line(38, "The cards are hidden", art.QUIET)
