"""The pause. The round waits in the context, and its screen is built anew afterwards."""

from spit.draw import inks
from spit.shell.menu import Menu, Row
from spit.state import settings


class PauseMenu(Menu):
    heading = "PAUSED"
    deaf_ms = 700
    first_row_y = 110

    def make_rows(self) -> list[Row]:
        sound_and_light = self.setting_rows(settings.SOUND_AND_LIGHT)
        return [Row("Resume", action=self.go_back)] + sound_and_light + [Row("Quit", "quit")]

    def go_back(self) -> None:
        self.context.round.resume()
        self.go("lay_table", "round")

    def come_back(self, row: int) -> None:
        """Whoever has decided not to quit wants the first row."""

    def draw_surround(self) -> None:
        self.context.painter.headline(40, self.heading)
        self.context.painter.line(74, "The cards are hidden", inks.QUIET)


SCREEN = PauseMenu
