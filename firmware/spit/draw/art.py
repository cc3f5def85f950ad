"""The fonts, signs and colours.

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


def _seek(file: "IO[bytes]", piece: int) -> int:
    """Says its size."""
    for _ in range(piece):
        file.seek(int.from_bytes(file.read(2), "little"), 1)
    return int.from_bytes(file.read(2), "little")


def _piece(number: int) -> bytes:
    with open("spit/draw/art.bin", "rb") as file:
        piece: bytes = file.read(_seek(file, number))
    return piece


def logo() -> bytes:
    """A font that has just "SPIT!". Only the title needs it, so it isn't kept."""
    return _piece(3)


def headlines(text: str) -> bytes:
    """Like LARGE, but for any capitals. It has only the text's: after a round, no free block may hold all."""
    with open("spit/draw/art.bin", "rb") as file:
        _seek(file, 4)
        start = file.tell()
        offsets = array("H", file.read(258))
        index = array("H", bytes(258))
        index[128] = offsets[128]
        glyphs = b""
        for code in sorted(set(text.encode())):
            if offsets[code]:
                index[code] = 258 + len(glyphs)
                file.seek(start + offsets[code])
                width = file.read(1)
                glyphs += width + file.read(width[0] * index[128] // 4)
    return bytes(index) + glyphs


def read_faces(into: bytearray, turned: bool) -> None:
    with open("spit/draw/art.bin", "rb") as file:
        file.readinto(memoryview(into)[: _seek(file, 5 if turned else 2)])


def height(font: bytes) -> int:
    return font[256]


SMALL = _piece(0)
LARGE = _piece(1)
FACES_BYTES = const(3924)  # of the turned ones, which are the more

# Signs in SMALL.
PILE_SIGNS = (b"\x01", b"\x02", b"\x03", b"\x04", b"\x05")  # circle, triangle, square, star, plus
CROSS = b"\x06"
HOURGLASS = b"\x07"
ARROWS = (b"\x08", b"\x09")  # for each seat, toward its cards
TICK = b"\x0e"
CARDS = b"\x0f"
LOW_BATTERY = b"\x10"
SEAT_SIGNS = (b"\x11", b"\x12")  # sun and moon
CENTRE_SIGNS = (b"\x02", b"\x13")  # upper and lower
FINISH = b"\x14"
CALLS = (b"\x01", b"\x02", b"\x03")  # in LARGE: SPIT!, SLAP! and OUT!
UP_ARROW = b"\x01"  # in headlines()


class Ink:
    """A colour on a background, and the two shades between. Colours are 0xRRGGBB here."""

    def __init__(self, colour: int, background: int) -> None:
        self.shades = array("H", [_blend(colour, background, thirds) for thirds in range(4)])
        self.paper = self.shades[0]
        self.colour = self.shades[3]


def _blend(colour: int, background: int, thirds: int) -> int:
    """As a pixel: RGB565 with its bytes swapped, so that the high one is sent first."""
    red, green, blue = [
        ((colour >> shift & 255) * thirds + (background >> shift & 255) * (3 - thirds)) // 3
        for shift in (16, 8, 0)
    ]
    pixel = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    return (pixel & 255) << 8 | pixel >> 8


_FELT = const(0x0C4A38)
_SHADE = const(0x06291F)
_WHITE = const(0xFFFFFF)
_BLACK = const(0x10141C)
_GOLD = const(0xFFCC33)
_RED = const(0xD81E2C)
_MINT = const(0x9AD1B8)

TEXT = Ink(_WHITE, _FELT)
QUIET = Ink(_MINT, _FELT)
ACCENT = Ink(_GOLD, _FELT)
PLATE = Ink(_WHITE, _SHADE)
PLATE_QUIET = Ink(_MINT, _SHADE)
PLATE_ACCENT = Ink(_GOLD, _SHADE)
CHOSEN = Ink(_BLACK, _GOLD)
RED_CHOSEN = Ink(0xC00818, _GOLD)
HINT = Ink(_BLACK, 0x8CF5B0)
RED_HINT = Ink(0xC00818, 0x8CF5B0)
FADED = Ink(_BLACK, 0xAAB4BE)
LOCKED = Ink(0xE88088, 0x58101A)
ALARM = Ink(_WHITE, _RED)
WAIT = Ink(_WHITE, 0x56606C)
BLACK_SUIT = Ink(_BLACK, _WHITE)
RED_SUIT = Ink(_RED, _WHITE)
BACK = Ink(0x8FB4FF, 0x2450C0)
SEAT_COLOURS = (0xFF9A28, 0x4CC8FF)
SEAT_INKS = tuple(Ink(colour, _FELT) for colour in SEAT_COLOURS)
SEAT_SHADES = tuple(Ink(colour, _SHADE) for colour in SEAT_COLOURS)
SEAT_PLATES = tuple(Ink(_BLACK, colour) for colour in SEAT_COLOURS)
PILE_INKS = tuple(Ink(colour, _SHADE) for colour in (0xFF5548, 0xFFD83A, 0x4CE06A, 0x55A8FF, _WHITE))
