"""Draws words and plates anywhere on the panel, at any size. The table doesn't use it."""

from spit.draw import art, inks, lettering
from spit.draw.art import SMALL
from spit.draw.canvas import MENU_CAPACITY, Canvas
from spit.draw.geometry import Geometry
from spit.draw.inks import Ink
from spit.draw.kernels import measure


class Painter:
    def __init__(self, canvas: Canvas, geometry: Geometry) -> None:
        self.canvas = canvas
        self.width = canvas.display.width
        self.height = canvas.display.height
        self.line_width = geometry.line_width
        self.fill = canvas.fill
        self.clear = canvas.clear
        self._geometry = geometry

    def wipe(self, y: int, height: int) -> None:
        """Clear those rows, but not the buttons' marks beside them."""
        self.fill((self.width - self.line_width) // 2, y, self.line_width, height, inks.TEXT.paper)

    def text(self, x: int, y: int, text: str, ink: Ink, font: bytes = SMALL) -> None:
        """The background must already be the ink's paper."""
        if text:
            self._write(x, y, lettering.cut(text, (self.width + self.line_width) // 2 - x, font), ink, font)

    def text_ending_at(self, x: int, y: int, text: str, ink: Ink) -> None:
        self.text(max(self._geometry.left, x - lettering.width_of(text)), y, text, ink)

    def label(self, middle: int, y: int, text: str, ink: Ink = inks.TEXT, font: bytes = SMALL) -> None:
        text = lettering.cut(text, self.line_width - abs(self.width - 2 * middle), font)
        self._write(middle - measure(font, text) // 2, y, text, ink, font)

    def figure(self, middle: int, y: int, width: int, number: int, ink: Ink, font: bytes) -> None:
        """It wipes out whatever was in that width."""
        canvas = self.canvas
        canvas.begin(canvas.move_to(middle - width // 2, y, width, art.height(font)), ink.paper)
        canvas.centre(str(number), 0, font)
        canvas.text(str(number), ink, font)
        canvas.show()

    def line(self, y: int, text: str, ink: Ink = inks.TEXT, font: bytes = SMALL) -> None:
        self.label(self.width // 2, y, text, ink, font)

    def headline_font(self, text: str) -> bytes:
        """It is good until the next headline. It lies in the part of the canvas that menus don't use."""
        return art.headline_font(text, self.canvas.view[2 * MENU_CAPACITY :])

    def headline(self, y: int, text: str, ink: Ink = inks.ACCENT, x: int | None = None) -> None:
        """It is in capitals, and centred unless `x` is given."""
        # As on MicroPython, this changes only a to z. The other small letters are drawn as their capitals.
        text = text.encode().upper().decode()
        if x is None:
            self.line(y, text, ink, self.headline_font(text))
        else:
            self.text(x, y, text, ink, self.headline_font(text))

    def plate(self, x: int, y: int, width: int, height: int, ink: Ink, text: str = "") -> None:
        canvas = self.canvas
        canvas.begin_plate(canvas.move_to(x, y, width, 6), ink.paper)
        canvas.show()
        canvas.display.show(canvas.display.window(x, y + height - 6, width, 6), canvas.box.pixels)
        self.fill(x, y + 3, width, height - 6, ink.paper)
        text = lettering.cut(text, width - 4)
        self._write(
            x + (width - measure(SMALL, text)) // 2, y + min(height // 2 - 6, height - 17), text, ink, SMALL
        )

    def footer(self, text: str) -> None:
        """The strip that says what the buttons do."""
        geometry, ink = self._geometry, inks.PLATE_QUIET
        self.fill(0, geometry.footer_y, self.width, geometry.footer_height, ink.paper)
        self.line(geometry.footer_y + geometry.footer_height // 2 - 8, text, ink)

    def _write(self, x: int, y: int, text: str, ink: Ink, font: bytes) -> None:
        canvas = self.canvas
        width = measure(font, text)
        if width * art.height(font) > MENU_CAPACITY:
            first_half = text[: len(text) // 2]
            self._write(x, y, first_half, ink, font)
            self._write(x + measure(font, first_half), y, text[len(first_half) :], ink, font)
        elif width:
            canvas.move_to(x, y, width, art.height(font))
            canvas.text(text, ink, font)
            canvas.show()
