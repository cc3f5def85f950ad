"""Sound, light and seats, and the version."""

from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.state import settings
from spit.version import VERSION


class HandheldMenu(Menu):
    heading = "HANDHELD"
    shows_help = True

    def make_rows(self) -> list[Row]:
        rows = self.setting_rows(settings.SOUND_AND_LIGHT) + self.setting_rows(settings.HANDHELD_MENU)
        return rows + [Row("Version", value=VERSION), Row("Back", BACK)]


SCREEN = HandheldMenu
