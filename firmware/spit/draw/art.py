"""The fonts, their signs, and the cards' faces.

art.bin holds six pieces, each behind its 16-bit length: four fonts, and two sets of faces. A font is 128
16-bit offsets, one for each character code, then its 16-bit height, then its glyphs. A glyph is its width,
then its columns from the left, each from the top, at 2 bits a pixel with the low bits first. Words are low
byte first.

The faces are rows of such pixels: 13 ranks and a back's wide part, then 4 suits and a back's narrow part.
The turned faces are turned for the left, and are followed by small suits for a card that faces both ways.
"""

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

_PATH = "spit/draw/art.bin"
# The pieces.
_SMALL = const(0)
_LARGE = const(1)
_UPRIGHT_FACES = const(2)
_LOGO = const(3)
_HEADLINES = const(4)
_TURNED_FACES = const(5)

_CODES = const(128)
_FONT_HEADER_BYTES = const(2 * _CODES + 2)
FACES_BYTES = const(3924)  # of the turned faces, which are the larger set


def _seek(file: "IO[bytes]", piece: int) -> int:
    """Returns the piece's size."""
    for _ in range(piece):
        file.seek(int.from_bytes(file.read(2), "little"), 1)
    return int.from_bytes(file.read(2), "little")


def _read(piece: int) -> bytes:
    with open(_PATH, "rb") as file:
        content: bytes = file.read(_seek(file, piece))
    return content


def logo() -> bytes:
    """A font that has just "SPIT!". Only the title needs it, so it isn't kept."""
    return _read(_LOGO)


def headline_font(text: str) -> bytes:
    """Large capitals. The font has only the text's letters and "?", because the whole one is too large."""
    with open(_PATH, "rb") as file:
        _seek(file, _HEADLINES)
        start = file.tell()
        offsets = array("H", file.read(_FONT_HEADER_BYTES))
        header = array("H", bytes(_FONT_HEADER_BYTES))
        header[_CODES] = offsets[_CODES]
        glyphs = b""
        for code in sorted(set((text + "?").encode())):
            if code < _CODES and offsets[code]:
                header[code] = _FONT_HEADER_BYTES + len(glyphs)
                file.seek(start + offsets[code])
                width = file.read(1)
                glyphs += width + file.read(width[0] * header[_CODES] // 4)
    return bytes(header) + glyphs


def read_faces(into: bytearray, turned: bool) -> None:
    with open(_PATH, "rb") as file:
        file.readinto(memoryview(into)[: _seek(file, _TURNED_FACES if turned else _UPRIGHT_FACES)])


def height(font: bytes) -> int:
    return font[2 * _CODES]


SMALL = _read(_SMALL)
LARGE = _read(_LARGE)  # It has the digits and "SPIT!".

# Signs in SMALL.
PILE_SIGNS = ("\x01", "\x02", "\x03", "\x04", "\x05")  # circle, triangle, square, star, plus
STAR = "\x04"
CROSS = "\x06"
HOURGLASS = "\x07"
ARROWS = ("\x08", "\x09")  # for each seat, toward its cards
TICK = "\x0e"
CARDS = "\x0f"
LOW_BATTERY = "\x10"
SEAT_SIGNS = ("\x11", "\x12")  # sun and moon
CENTRE_SIGNS = ("\x02", "\x13")  # upper and lower
FINISH = "\x14"
# Whole words in LARGE.
SPIT_CALL = "\x01"
SLAP_CALL = "\x02"
OUT_CALL = "\x03"
# In the headline font.
UP_ARROW = "\x01"
