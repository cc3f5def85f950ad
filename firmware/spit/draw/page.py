"""Whole-screen drawing and the parts that screens share. It allocates, so a live round doesn't use it."""

from micropython import const

from spit.device.st7789 import Display
from spit.draw import art
from spit.draw.art import SMALL, Ink
from spit.draw.canvas import Box, Canvas
from spit.draw.kernels import measure

MARGIN = 4
LINE = 18
FOOTER_HEIGHT = 22
_LARGEST_CELL = const(58 * 46)  # of the table, in pixels. Anything larger is drawn in pieces.


def fitted(line: bytes, width: int) -> bytes:
    return line if measure(SMALL, line) <= width else line.replace(b"ACTION", b"ACT")


class Page:
    def __init__(self, display: Display) -> None:
        self.width = display.width
        self.height = display.height
        self.canvas = Canvas(display, _LARGEST_CELL)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        canvas = self.canvas
        rows = min(height, canvas.capacity // width)
        canvas.begin(Box(canvas, x, y, width, rows), colour)
        for top in range(y, y + height, rows):
            last = min(top, y + height - rows)  # the last band overlaps, so all are one size
            canvas.display.show(canvas.display.window(x, last, width, rows), canvas.box.pixels)

    def clear(self) -> None:
        self.fill(0, 0, self.width, self.height, art.TEXT.paper)

    def text(self, x: int, y: int, text: bytes, ink: Ink, font: bytes = SMALL) -> None:
        """Text on a background that is already the ink's paper."""
        canvas = self.canvas
        width = measure(font, text)
        if width * art.height(font) > canvas.capacity:
            half = len(text) // 2
            self.text(x, y, text[:half], ink, font)
            self.text(x + measure(font, text[:half]), y, text[half:], ink, font)
        else:
            canvas.box = Box(canvas, x, y, width, art.height(font))
            canvas.text(text, ink, font)
            canvas.show()

    def label(self, middle: int, y: int, text: str, ink: Ink = art.TEXT, font: bytes = SMALL) -> None:
        self.text(middle - measure(font, text.encode()) // 2, y, text.encode(), ink, font)

    def line(self, y: int, text: str, ink: Ink = art.TEXT, font: bytes = SMALL) -> None:
        self.label(self.width // 2, y, text, ink, font)

    def headline(self, y: int, text: str) -> None:
        self.line(y, text, art.ACCENT, art.headlines())

    def plate(self, x: int, y: int, width: int, height: int, ink: Ink, text: str = "") -> None:
        canvas = self.canvas
        for top in (y, y + height - 6):
            canvas.begin_plate(Box(canvas, x, top, width, 6), ink.paper)
            canvas.show()
        self.fill(x, y + 3, width, height - 6, ink.paper)
        if measure(SMALL, text.encode()) > width:
            raise ValueError(text)
        if text:
            self.label(x + width // 2, y + min(height // 2 - 6, height - 17), text, ink)

    def footer(self, text: str) -> None:
        """What the buttons do."""
        self.fill(0, self.height - FOOTER_HEIGHT, self.width, FOOTER_HEIGHT, art.PLATE.paper)
        self.line(self.height - 17, fitted(text.encode(), self.width).decode(), art.PLATE_QUIET)

    def battery_sign(self, x: int, y: int) -> None:
        self.plate(x, y, 24, 20, art.ALARM, art.LOW_BATTERY.decode())
