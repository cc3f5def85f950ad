"""The cartoons, drawn on the felt in whatever colour that has.

pictures.bin starts with a 16-bit count and a 16-bit offset for each picture, low byte first. A picture is the
side of its square, the size of its palette, and the palette as red, green, blue and cover. Its rows follow in
bands of 16. A band is its 16-bit length, and runs of pixels, each a count and a place in the palette.
"""

from array import array

from micropython import const

from spit.draw import inks
from spit.draw.canvas import Canvas
from spit.draw.kernels import expand_runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

TROPHY = const(2)  # The seats' mascots come before it. These three are 64 pixels wide, and then 32.
_PRIZES = const(3)
POINT = const(6)
NO_POINT = const(7)
POINT_SIZE = const(18)
_FIRST_FACE = const(8)
# Each opponent has these at 24 and at 32 pixels, and the first two at 64.
KEEN = const(0)
BEATEN = const(1)
MOODS = const(3)
_FACE_SIZES = (24, 32, 64)
_FACES_EACH = const(8)

_PATH = "spit/draw/pictures.bin"
_BAND_ROWS = const(16)


def prize(seat_or_trophy: int, size: int) -> int:
    return seat_or_trophy + (0 if size == 64 else _PRIZES)


def face_of(opponent: int, size: int, mood: int = KEEN) -> int:
    return _FIRST_FACE + _FACES_EACH * opponent + MOODS * _FACE_SIZES.index(size) + mood


def draw(canvas: Canvas, *placed: tuple[int, int, int]) -> None:
    """Each is a picture, x and y."""
    with open(_PATH, "rb") as file:
        for picture, x, y in placed:
            side, palette = _find(file, picture)
            for top in range(0, side, _BAND_ROWS):
                canvas.move_to(x, y + top, side, min(_BAND_ROWS, side - top))
                expand_runs(canvas.buffer, side * canvas.box.height, palette, file.read(_read_number(file)))
                canvas.show()


def load(wanted: list[int]) -> "list[tuple[array[int], bytes]]":
    """Returns each picture's palette and all its runs, for a round, which may not open a file."""
    loaded = []
    with open(_PATH, "rb") as file:
        for picture in wanted:
            side, palette = _find(file, picture)
            loaded.append(
                (palette, b"".join([file.read(_read_number(file)) for _ in range(0, side, _BAND_ROWS)]))
            )
    return loaded


def _find(file: "IO[bytes]", picture: int) -> "tuple[int, array[int]]":
    """Returns its side and its palette, and leaves the file at its first band."""
    file.seek(0)
    count = _read_number(file)
    while picture >= count:  # An opponent whose face is not drawn yet borrows the last one's.
        picture -= _FACES_EACH
    file.seek(2 + 2 * picture)
    file.seek(_read_number(file))
    side, colours = file.read(2)
    return side, _on_the_felt(file.read(4 * colours))


def _read_number(file: "IO[bytes]") -> int:
    return int.from_bytes(file.read(2), "little")


def _on_the_felt(palette: bytes) -> "array[int]":
    pixels = array("H", bytes(len(palette) // 2))
    for at in range(0, len(palette), 4):
        colour = palette[at] << 16 | palette[at + 1] << 8 | palette[at + 2]
        pixels[at // 4] = inks.blend(colour, inks.felt, palette[at + 3])
    return pixels
