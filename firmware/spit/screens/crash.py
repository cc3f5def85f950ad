"""What follows an unexpected exception: its log, and a screen that says so."""

import io
import sys

import machine

from spit import routes
from spit.draw import inks
from spit.draw.geometry import section
from spit.draw.painter import Painter
from spit.routes import Route
from spit.rules.record import position_lines
from spit.rules.table import Table
from spit.shell.context import Context
from spit.shell.screen import Screen


def log_a_crash(context: Context, error: Exception) -> Route:
    try:
        logged = context.saved.storage.log(_report(error, context.saved.match.table))
    except Exception:  # The screen matters more than the log.
        logged = False
    return routes.crash(type(error).__name__, logged)


def _report(error: Exception, table: Table) -> str:
    """The traceback is in comments, so the report is a record that `spit replay` reads."""
    traceback = io.StringIO()
    sys.print_exception(error, traceback)
    lines = ["# " + line[:200] for line in traceback.getvalue().strip().split("\n")]
    return "\n".join(lines + (position_lines(table) if any(table.layout_size) else [])) + "\n"


class CrashScreen(Screen):
    deaf_ms = 1000

    def __init__(self, context: Context, error_name: str, logged: bool) -> None:
        super().__init__(context)
        self.painter = Painter(context.canvas, context.geometry)
        self._error_name = "".join(letter for letter in error_name if letter.isalpha())[:20]
        self._logged = logged
        # Only a restart frees MicroPython's names, and joins up a heap that has fallen to pieces.
        self._restarts = error_name == "MemoryError" and not context.simulated

    def draw(self) -> None:
        painter = self.painter
        painter.clear()
        places = section("question")
        painter.headline(places["heading"], "SORRY!")
        painter.line(places["warning"], "Something went wrong:")
        painter.line(places["warning"] + 20, self._error_name or "Error")
        where = "Your computer has details" if self.context.simulated else "'spit log' gets the details"
        where = "The page has the details" if self.context.on_the_page else where
        painter.line(
            max(places["rows"], places["warning"] + 16) + 36,
            where if self._logged else "The details were not kept",
            inks.QUIET,
        )
        way_on = "Any button: restart" if self._restarts else "Any button: title"
        painter.footer("Tap to go on" if self.context.touch else way_on)

    def press(self, seat: int, key: int) -> None:
        if not self._restarts:
            self.go(routes.title())

    def tap(self, seat: int, key: int) -> None:
        """It waits for the button to come up, because one that is held at the start opens the self-test."""
        if self._restarts:
            machine.soft_reset()
