"""Where everything lies on the table. table/laying_out.py works it out."""

from micropython import const

from spit.draw.canvas import Box
from spit.draw.cards import Slot

FRAME = const(3)  # around a centre card
PILE_YS = (0, 28, 76, 124, 152)  # where each pile's trail starts, down the gutter


class Places:
    """Boxes of one size, which share all but their window."""

    def __init__(self, box: Box, windows: list[tuple[bytes, bytes]]) -> None:
        self._box = box
        self._windows = windows

    def box(self, index: int) -> Box:
        self._box.window = self._windows[index]
        return self._box


class Layout:
    slots: list[Slot]  # by stack
    tabs: Places
    gutters: Places
    thickness: int  # of a trail
    lane_ys: tuple[int, ...]  # by centre pile, down the gutter
    lanes: list[Box]  # by centre pile * 2 + seat
    wings: Places  # the same
    rails: Places  # above and below each centre card
    plates: list[Box]
    call: Box
    lines: Places  # the lower two, and the upper two
