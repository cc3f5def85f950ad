"""Each button's mark at its edge of the glass. It flashes at a press, and changes during a lock-out."""

from micropython import const

from spit.draw import inks
from spit.rules.cards import PILES
from spit.shell.context import Context
from spit.table.cells import Cells
from spit.table.layout import TableLayout
from spit.table.recent import PRESS_MS, RecentEvents

_PRESSED = const(3)  # The styles before it are the reasons of play/lockouts.py.
_INKS = (inks.PLATE, inks.LOCKED, inks.WAIT, inks.PRESSED)


class Marks(Cells):
    def __init__(self, context: Context, layout: TableLayout, recent: RecentEvents) -> None:
        super().__init__(context, layout, recent, layout.marks.count)
        self._style = 0

    def observe(self, index: int) -> int:
        recent = self.recent
        seat = self.layout.mark_seats[index]
        pressed = recent.key[seat] == self.layout.mark_keys[index]
        if pressed and self.before(recent.pressed_ms[seat] + PRESS_MS):
            self._style = _PRESSED
        else:
            self._style = self.lockouts.reason[seat]
        return self._style

    def compose(self, index: int) -> None:
        layout = self.layout
        key = layout.mark_keys[index]
        if self._style == _PRESSED and not layout.mark_names[index]:
            ink = (
                inks.PLATE
            )  # A mark with no name is drawn in its ink's colour, which must be the bright one.
        elif self._style:
            ink = _INKS[self._style]
        else:
            ink = inks.PILE_INKS[key] if key < PILES else inks.SEAT_SHADES[layout.mark_seats[index]]
        self.canvas.plate(layout.marks.box(index), layout.mark_names[index], ink)
