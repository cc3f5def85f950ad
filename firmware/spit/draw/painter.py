"""Draws anywhere on the panel, at any size. It allocates, so a live round doesn't use it."""

from micropython import const

from spit.device.display import Display
from spit.draw import art, inks, lettering
from spit.draw.art import SMALL
from spit.draw.canvas import Canvas
from spit.draw.inks import Ink
from spit.draw.kernels import clear, measure

MARGIN = const(4)
FOOTER_HEIGHT = const(22)
_LARGEST_CELL = const(58 * 46)  # of the table, in pixels. Anything larger is drawn in pieces.


class Painter:
    def __init__(self, display: Display) -> None:
        self.width = display.width
        self.height = display.height
        self.canvas = Canvas(display, _LARGEST_CELL)

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        canvas = self.canvas
        count = min(width * height, canvas.capacity)
        clear(canvas.buffer, colour, count)  # type: ignore[arg-type]
        window = canvas.display.window(x, y, width, height)
        canvas.display.repeat(window, canvas.view[: 2 * count], 2 * width * height)

    def clear(self, spare: int = 0) -> None:
        """It leaves that many rows at the bottom as they are."""
        self.fill(0, 0, self.width, self.height - spare, inks.TEXT.paper)

    def text(self, x: int, y: int, text: str, ink: Ink, font: bytes = SMALL) -> None:
        """The background must already be the ink's paper."""
        self._write(x, y, lettering.cut(text, self.width - x, font), ink, font)

    def label(self, middle: int, y: int, text: str, ink: Ink = inks.TEXT, font: bytes = SMALL) -> None:
        text = lettering.cut(text, 2 * min(middle, self.width - middle), font)
        self._write(middle - measure(font, text) // 2, y, text, ink, font)

    def figure(self, middle: int, y: int, width: int, number: int, ink: Ink) -> None:
        """A large number, which wipes out whatever was in that width."""
        canvas = self.canvas
        canvas.begin(canvas.move_to(middle - width // 2, y, width, art.height(art.LARGE)), ink.paper)
        canvas.centre(str(number), 0, art.LARGE)
        canvas.text(str(number), ink, art.LARGE)
        canvas.show()

    def line(self, y: int, text: str, ink: Ink = inks.TEXT, font: bytes = SMALL) -> None:
        self.label(self.width // 2, y, text, ink, font)

    def headline(self, y: int, text: str, ink: Ink = inks.ACCENT, x: int | None = None) -> None:
        """It is in capitals, and centred unless `x` is given."""
        text = (text if lettering.can_draw(text) else lettering.unaccented(text)).upper()
        if x is None:
            self.line(y, text, ink, art.headline_font(text))
        else:
            self.text(x, y, text, ink, art.headline_font(text))

    def plate(self, x: int, y: int, width: int, height: int, ink: Ink, text: str = "") -> None:
        canvas = self.canvas
        canvas.begin_plate(canvas.move_to(x, y, width, 6), ink.paper)
        canvas.show()
        canvas.display.show(canvas.display.window(x, y + height - 6, width, 6), canvas.box.pixels)
        self.fill(x, y + 3, width, height - 6, ink.paper)
        if text:
            self.label(x + width // 2, y + min(height // 2 - 6, height - 17), lettering.cut(text, width), ink)

    def footer(self, text: str, ink: Ink = inks.PLATE_QUIET) -> None:
        """The strip that says what the buttons do."""
        self.fill(0, self.height - FOOTER_HEIGHT, self.width, FOOTER_HEIGHT, ink.paper)
        self.line(self.height - 17, lettering.abbreviated(text, self.width), ink)

    def battery_sign(self, x: int, y: int) -> None:
        self.plate(x, y, 24, 20, inks.ALARM, art.LOW_BATTERY)

    def _write(self, x: int, y: int, text: str, ink: Ink, font: bytes) -> None:
        canvas = self.canvas
        width = measure(font, text)
        if width * art.height(font) > canvas.capacity:
            first_half = text[: len(text) // 2]
            self._write(x, y, first_half, ink, font)
            self._write(x + measure(font, first_half), y, text[len(first_half) :], ink, font)
        elif width:
            canvas.move_to(x, y, width, art.height(font))
            canvas.text(text, ink, font)
            canvas.show()
