"""The fonts, their signs, and the cards' faces.

art.bin holds seven pieces, each behind its 16-bit length: four fonts, and three sets of faces. A font is 128
16-bit offsets, one for each character code, then its 16-bit height, then its glyphs. A glyph is its width,
then its columns from the left, each from the top, at 2 bits a pixel with the low bits first. Words are low
byte first. The faces are rows of such pixels, and spit_tools/geometry/faces.py says what lies where.
"""

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

_PATH = "spit/draw/art.bin"
# The fonts' places among the pieces.
_SMALL = const(0)
_CALLS = const(1)
LOGO = const(3)  # It has just LOGO_TEXT.
_HEADLINES = const(4)

LOGO_TEXT = "SPIT!"
_CODES = const(128)
_FONT_HEADER_BYTES = const(2 * _CODES + 2)
FACES_BYTES = const(7920)  # the longest set of faces


def _seek(file: "IO[bytes]", piece: int) -> int:
    """Returns the piece's size."""
    for _ in range(piece):
        file.seek(int.from_bytes(file.read(2), "little"), 1)
    return int.from_bytes(file.read(2), "little")


def _read(piece: int) -> bytes:
    with open(_PATH, "rb") as file:
        content: bytes = file.read(_seek(file, piece))
    return content


def calls() -> bytes:
    """A large font that has just "1", "2", "3" and the table's calls."""
    return _read(_CALLS)


def headline_font(text: str, into: memoryview) -> bytes:
    """Large capitals. The whole font is too large, so this has only "?" and as many of the letters as fit."""
    with open(_PATH, "rb") as file:
        _seek(file, _HEADLINES)
        start = file.tell()
        offsets = array("H", file.read(_FONT_HEADER_BYTES))
        header = array("H", bytes(_FONT_HEADER_BYTES))
        header[_CODES] = offsets[_CODES]
        end = _FONT_HEADER_BYTES
        for code in ("?" + text).encode():
            if code < _CODES and offsets[code] and not header[code]:
                file.seek(start + offsets[code])
                width = file.read(1)[0]
                glyph_end = end + 1 + width * header[_CODES] // 4
                if glyph_end <= len(into):
                    into[end] = width
                    file.readinto(into[end + 1 : glyph_end])  # type: ignore[attr-defined, unused-ignore]
                    header[code] = end
                    end = glyph_end
    into[:_FONT_HEADER_BYTES] = bytes(header)
    return into  # type: ignore[return-value]


def read_piece(into: bytearray, piece: int) -> None:
    with open(_PATH, "rb") as file:
        file.readinto(memoryview(into)[: _seek(file, piece)])


def height(font: bytes) -> int:
    return font[2 * _CODES]


SMALL = _read(_SMALL)

# Signs in SMALL.
PILE_SIGNS = ("\x01", "\x02", "\x03", "\x04", "\x05")  # circle, triangle, square, star, plus
STAR = "\x04"
CROSS = "\x06"
HOURGLASS = "\x07"
RING = "\x08"
CROWN = "\x09"
TICK = "\x0e"
CARDS = "\x0f"
LOW_BATTERY = "\x10"
SEAT_SIGNS = ("\x11", "\x12")  # sun and moon
UPPER_AND_LOWER_SIGNS = ("\x02", "\x13")
SIDE_BY_SIDE_SIGNS = ("\x01", "\x03")
# Whole words in the calls' font.
SPIT_CALL = "\x01"
SLAP_CALL = "\x02"
OUT_CALL = "\x03"
# In the headline font.
UP_ARROW = "\x01"
