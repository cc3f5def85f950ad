"""Even up: its switch, and its level by hand, with the deal that they come to."""

from micropython import const

from spit.draw import art
from spit.play.even_up import MOST, describe
from spit.rules.cards import LEFT, PILES, RIGHT
from spit.shell.menu import Menu
from spit.shell.screen import BACK
from spit.state.settings import EVEN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row

_PILES_Y = const(68)


class EvenUpMenu(Menu):
    heading = "EVEN UP"
    first_row_y = 116

    def rows(self) -> "list[Row]":
        return [
            "even_up",
            "evening_follows",
            ("Make it harder for Left", "left"),
            ("Make it harder for Right", "right"),
            ("Back", BACK),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        page = self.context.page
        page.line(31, "The stronger player gets", art.QUIET)
        page.line(47, "fewer piles to play from", art.QUIET)
        self._draw_piles()

    def _level(self) -> int:
        chosen = self.context.memory.settings
        return chosen["evening"] - EVEN if chosen["even_up"] else 0

    def _draw_piles(self) -> None:
        """A pile that comes only in every other round is half as high."""
        page = self.context.page
        level = self._level()
        page.fill(0, _PILES_Y, page.width, 44, art.TEXT.paper)
        for seat in (LEFT, RIGHT):
            halves = 2 * PILES - max(0, -level if seat else level)
            for pile in range(PILES):
                x = page.width // 2 + (2 * seat - 1) * (104 - 21 * pile) - 9
                page.plate(x, _PILES_Y, 18, 24, art.PLATE)
                if halves == 2 * pile + 1:
                    page.fill(x, _PILES_Y + 12, 18, 12, art.SEAT_PLATES[seat].paper)
                elif halves > 2 * pile:
                    page.plate(x, _PILES_Y, 18, 24, art.SEAT_PLATES[seat], art.SEAT_SIGNS[seat].decode())
        page.line(_PILES_Y + 28, describe(level))

    def changed(self) -> None:
        super().changed()
        self._draw_piles()

    def picked(self, route: str) -> None:
        if route == BACK:
            self.go(BACK)
            return
        chosen = self.context.memory.settings
        chosen["evening"] = EVEN + max(-MOST, min(self._level() + (1 if route == "left" else -1), MOST))
        chosen["even_up"] = 1
        self.draw_row(0, "even_up")
        self.changed()
