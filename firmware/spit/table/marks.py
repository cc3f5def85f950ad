"""Each button's mark at its edge of the glass. It flashes at a press, and changes during a lock-out."""

from micropython import const

from spit.draw import inks
from spit.rules.cards import PILES
from spit.shell.context import Context
from spit.table.cells import Cells
from spit.table.recent import PRESS_MS, RecentEvents
from spit.table.table_map import TableMap

_PRESSED = const(3)  # The styles before it are the reasons of play/lockouts.py.
_INKS = (inks.PLATE, inks.LOCKED, inks.WAIT, inks.PRESSED)


class Marks(Cells):
    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, table_map.marks.count)
        self._style = 0

    def observe(self, index: int) -> int:
        recent = self.recent
        seat = self.table_map.mark_seats[index]
        pressed = recent.key[seat] == self.table_map.mark_keys[index]
        if pressed and self.before(recent.pressed_ms[seat] + PRESS_MS):
            self._style = _PRESSED
        else:
            self._style = self.lockouts.reason[seat]
        return self._style

    def compose(self, index: int) -> None:
        table_map = self.table_map
        key = table_map.mark_keys[index]
        if self._style == _PRESSED and not table_map.mark_names[index]:
            # A mark with no name is drawn in its ink's colour, which must be the bright one.
            ink = inks.PLATE
        elif self._style:
            ink = _INKS[self._style]
        else:
            ink = inks.PILE_INKS[key] if key < PILES else inks.SEAT_SHADES[table_map.mark_seats[index]]
        self.canvas.plate(table_map.marks.box(index), table_map.mark_names[index], ink)
