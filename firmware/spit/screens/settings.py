"""The lists of settings: the game's, the waits, and the handheld's own."""

from spit import routes
from spit.shell.context import Context
from spit.shell.menu import Menu, Row, back_row
from spit.shell.setting_rows import setting_rows
from spit.state import settings
from spit.version import VERSION


class GameMenu(Menu):
    heading = "GAME"
    shows_help = True

    def make_rows(self) -> list[Row]:
        return setting_rows(self, settings.GAME_MENU) + [back_row()]


class WaitsMenu(Menu):
    heading = "WAITS"
    shows_help = True

    def make_rows(self) -> list[Row]:
        return setting_rows(self, settings.WAITS_MENU) + [back_row()]


class HandheldMenu(Menu):
    shows_help = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.heading = "SETTINGS" if context.on_the_page else "HANDHELD"
        self._look = context.saved.settings["look"]

    def changed(self) -> None:
        super().changed()
        if self.context.saved.settings["look"] != self._look:
            self.go(routes.wear_look())

    def make_rows(self) -> list[Row]:
        rows = setting_rows(self, settings.SOUND_AND_LIGHT) + setting_rows(self, settings.HANDHELD_MENU)
        return rows + [Row("Version", value=VERSION), back_row()]
