"""The screen after an unexpected exception."""

from spit.draw import art
from spit.shell.context import Context
from spit.shell.screen import Screen


class CrashScreen(Screen):
    deaf_ms = 1000

    def __init__(self, context: Context, error_name: str, logged: bool) -> None:
        super().__init__(context)
        self._error_name = "".join(letter for letter in error_name if letter.isalpha())[:20]
        self._logged = logged

    def draw(self) -> None:
        page = self.context.page
        page.clear()
        page.headline(40, "SORRY!")
        page.line(80, "Something went wrong:")
        page.line(100, self._error_name or "Error")
        # Labels, even blank ones, mean the simulator or the page, which show the log themselves.
        where = (
            "Your computer has the details" if self.context.key_labels else "'spit log' fetches the details"
        )
        page.line(140, where if self._logged else "The details could not be kept", art.QUIET)
        page.footer("Any button: title")

    def press(self, seat: int, key: int) -> None:
        self.go("title")
