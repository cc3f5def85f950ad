"""Whole-screen drawing and the parts that screens share. It allocates, so a live round doesn't use it."""

from micropython import const

from spit.device.display import Display
from spit.draw import art
from spit.draw.art import SMALL, Ink
from spit.draw.canvas import Box, Canvas
from spit.draw.kernels import measure

MARGIN = 4
LINE = 18
FOOTER_HEIGHT = 22
# Pictures. A face is followed by the other four opponents', and the sun by the moon.
FACE = 0
BEATEN_FACE = 5
SUN = 10
TROPHY = 12
SMALL_FACE = 13
POINT = 18
NO_POINT = 19
_LARGEST_CELL = const(58 * 46)  # of the table, in pixels. Anything larger is drawn in pieces.


def can_draw(text: bytes) -> bool:
    return all(code < 128 and measure(SMALL, bytes([code])) for code in text)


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

    def clear(self, spare: int = 0) -> None:
        """All but that many rows at the bottom."""
        self.fill(0, 0, self.width, self.height - spare, art.TEXT.paper)

    def text(self, x: int, y: int, text: bytes, ink: Ink, font: bytes = SMALL) -> None:
        """Text on a background that is already the ink's paper."""
        canvas = self.canvas
        width = measure(font, text)
        if not text:
            return
        if width * art.height(font) > canvas.capacity:
            half = len(text) // 2
            self.text(x, y, text[:half], ink, font)
            self.text(x + measure(font, text[:half]), y, text[half:], ink, font)
        else:
            canvas.box = Box(canvas, x, y, width, art.height(font))
            canvas.text(text, ink, font)
            canvas.show()

    def label(
        self, middle: int, y: int, text: str, ink: Ink = art.TEXT, font: bytes = SMALL, wipe: int = 0
    ) -> None:
        """`wipe` is the width of any older text that it replaces."""
        if wipe:
            canvas = self.canvas
            canvas.begin(Box(canvas, middle - wipe // 2, y, wipe, art.height(font)), ink.paper)
            canvas.centre(text.encode(), 0, font)
            canvas.text(text.encode(), ink, font)
            canvas.show()
        else:
            self.text(middle - measure(font, text.encode()) // 2, y, text.encode(), ink, font)

    def line(self, y: int, text: str, ink: Ink = art.TEXT, font: bytes = SMALL) -> None:
        self.label(self.width // 2, y, text, ink, font)

    def headline(self, y: int, text: str, ink: Ink = art.ACCENT) -> None:
        self.line(y, text, ink, art.headlines(text))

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

    def pictures(self, first: int, x: int, y: int, count: int = 1, gap: int = 2) -> None:
        """Side by side, with the table's colour behind them.

        pictures.bin starts with a 16-bit offset for each picture. There it has the side of its square, and
        then its rows. A small one has pixels as the panel takes them, which is quick enough for the title.
        A large one has 16 such colours first, and then 4 bits a pixel, low bits first.
        """
        display = self.canvas.display
        with open("spit/draw/pictures.bin", "rb") as file:
            file.seek(2 * first)
            file.seek(int.from_bytes(file.read(2), "little"))
            for _ in range(count):
                side = file.read(1)[0]
                if first >= SMALL_FACE:
                    display.show(display.window(x, y, side, side), memoryview(file.read(2 * side * side)))
                else:
                    colours = [file.read(2) for _ in range(16)]
                    for top in range(y, y + side, 4):
                        band = [colours[pair & 15] + colours[pair >> 4] for pair in file.read(2 * side)]
                        display.show(display.window(x, top, side, 4), memoryview(b"".join(band)))
                x += side + gap

    def footer(self, text: str) -> None:
        """What the buttons do."""
        self.fill(0, self.height - FOOTER_HEIGHT, self.width, FOOTER_HEIGHT, art.PLATE.paper)
        self.line(self.height - 17, fitted(text.encode(), self.width).decode(), art.PLATE_QUIET)

    def battery_sign(self, x: int, y: int) -> None:
        self.plate(x, y, 24, 20, art.ALARM, art.LOW_BATTERY.decode())
