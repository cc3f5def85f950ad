"""The questions that stand before whatever can't be undone."""

from micropython import const

from spit.draw import art
from spit.shell.context import Context
from spit.shell.menu import Menu
from spit.shell.screen import BACK
from spit.state import statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row

_CALM_MS = const(1000)


class Question(Menu):
    """Its yes is offered only once the buttons have been left alone for a second, so a masher never sees it.

    From then one move reaches it, and any other press starts the wait again.
    """

    first_row_y = 110
    warning = ""
    no: "Row"
    yes: "Row"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._offered = False
        self._pressed_ms = 0

    def rows(self) -> "list[Row]":
        return [self.no, self.yes if self._offered else (art.HOURGLASS.decode() + " Wait a moment", "")]

    def draw_surround(self) -> None:
        self.context.page.headline(40, self.heading)
        self.context.page.line(74, self.warning, art.QUIET)

    def press(self, seat: int, key: int) -> None:
        self._pressed_ms = self.context.now_ms
        super().press(seat, key)

    def moved(self) -> None:
        if self.row == 0 and self._offered:
            self._offer(False)

    def tick(self) -> None:
        if not self._offered and self.context.now_ms - self._pressed_ms >= _CALM_MS:
            self._offer(True)

    def _offer(self, offered: bool) -> None:
        self._offered = offered
        self.draw_row(1, self.rows()[1])


class QuitMenu(Question):
    heading = "QUIT?"
    warning = "Nobody wins this match"
    no = ("Keep playing", BACK)
    yes = ("Quit to the title", "abandon")


class NewMatchMenu(Question):
    heading = "NEW MATCH?"
    warning = "The old one isn't finished"
    no = ("Keep the old match", "title")
    yes = ("Drop it for a new one", "abandon")

    def go_back(self) -> None:
        self.go("title")


class ResetMenu(Question):
    heading = "RESET?"
    warning = "They can't be brought back"
    no = ("Keep the statistics", BACK)
    yes = ("Erase wins and times", "erase")

    def picked(self, route: str) -> None:
        if route == "erase":
            self.context.memory.statistics = statistics.blank()
            self.context.memory.save()
        if route:
            self.go(BACK)
