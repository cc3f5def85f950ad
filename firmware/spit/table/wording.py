"""Fits words to the table, and names real keys where a keyboard stands in for the buttons."""

from spit.draw import art
from spit.draw.kernels import measure
from spit.draw.page import can_draw, fitted
from spit.play.keys import ACTION, NEXT
from spit.rules.cards import NOBODY
from spit.shell.context import Context
from spit.table.layout import Layout

_NAMES = ((b"ACTION", ACTION), (b"PLAY", ACTION), (b"NEXT", NEXT))


class Wording:
    def __init__(self, context: Context, layout: Layout) -> None:
        self._width = layout.lines.box(0).width
        self._keyboard = bool(context.key_labels)
        tab_width = layout.tabs.box(0).width
        self._labels = [[b""] * (NEXT + 1) for _ in range(2)]  # by seat and key
        for label, seat, key in zip(context.key_labels, context.controls.seats, context.controls.keys):
            text = label.encode()
            if can_draw(text):
                self._labels[seat][key] = self._labels[seat][key] or text
        self.tab_labels = [
            [label if measure(art.SMALL, label) <= tab_width else b"" for label in labels]
            for labels in self._labels
        ]

    def label(self, seat: int, key: int) -> bytes:
        if seat != NOBODY:
            return self._labels[seat][key]
        left, right = self._labels[0][key], self._labels[1][key]
        return left and right and left + b"/" + right

    def for_each_seat(self, lines: list[bytes]) -> list[list[bytes]]:
        """For the left, the right and both."""
        if not self._keyboard:
            return [[fitted(line, self._width) for line in lines]] * 3
        return [[self.line(line, seat) for line in lines] for seat in range(NOBODY + 1)]

    def line(self, text: bytes, seat: int) -> bytes:
        """For that seat, or with NOBODY for both."""
        for name, key in _NAMES:
            if name in text and self.label(seat, key):
                keyed = text.replace(name, self.label(seat, key))
                text = keyed if measure(art.SMALL, keyed) <= self._width else text
        return fitted(text, self._width)
