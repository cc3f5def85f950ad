"""Drawing: compose one box of the screen in a buffer, then send it."""

from array import array

from spit.device.display import Display
from spit.draw.art import SMALL
from spit.draw.inks import TEXT, Ink
from spit.draw.kernels import HEIGHT, TURN, UPRIGHT, WIDTH, X, Y, clear, fill, measure, round_corners, write


class Box:
    """A rectangle of the panel, with all that sending it needs worked out beforehand."""

    def __init__(
        self, canvas: "Canvas", x: int, y: int, width: int, height: int, turn: int = UPRIGHT
    ) -> None:
        self._canvas = canvas
        self.pen = array("H", (0, 0, 0, 0, 0))
        self.pen[TURN] = turn
        self.place(x, y, width, height)

    def place(self, x: int, y: int, width: int, height: int) -> None:
        if width * height > self._canvas.capacity:
            raise ValueError("box too large")
        self.window = self._canvas.display.window(x, y, width, height)
        self.pixels = self._canvas.view[: 2 * width * height]
        self.pen[WIDTH] = width
        self.pen[HEIGHT] = height
        # These are as its reader sees it.
        self.width = width if self.pen[TURN] == UPRIGHT else height
        self.height = height if self.pen[TURN] == UPRIGHT else width


class Canvas:
    def __init__(self, display: Display, capacity: int) -> None:
        self.display = display
        self.capacity = capacity
        self.buffer = bytearray((capacity + 15) // 16 * 32)
        self.view = memoryview(self.buffer)
        self.box = self._spare_box = Box(self, 0, 0, 1, 1)
        self._digits = (bytearray(1), bytearray(2), bytearray(3))

    def move_to(self, x: int, y: int, width: int, height: int) -> Box:
        """For drawing outside a round. Returns the canvas's own box, which is good until the next call."""
        self.box = self._spare_box
        self.box.place(x, y, width, height)
        self.at(0, 0)
        return self.box

    def begin(self, box: Box, colour: int) -> None:
        self.box = box
        clear(self.buffer, colour, box.width * box.height)  # type: ignore[arg-type]

    def begin_plate(self, box: Box, colour: int) -> None:
        """The same, with rounded corners on the table's colour."""
        self.begin(box, colour)
        round_corners(self.buffer, box.pen[WIDTH], box.width * box.height, TEXT.paper)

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

    def number_width(self, value: int, font: bytes) -> int:
        return measure(font, self.number(value))

    def show(self) -> None:
        self.display.show(self.box.window, self.box.pixels)
