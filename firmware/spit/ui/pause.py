"""The ways out of a match."""

from spit.draw import art
from spit.ui.menu import Menu, comforts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.ui.menu import Row


class QuitMenu(Menu):
    heading = "QUIT?"
    deaf_ms = 500
    first_row_y = 90

    def rows(self) -> "list[Row]":
        return [("Keep playing", self.back), ("Quit to the title", self.app.abandon_match)]


class PauseMenu(Menu):
    heading = "PAUSED"
    deaf_ms = 700
    first_row_y = 70
    saves = False  # the round is still on

    def rows(self) -> "list[Row]":
        first: list[Row] = [("Resume", self.back)]
        return first + comforts(self.app) + [("Quit", self._ask)]

    def draw(self) -> None:
        super().draw()
        self.app.page.line(38, "The cards are hidden", art.QUIET)

    def _ask(self) -> None:
        self.row = 0
        self.app.show(QuitMenu(self.app, lambda: self.app.show(self)))
