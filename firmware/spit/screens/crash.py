"""The screen after an unexpected exception."""

from spit.draw import inks
from spit.draw.layout import section
from spit.draw.painter import Painter
from spit.shell.context import Context
from spit.shell.screen import Screen


class CrashScreen(Screen):
    deaf_ms = 1000

    def __init__(self, context: Context, error_name: str, logged: bool) -> None:
        super().__init__(context)
        self.painter = Painter(context.canvas, context.layout)
        self._error_name = "".join(letter for letter in error_name if letter.isalpha())[:20]
        self._logged = logged

    def draw(self) -> None:
        painter = self.painter
        painter.clear()
        places = section("question")
        painter.headline(places["heading"], "SORRY!")
        painter.line(places["warning"], "Something went wrong:")
        painter.line(places["warning"] + 20, self._error_name or "Error")
        where = "Your computer has details" if self.context.simulated else "'spit log' gets the details"
        painter.line(places["rows"] + 36, where if self._logged else "The details were not kept", inks.QUIET)
        painter.footer("Any button: title")

    def press(self, seat: int, key: int) -> None:
        self.go("title")


SCREEN = CrashScreen
