"""Fits words to the table, and names real keys where a keyboard stands in for the buttons."""

from spit.draw.lettering import abbreviated, can_draw, cut, width_of
from spit.play.keys import ACTION, NEXT
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.table.layout import Layout

_BUTTON_NAMES = (("ACTION", ACTION), ("PLAY", ACTION), ("NEXT", NEXT))


class Wording:
    def __init__(self, context: Context, layout: Layout) -> None:
        self._width = layout.lines.box(0).width
        self._tab_width = layout.tabs.box(0).width
        self._labels: dict[tuple[int, int], str] = {}  # by seat and key
        for label, seat, key in zip(context.key_labels, context.controls.seats, context.controls.keys):
            if label and can_draw(label):
                self._labels.setdefault((seat, key), label)

    def label(self, seat: int, key: int) -> str:
        """Returns "" if the key has none. With NOBODY it is both seats' labels."""
        if seat != NOBODY:
            return self._labels.get((seat, key), "")
        left, right = self.label(LEFT, key), self.label(RIGHT, key)
        return left and right and left + "/" + right

    def tab_label(self, seat: int, key: int) -> str:
        label = self.label(seat, key)
        return label if width_of(label) <= self._tab_width else ""

    def for_each_seat(self, topics: dict[int, tuple[str, str]]) -> list[dict[int, list[str]]]:
        """Returns the topics' lines for the left, the right and both."""

        def worded(seat: int) -> dict[int, list[str]]:
            return {topic: [self.line(line, seat) for line in lines] for topic, lines in topics.items()}

        return [worded(LEFT), worded(RIGHT), worded(NOBODY)] if self._labels else [worded(NOBODY)] * 3

    def line(self, text: str, seat: int) -> str:
        for name, key in _BUTTON_NAMES:
            if name in text and self.label(seat, key):
                keyed = text.replace(name, self.label(seat, key))
                text = keyed if width_of(keyed) <= self._width else text
        return cut(abbreviated(text, self._width), self._width)
