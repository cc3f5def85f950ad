"""The cartoons, drawn on the felt in whatever colour that has.

pictures.bin starts with a 16-bit count and a 32-bit offset for each picture, low byte first. A picture is the
side of its square, the size of its palette, and the palette as red, green, blue and cover. Its rows follow in
bands of 16. A band is its 16-bit length, and runs of pixels, each a count and a place in the palette.
"""

from array import array

from micropython import const

from spit.draw import inks
from spit.draw.canvas import Canvas
from spit.draw.kernels import blend, expand_runs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

POINT = const(0)
NO_POINT = const(1)
POINT_SIZE = const(18)
CROWN = const(2)  # It is 24 pixels wide.
# These have a picture at each size: the trophy, the players' portraits, and the medals that are no faces.
_TROPHY = const(3)
_FIRST_PORTRAIT = const(_TROPHY + 3)
_FIRST_MEDAL = const(_FIRST_PORTRAIT + 3 * 9)
_MEDALS = const(15)
_FIRST_FACE = const(_FIRST_MEDAL + 3 * _MEDALS)
# Each opponent has these at 24 and at 32 pixels, and the first two at 64.
KEEN = const(0)
BEATEN = const(1)
MOODS = const(3)
_SIZES = (24, 32, 64)
_FACES_EACH = const(8)

_PATH = "spit/draw/pictures.bin"
_BAND_ROWS = const(16)
_BAND_BYTES = const(2 * 64 * _BAND_ROWS)  # of pixels. The runs lie behind them in the canvas's buffer.


def trophy(size: int) -> int:
    return _TROPHY + _SIZES.index(size)


def portrait(picture: int, size: int) -> int:
    return _FIRST_PORTRAIT + len(_SIZES) * picture + _SIZES.index(size)


def medal(place: int, size: int) -> int:
    """It goes by its place on the shelf, which ends with the opponents."""
    if place >= _MEDALS:
        return face_of(place - _MEDALS, size)
    return _FIRST_MEDAL + len(_SIZES) * place + _SIZES.index(size)


def face_of(opponent: int, size: int, mood: int = KEEN) -> int:
    return _FIRST_FACE + _FACES_EACH * opponent + MOODS * _SIZES.index(size) + mood


def draw(canvas: Canvas, *placed: tuple[int, int, int], faint: bool = False) -> None:
    """Each is a picture, x and y. A faint one is grey, and nearly lost in the felt."""
    with open(_PATH, "rb") as file:
        for picture, x, y in placed:
            side, palette = _find(file, picture, faint)
            for top in range(0, side, _BAND_ROWS):
                canvas.move_to(x, y + top, side, min(_BAND_ROWS, side - top))
                runs = canvas.view[_BAND_BYTES : _BAND_BYTES + _read_number(file)]
                file.readinto(runs)  # type: ignore[attr-defined, unused-ignore]
                expand_runs(canvas.buffer, side * canvas.box.height, palette, runs)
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


def _find(file: "IO[bytes]", picture: int, faint: bool = False) -> "tuple[int, array[int]]":
    """Returns its side and its palette, and leaves the file at its first band."""
    file.seek(0)
    count = _read_number(file)
    while picture >= count:  # An opponent whose face is not drawn yet borrows the last one's.
        picture -= _FACES_EACH
    file.seek(2 + 4 * picture)
    file.seek(int.from_bytes(file.read(4), "little"))
    side, colours = file.read(2)
    palette = array("H", bytes(2 * colours))
    blend(palette, file.read(4 * colours), inks.felt, faint)
    return side, palette


def _read_number(file: "IO[bytes]") -> int:
    return int.from_bytes(file.read(2), "little")
