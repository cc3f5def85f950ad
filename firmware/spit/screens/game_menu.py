"""The game, its length and its house rules."""

from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.shell.setting_rows import setting_rows
from spit.state import settings


class GameMenu(Menu):
    heading = "GAME"
    shows_help = True

    def make_rows(self) -> list[Row]:
        return setting_rows(self, settings.GAME_MENU) + [Row("Back", BACK)]


SCREEN = GameMenu
