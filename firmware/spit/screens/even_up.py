"""Even up: its switch, and its level by hand, with the deal that they come to."""

from micropython import const

from spit.draw import art, inks
from spit.play.even_up import MOST, describe
from spit.rules.cards import LEFT, PILES, RIGHT
from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.state import settings

_PILES_Y = const(68)


class EvenUpMenu(Menu):
    heading = "EVEN UP"
    first_row_y = 116

    def make_rows(self) -> list[Row]:
        return [
            self.setting_row(settings.EVEN_UP),
            self.setting_row(settings.EVEN_UP_FOLLOWS),
            Row("Make it harder for Left", action=lambda: self._shift_level(1)),
            Row("Make it harder for Right", action=lambda: self._shift_level(-1)),
            Row("Back", BACK),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        painter = self.context.painter
        painter.line(31, "The stronger player gets", inks.QUIET)
        painter.line(47, "fewer piles to play from", inks.QUIET)
        self._draw_piles()

    def _draw_piles(self) -> None:
        """A pile that comes only in every other round is half as high."""
        painter = self.context.painter
        level = settings.even_up_level(self.context.saved.settings)
        painter.fill(0, _PILES_Y, painter.width, 44, inks.TEXT.paper)
        for seat in (LEFT, RIGHT):
            halves = 2 * PILES - max(0, -level if seat else level)
            for pile in range(PILES):
                x = painter.width // 2 + (2 * seat - 1) * (104 - 21 * pile) - 9
                painter.plate(x, _PILES_Y, 18, 24, inks.PLATE)
                if halves == 2 * pile + 1:
                    painter.fill(x, _PILES_Y + 12, 18, 12, inks.SEAT_PLATES[seat].paper)
                elif halves > 2 * pile:
                    painter.plate(x, _PILES_Y, 18, 24, inks.SEAT_PLATES[seat], art.SEAT_SIGNS[seat])
        painter.line(_PILES_Y + 28, describe(level))

    def changed(self) -> None:
        super().changed()
        self._draw_piles()

    def _shift_level(self, by: int) -> None:
        chosen = self.context.saved.settings
        settings.set_even_up_level(chosen, max(-MOST, min(settings.even_up_level(chosen) + by, MOST)))
        chosen["even_up"] = 1
        self.changed()


SCREEN = EvenUpMenu
