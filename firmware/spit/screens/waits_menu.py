"""Each seat's wait."""

from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.shell.setting_rows import setting_rows
from spit.state import settings


class WaitsMenu(Menu):
    heading = "WAITS"
    shows_help = True

    def make_rows(self) -> list[Row]:
        return setting_rows(self, settings.WAITS_MENU) + [Row("Back", BACK)]


SCREEN = WaitsMenu
