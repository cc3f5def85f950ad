"""The computer's face. It shows how the round is going for it, and changes only when that is news."""

from micropython import const

from spit.draw.kernels import expand_runs
from spit.shell.context import Context
from spit.table.cells import Cells
from spit.table.recent import RecentEvents
from spit.table.table_map import TableMap

# The moods of draw/pictures.py, which a round doesn't keep in the heap.
_KEEN = const(0)
_BEATEN = const(1)
_PLEASED = const(2)
_CLEAR_LEAD = const(3)  # in cards


class Face(Cells):
    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, table_map.face.count)
        self._mood = _KEEN

    def observe(self, index: int) -> int:
        self._mood = self._mood_of(self.table_map.computer)
        return self._mood

    def _mood_of(self, seat: int) -> int:
        sizes = self.table.layout_size
        if not (sizes[seat] and sizes[1 - seat]):
            return _BEATEN if sizes[seat] else _PLEASED
        if self.before(self.recent.refused_until_ms[seat]):
            return _BEATEN
        if self.before(self.recent.lost_race_until_ms[1 - seat]):
            return _PLEASED
        if abs(sizes[seat] - sizes[1 - seat]) < _CLEAR_LEAD:
            return _KEEN
        return _BEATEN if sizes[seat] > sizes[1 - seat] else _PLEASED

    def compose(self, index: int) -> None:
        box = self.canvas.box = self.table_map.face.box(index)
        palette, runs = self.table_map.moods[self._mood]
        expand_runs(self.canvas.buffer, box.width * box.height, palette, runs)
