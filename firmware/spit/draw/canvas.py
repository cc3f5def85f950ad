"""Drawing: compose one box of the screen in a buffer, then send it."""

from array import array

from micropython import const

from spit.device.display import Display
from spit.draw import lettering
from spit.draw.art import SMALL
from spit.draw.inks import TEXT, Ink
from spit.draw.kernels import (
    HEIGHT,
    TO_LEFT,
    TO_RIGHT,
    TURN,
    UPRIGHT,
    WIDTH,
    X,
    Y,
    clear,
    fill,
    measure,
    round_corners,
    write,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place

_CAPACITY = const(92 * 34)  # It is the table's largest cell, in pixels. Anything larger is drawn in pieces.
# All but a table's cells keep to this many, and the rest of the buffer holds the font of the last headline.
MENU_CAPACITY = const(2048)


class Box:
    """A rectangle of the panel, with all that sending it needs worked out beforehand."""

    def __init__(
        self, canvas: "Canvas", x: int, y: int, width: int, height: int, turn: int = UPRIGHT
    ) -> None:
        self._canvas = canvas
        self.pen = array("H", (0, 0, 0, 0, 0))
        self.window = canvas.display.window(x, y, width, height)
        self.resize(width, height, turn)

    def resize(self, width: int, height: int, turn: int) -> None:
        if width * height > _CAPACITY:
            raise ValueError("box too large")
        self.pixels = self._canvas.view[: 2 * width * height]
        self.pen[WIDTH] = width
        self.pen[HEIGHT] = height
        self.pen[TURN] = turn
        # These are as its reader sees it.
        sideways = turn in (TO_LEFT, TO_RIGHT)
        self.width = height if sideways else width
        self.height = width if sideways else height


class Canvas:
    def __init__(self, display: Display) -> None:
        self.display = display
        self.buffer = bytearray((_CAPACITY + 15) // 16 * 32)
        self.view = memoryview(self.buffer)
        self.box = self._spare_box = Box(self, 0, 0, 1, 1)
        self._digits = (bytearray(1), bytearray(2), bytearray(3))

    # These four allocate, so a live round doesn't use them.

    def fill(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        """It goes straight to the panel, and may be of any size."""
        count = min(width * height, MENU_CAPACITY)
        clear(self.buffer, colour, count)  # type: ignore[arg-type]
        self.display.repeat(
            self.display.window(x, y, width, height), self.view[: 2 * count], 2 * width * height
        )

    def clear(self) -> None:
        self.fill(0, 0, self.display.width, self.display.height, TEXT.paper)

    def show_plate(self, place: "Place", text: str, ink: Ink) -> None:
        box = self.move_to(*place)
        self.plate(box, lettering.cut(text, box.width), ink)
        self.show()

    def move_to(self, x: int, y: int, width: int, height: int, turn: int = UPRIGHT) -> Box:
        """Returns the canvas's own box, which is good until the next call."""
        self.box = self._spare_box
        self.box.resize(width, height, turn)
        self.box.window = self.display.window(x, y, width, height)
        self.at(0, 0)
        return self.box

    # The rest allocate nothing.

    def begin(self, box: Box, colour: int) -> None:
        self.box = box
        clear(self.buffer, colour, box.width * box.height)  # type: ignore[arg-type]

    def begin_plate(self, box: Box, colour: int) -> None:
        """The same, with rounded corners on the table's colour."""
        self.begin(box, colour)
        if box.width > 5 and box.height > 5:
            round_corners(self.buffer, box.pen[WIDTH], box.width * box.height, TEXT.paper)

    def plate(self, box: Box, text: str, ink: Ink) -> None:
        """It has the text in its middle. With none it is tinted, so that it can be seen."""
        self.begin_plate(box, ink.paper if text else ink.shades[2])
        if text:
            self.middle(text, min(box.height // 2 - 6, box.height - 16), ink)

    def at(self, x: int, y: int) -> None:
        self.box.pen[X] = x
        self.box.pen[Y] = y

    def rect(self, width: int, height: int, colour: int) -> None:
        if not fill(self.buffer, self.box.pen, width, height, colour):
            raise ValueError("rectangle outside its box")

    def text(self, text: str | bytearray, ink: Ink, font: bytes = SMALL) -> None:
        if not write(self.buffer, self.box.pen, font, ink.shades, text):
            raise ValueError(text)

    def centre(self, text: str | bytearray, y: int, font: bytes = SMALL) -> None:
        """Put the pen where `text` will be centred."""
        spare = self.box.width - measure(font, text)
        self.at(spare // 2 if spare > 0 else 0, y)

    def middle(self, text: str | bytearray, y: int, ink: Ink) -> None:
        """Small text, centred."""
        self.centre(text, y)
        self.text(text, ink)

    def number(self, value: int) -> bytearray:
        """The text of a number under 1000, good until the next call."""
        digits = self._digits[(value >= 10) + (value >= 100)]
        digits[0] = 48 + value // 100
        digits[len(digits) - 2] = 48 + value // 10 % 10
        digits[-1] = 48 + value % 10
        return digits

    def number_width(self, value: int) -> int:
        return measure(SMALL, self.number(value))

    def show(self) -> None:
        self.display.show(self.box.window, self.box.pixels)
