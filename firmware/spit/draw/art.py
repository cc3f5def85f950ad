"""The fonts, their signs, and the cards' faces.

art.bin holds nine pieces, each behind its 16-bit length: four fonts, two alphabets and three sets of faces.
A font is 128 16-bit offsets, one for each character code, then its 16-bit height, then its glyphs. An
alphabet stays in the file, and is 256 offsets, for all of Latin-1, then its glyphs. A glyph is its width,
then its columns from the left, each from the top, at 2 bits a pixel with the low bits first. Words are low
byte first. The faces are rows of such pixels, and spit_tools/geometry/faces.py says what lies where.
"""

from array import array

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

_PATH = "spit/draw/art.bin"
# The fonts' and the alphabets' places among the pieces.
_SMALL = const(0)
_CALLS = const(1)
LOGO = const(3)  # It has just LOGO_TEXT.
_HEADLINES = const(4)
_SMALL_ALPHABET = const(7)
_COUNTS = const(8)

LOGO_TEXT = "SPIT!"
_CODES = const(128)
_HEADLINE_HEIGHT = const(24)
_FONT_HEADER_BYTES = const(2 * _CODES + 2)
FACES_BYTES = const(7920)  # the longest set of faces

_glyphs: dict[int, bytes] = {}  # those that a text has needed and its font lacked


def _seek(file: "IO[bytes]", piece: int) -> int:
    """Returns the piece's size."""
    for _ in range(piece):
        file.seek(int.from_bytes(file.read(2), "little"), 1)
    return int.from_bytes(file.read(2), "little")


def _read(piece: int) -> bytes:
    with open(_PATH, "rb") as file:
        content: bytes = file.read(_seek(file, piece))
    return content


def headline_font(text: str, into: memoryview) -> bytes:
    """Large capitals. The whole font is too large, so this has only as many of the text's as fit."""
    with open(_PATH, "rb") as file:
        _seek(file, _HEADLINES)
        start = file.tell()
        offsets = array("H", file.read(2 * _CODES))
        header = array("H", bytes(_FONT_HEADER_BYTES))
        header[_CODES] = _HEADLINE_HEIGHT
        end = _FONT_HEADER_BYTES
        for code in text.encode():
            if code < _CODES and not header[code]:
                file.seek(start + offsets[code])
                width = file.read(1)[0]
                glyph_end = end + 1 + width * _HEADLINE_HEIGHT // 4
                if glyph_end <= len(into):
                    into[end] = width
                    file.readinto(into[end + 1 : glyph_end])  # type: ignore[attr-defined, unused-ignore]
                    header[code] = end
                    end = glyph_end
    into[:_FONT_HEADER_BYTES] = bytes(header)
    return into  # type: ignore[return-value]


def glyph(code: int, height: int) -> bytes:
    """Returns one that a font lacks, or "?" beyond Latin-1. It allocates only the first time."""
    key = height << 8 | (code if code < 256 else 0)
    if key not in _glyphs:
        _glyphs[key] = _read_glyph(key & 255, height)
    return _glyphs[key]


def _read_glyph(code: int, height: int) -> bytes:
    with open(_PATH, "rb") as file:
        _seek(file, _HEADLINES if height == _HEADLINE_HEIGHT else _SMALL_ALPHABET)
        start = file.tell()
        file.seek(2 * code, 1)
        file.seek(start + int.from_bytes(file.read(2), "little"))
        width = file.read(1)
        content: bytes = width + file.read(width[0] * height // 4)
    return content


def read_piece(into: bytearray, piece: int) -> None:
    with open(_PATH, "rb") as file:
        file.readinto(memoryview(into)[: _seek(file, piece)])


def height(font: bytes) -> int:
    return font[2 * _CODES]


SMALL = _read(_SMALL)
CALLS = _read(_CALLS)  # It is large, and has just "1", "2", "3" and the table's calls.
COUNTS = _read(_COUNTS)  # It is larger still, and has just the digits.

# Signs in SMALL.
PILE_SIGNS = ("\x01", "\x02", "\x03", "\x04", "\x05")  # circle, triangle, square, star, plus
STAR = "\x04"
CROSS = "\x06"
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
