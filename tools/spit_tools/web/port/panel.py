"""The ST7789 at the end of the SPI bus, as the pad has it. Its pixels go to the page's canvas."""

from struct import unpack

import page
from uctypes import addressof

_CASET = 0x2A
_RASET = 0x2B
_RAMWR = 0x2C

_paint = page.paint


class Panel:
    def __init__(self) -> None:
        self._command = 0
        self._columns = self._rows = (0, 0)  # first and last
        self._sent = 0  # pixels of this window

    def command(self, command: int) -> None:
        self._command = command
        self._sent = 0

    def data(self, data: bytes) -> None:
        if self._command == _CASET:
            self._columns = unpack(">HH", data)
        elif self._command == _RASET:
            self._rows = unpack(">HH", data)
        elif self._command == _RAMWR:
            (left, right), (top, bottom) = self._columns, self._rows
            count = len(data) // 2
            _paint(left, top, right + 1 - left, bottom + 1 - top, self._sent, addressof(data), count)
            self._sent += count
