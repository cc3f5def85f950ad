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
    one_press: bool  # Then the centre piles are in line with the two buttons.
    slots: list[Slot]  # by stack
    tabs: Places
    gutters: Places
    thickness: int  # of a trail
    lane_ys: tuple[int, ...]  # by centre pile, down the gutter
    lanes: list[Box]  # by centre pile * 2 + seat
    wings: Places  # the same
    rails: Places  # above and below each centre card
    plates: list[Box]
    count: Box
    lines: Places  # the lower two, and the upper two
    names: list[str]  # by seat, and "" if too long for the plate
    tab_labels: list[dict[int, str]]  # by seat and key, where a keyboard's key stands in for the button
    help_lines: list[dict[int, list[str]]]  # by seat, with NOBODY for both, and by topic
