"""Even up: its switch, and its level by hand, with the deal that they come to."""

from spit.draw import art, inks
from spit.play.even_up import MOST, describe
from spit.rules.cards import LEFT, PILES, RIGHT
from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.state import settings


class EvenUpMenu(Menu):
    heading = "EVEN UP"
    section = "even_up"

    def make_rows(self) -> list[Row]:
        left, right = self.context.seat_names
        return [
            self.setting_row(settings.EVEN_UP),
            self.setting_row(settings.EVEN_UP_FOLLOWS),
            Row("Make it harder for " + left, action=lambda: self._shift_level(1)),
            Row("Make it harder for " + right, action=lambda: self._shift_level(-1)),
            Row("Back", BACK),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        painter = self.painter
        painter.line(self.places["reason"], "The stronger player gets", inks.QUIET)
        painter.line(self.places["reason"] + 16, "fewer piles to play from", inks.QUIET)
        self._draw_level()

    def _draw_level(self) -> None:
        context = self.context
        level = settings.even_up_level(context.saved.settings)
        self.painter.wipe(self.places["level"], 16)
        self.painter.line(self.places["level"], describe(level, context.seat_names))
        if self.places["piles"]:
            self._draw_piles(level, self.places["piles"])

    def _draw_piles(self, level: int, y: int) -> None:
        """A pile that comes only in every other round is half as high."""
        painter = self.painter
        for seat in (LEFT, RIGHT):
            halves = 2 * PILES - max(0, -level if seat else level)
            for pile in range(PILES):
                x = painter.width // 2 + (2 * seat - 1) * (91 - 19 * pile) - 9
                if halves > 2 * pile + 1:
                    painter.plate(x, y, 18, 24, inks.SEAT_PLATES[seat], art.SEAT_SIGNS[seat])
                    continue
                painter.plate(x, y, 18, 24, inks.PLATE)
                if halves == 2 * pile + 1:
                    painter.fill(x, y + 12, 18, 12, inks.SEAT_PLATES[seat].paper)

    def changed(self) -> None:
        super().changed()
        self._draw_level()

    def _shift_level(self, by: int) -> None:
        chosen = self.context.saved.settings
        settings.set_even_up_level(chosen, max(-MOST, min(settings.even_up_level(chosen) + by, MOST)))
        chosen["even_up"] = 1
        self.changed()


SCREEN = EvenUpMenu
