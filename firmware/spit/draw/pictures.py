"""The cartoons, drawn on the felt in whatever colour that has.

pictures.bin starts with a 16-bit count and a 16-bit offset for each picture, low byte first. A picture is the
side of its square, the size of its palette, and the palette as red, green, blue and cover. Its rows follow in
bands of 16. A band is its 16-bit length, and runs of pixels, each a count and a place in the palette.
"""

from array import array

from micropython import const

from spit.draw.canvas import Canvas
from spit.draw.colours import COLOURS
from spit.draw.inks import blend
from spit.draw.kernels import expand_runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

SEAT_MASCOTS = (0, 1)
TROPHY = const(2)
POINT = const(3)
NO_POINT = const(4)
_FIRST_FACE = const(5)
# Each opponent has these three.
KEEN = const(0)
BEATEN = const(1)
SMALL = const(2)
_MOODS = const(3)

_BAND_ROWS = const(16)


def face_of(opponent: int, mood: int) -> int:
    return _FIRST_FACE + _MOODS * opponent + mood


def draw(canvas: Canvas, picture: int, x: int, y: int) -> None:
    with open("spit/draw/pictures.bin", "rb") as file:
        count = _read_number(file)
        while picture >= count:  # An opponent whose face is not drawn yet borrows the last one's.
            picture -= _MOODS
        file.seek(2 + 2 * picture)
        file.seek(_read_number(file))
        side, colours = file.read(2)
        palette = _on_the_felt(file.read(4 * colours))
        for top in range(0, side, _BAND_ROWS):
            canvas.move_to(x, y + top, side, min(_BAND_ROWS, side - top))
            expand_runs(canvas.buffer, side * canvas.box.height, palette, file.read(_read_number(file)))
            canvas.show()


def _read_number(file: "IO[bytes]") -> int:
    return int.from_bytes(file.read(2), "little")


def _on_the_felt(palette: bytes) -> "array[int]":
    pixels = array("H", bytes(len(palette) // 2))
    for at in range(0, len(palette), 4):
        colour = palette[at] << 16 | palette[at + 1] << 8 | palette[at + 2]
        pixels[at // 4] = blend(colour, COLOURS.felt, palette[at + 3])
    return pixels
