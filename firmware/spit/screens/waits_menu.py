"""Each seat's wait and lock-outs."""

from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.state import settings


class WaitsMenu(Menu):
    heading = "WAITS"
    shows_help = True

    def make_rows(self) -> list[Row]:
        return self.setting_rows(settings.WAITS_MENU) + [Row("Back", BACK)]


SCREEN = WaitsMenu
