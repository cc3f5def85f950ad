"""Beside each centre card, a badge for each seat: who played it, or a press that it refused."""

from micropython import const

from spit.draw import art, inks
from spit.rules.cards import CENTRE
from spit.shell.context import Context
from spit.table.cells import Cells
from spit.table.recent import RecentEvents
from spit.table.table_map import TableMap

# The styles.
_BARE = const(0)
_PLAYED = const(1)
_REFUSED = const(2)
_TOO_LATE = const(3)
_INKS = (inks.TEXT, inks.TEXT, inks.ALARM, inks.FADED)
_NARROWEST_FOR_A_SIGN = const(12)


class Badges(Cells):
    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, table_map.badges.count)
        self._style = _BARE

    def observe(self, index: int) -> int:
        recent = self.recent
        seat = index % 2
        centre = index // 2
        if recent.refused[seat] == CENTRE + centre and self.before(recent.refused_until_ms[seat]):
            self._style = _REFUSED if recent.missed[seat] else _TOO_LATE
        else:
            self._style = _PLAYED if recent.player[centre] == seat else _BARE
        return self._style

    def compose(self, index: int) -> None:
        box = self.table_map.badges.box(index)
        ink = inks.SEAT_INKS[index % 2] if self._style == _PLAYED else _INKS[self._style]
        if self._style == _BARE:
            self.canvas.begin(box, ink.paper)
        elif box.width >= _NARROWEST_FOR_A_SIGN:
            self.canvas.plate(box, self._sign(index), ink)
        else:
            self.canvas.begin(box, ink.paper)
            self._draw_bar(box.height // 4, ink)

    def _sign(self, index: int) -> str:
        return art.SEAT_SIGNS[index % 2] if self._style == _PLAYED else art.CROSS

    def _draw_bar(self, quarter: int, ink: inks.Ink) -> None:
        """A play is the bar's middle, and a refusal its two ends."""
        self.canvas.at(0, quarter)
        colour = ink.colour if self._style == _PLAYED else inks.TEXT.paper
        self.canvas.rect(self.canvas.box.width, 2 * quarter, colour)
