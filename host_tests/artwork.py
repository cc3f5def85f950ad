"""art.bin, read from its documented format with none of the firmware's drawing code."""

import struct
from functools import cache

from PIL import Image

from spit.rules.cards import DECK
from spit.rules.record import card_text
from spit_tools.locate import FIRMWARE_DIR

SMALL, LARGE, FACES = range(3)


@cache
def glyph(font_number, character):
    """A picture whose pixels are the shades 0 to 3."""
    data = (FIRMWARE_DIR / "spit" / "draw" / "art.bin").read_bytes()
    for _ in range(font_number):
        data = data[2 + int.from_bytes(data[:2], "little") :]
    *offsets, height = struct.unpack_from("<129H", data, 2)
    start = 2 + offsets[ord(character)]
    width = data[start]
    packed = data[start + 1 : start + 1 + width * height // 4]
    shades = bytes(byte >> shift & 3 for byte in packed for shift in (0, 2, 4, 6))
    return Image.frombytes("L", (height, width), shades).transpose(Image.Transpose.TRANSPOSE)


def face(text):
    picture = Image.new("L", (36, 36))
    picture.paste(glyph(FACES, text[0]), (0, 0))
    picture.paste(glyph(FACES, text[1]), (24, 0))
    return picture


@cache
def _cards_by_ink():
    return {
        face(card_text(card)).point(lambda shade: shade > 0).tobytes(): card_text(card)
        for card in range(DECK)
    }


def read_card(panel_image, x, y, degrees=0):
    """The card at that corner, as in a record; "-" for an empty place and "##" for a back."""
    red, _, blue = panel_image.getpixel((x + 1, y + 22))
    if red < 200:
        return "##" if blue > 150 else "-"
    green = panel_image.crop((x + 2, y + 4, x + 38, y + 40)).rotate(degrees).getchannel("G")
    return _cards_by_ink()[green.point(lambda level: level < 250).tobytes()]
