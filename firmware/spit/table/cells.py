"""A part of the table, as cells that are drawn only when they change.

No cell is much larger than a card, so a press never waits long for one.
"""

from spit.play.clock import NEVER_MS
from spit.shell.context import Context
from spit.table.recent import RecentEvents
from spit.table.table_map import TableMap


def fingerprint(first: int, second: int, third: int = 0, large: int = 0) -> int:
    """It differs whenever one of these does. Each is under 64, except `large`, which is under 1024."""
    return large << 18 | third << 12 | second << 6 | first


class Cells:
    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents, count: int) -> None:
        self.canvas = context.canvas
        self.press_waiting = context.press_waiting
        self.table_map = table_map
        self.recent = recent
        self.round = context.round
        self.phases = context.round.phases
        self.lockouts = context.round.referee.lockouts
        self.table = context.round.table
        self.shown = [-1] * count  # each cell's fingerprint
        self.unchecked = count  # They are checked from the last to the first.
        self.now_ms = context.round.clock.now_ms  # the moment that the cells show
        self.due_ms = NEVER_MS  # when one of them changes by itself

    def observe(self, index: int) -> int:
        """Work out what the cell should show, keep that in fields, and return their fingerprint.

        The fields must exist beforehand, because adding one allocates.
        """
        raise NotImplementedError

    def compose(self, index: int) -> None:
        """Draw the cell that was last observed on the canvas. The view sends it."""
        raise NotImplementedError

    def check(self, now_ms: int) -> None:
        self.now_ms = now_ms
        self.due_ms = NEVER_MS
        self.unchecked = len(self.shown)

    def forget(self) -> None:
        """The panel has been cleared."""
        self.shown[:] = [-1] * len(self.shown)
        self.check(self.now_ms)

    def work(self) -> int:
        """Check cells until a press comes, or one has to be composed. Returns which that was, or -1."""
        first = index = self.unchecked - 1
        while True:
            wanted = self.observe(index)
            changed = wanted != self.shown[index]
            if index != first and self.press_waiting():
                return -1
            self.unchecked = index
            if changed:
                self.shown[index] = wanted
                self.compose(index)
                return index
            if not index:
                return -1
            index -= 1

    def before(self, end_ms: int) -> bool:
        """Whatever depends on time asks this, so that the cells know when to look again."""
        if self.now_ms >= end_ms:
            return False
        if end_ms < self.due_ms:
            self.due_ms = end_ms
        return True

    def frames_left(self, end_ms: int, frame_ms: int) -> int:
        """It counts down to 0 at `end_ms`."""
        frames = (end_ms - self.now_ms + frame_ms - 1) // frame_ms
        return frames if frames > 0 and self.before(end_ms - (frames - 1) * frame_ms) else 0
