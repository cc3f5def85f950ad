"""A part of the table as cells. A cell's look is one integer, and it is drawn when that integer changes.

No cell is much larger than a card, so a press never waits long for one.
"""

from spit.play.computer import NEVER_MS
from spit.shell.context import Context
from spit.table.layout import Layout
from spit.table.marks import Marks


class Scene:
    """What the parts draw on, and draw from."""

    def __init__(self, context: Context, layout: Layout, one_press: bool) -> None:
        self.canvas = context.page.canvas
        self.press_waiting = context.press_waiting
        self.layout = layout
        self.round = context.round
        self.one_press = one_press
        self.marks = Marks(context.round.referee)


class Cells:
    def __init__(self, scene: Scene, count: int) -> None:
        self.canvas = scene.canvas
        self.press_waiting = scene.press_waiting
        self.layout = scene.layout
        self.marks = scene.marks
        self.round = scene.round
        self.referee = scene.round.referee
        self.table = scene.round.referee.table
        self.shown = [-1] * count
        self.unchecked = count  # they are checked from the last to the first
        self.now_ms = self.referee.now_ms  # the moment that the cells show
        self.due_ms = NEVER_MS  # when one of them changes by itself

    def look(self, index: int) -> int:
        raise NotImplementedError

    def compose(self, index: int, look: int) -> None:
        """On the canvas. The view sends it."""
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
        """Check cells until a press comes, or one has to be composed. Says which that was, or -1."""
        first = index = self.unchecked - 1
        while True:
            look = self.look(index)
            changed = look != self.shown[index]
            if index != first and self.press_waiting():
                return -1
            self.unchecked = index
            if changed:
                self.shown[index] = look
                self.compose(index, look)
                return index
            if not index:
                return -1
            index -= 1

    def before(self, end_ms: int) -> bool:
        """A look that depends on time asks this, so that the cells know when to look again."""
        if self.now_ms >= end_ms:
            return False
        if end_ms < self.due_ms:
            self.due_ms = end_ms
        return True

    def frames_left(self, end_ms: int, frame_ms: int) -> int:
        """Counts down to 0 at `end_ms`."""
        frames = (end_ms - self.now_ms + frame_ms - 1) // frame_ms
        return frames if frames > 0 and self.before(end_ms - (frames - 1) * frame_ms) else 0
