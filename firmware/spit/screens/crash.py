"""The screen after an unexpected exception."""

from spit.draw import inks
from spit.shell.context import Context
from spit.shell.screen import Screen


class CrashScreen(Screen):
    deaf_ms = 1000

    def __init__(self, context: Context, error_name: str, logged: bool) -> None:
        super().__init__(context)
        self._error_name = "".join(letter for letter in error_name if letter.isalpha())[:20]
        self._logged = logged

    def draw(self) -> None:
        painter = self.context.painter
        painter.clear()
        painter.headline(40, "SORRY!")
        painter.line(80, "Something went wrong:")
        painter.line(100, self._error_name or "Error")
        where = (
            "Your computer has the details" if self.context.simulated else "'spit log' fetches the details"
        )
        painter.line(140, where if self._logged else "The details could not be kept", inks.QUIET)
        painter.footer("Any button: title")

    def press(self, seat: int, key: int) -> None:
        self.go("title")


SCREEN = CrashScreen
