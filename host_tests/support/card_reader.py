"""art.bin, read from its documented format with none of the firmware's drawing code."""

import math
import struct
from functools import cache

from PIL import Image

from spit.rules.cards import DECK, RANKS, SUITS
from spit.rules.record import card_text
from spit_tools.locate import FIRMWARE_DIR

SMALL, LARGE, FACES = range(3)
PAPERS = {
    "white": (255, 255, 255),
    "gold": (255, 204, 51),
    "green": (140, 245, 176),
    "red": (216, 30, 44),
    "grey": (170, 180, 190),
    "back": (36, 80, 192),
    "empty": (6, 41, 31),
    "felt": (12, 74, 56),
    "sun": (255, 154, 40),
    "moon": (76, 200, 255),
}


@cache
def _piece(number):
    data = (FIRMWARE_DIR / "spit" / "draw" / "art.bin").read_bytes()
    for _ in range(number):
        data = data[2 + int.from_bytes(data[:2], "little") :]
    return data[2:]


def _rows(data, width, height):
    """A picture whose pixels are the shades 0 to 3."""
    shades = bytes(byte >> shift & 3 for byte in data[: width * height // 4] for shift in (0, 2, 4, 6))
    return Image.frombytes("L", (width, height), shades)


@cache
def glyph(font_number, character):
    data = _piece(font_number)
    *offsets, height = struct.unpack_from("<129H", data)
    start = offsets[ord(character)]
    return _rows(data[start + 1 :], height, data[start]).transpose(Image.Transpose.TRANSPOSE)


def face(text):
    picture = Image.new("L", (36, 36))
    picture.paste(_rows(_piece(FACES)[216 * RANKS.index(text[0]) :], 24, 36), (0, 0))
    picture.paste(_rows(_piece(FACES)[216 * 14 + 108 * SUITS.index(text[1]) :], 12, 36), (24, 0))
    return picture


@cache
def _cards_by_ink():
    return {
        face(card_text(card)).point(lambda shade: shade > 0).tobytes(): card_text(card)
        for card in range(DECK)
    }


def _ink(picture, paper):
    return bytes(pixel != paper for pixel in zip(*[iter(picture.tobytes())] * 3, strict=True))


def paper_of(panel_image, x, y):
    """What the card at that corner is drawn on."""
    pixel = panel_image.getpixel((x + 1, y + 15))
    return min(PAPERS, key=lambda name: math.dist(PAPERS[name], pixel))


def read_card(panel_image, x, y, degrees=0):
    """The card at that corner, as in a record; "-" for an empty place and "##" for a back.

    `degrees` turn it upright. With None it is a wide card, which must read the same from both ends.
    """
    paper = paper_of(panel_image, x, y)
    if paper in ("empty", "felt", "sun", "moon", "back"):
        return "##" if paper == "back" else "-"
    if degrees is None:
        picture = Image.new("RGB", (36, 36), "white")
        rank = panel_image.crop((x + 2, y + 3, x + 38, y + 27)).rotate(90, expand=True)
        assert rank == panel_image.crop((x + 50, y + 3, x + 86, y + 27)).rotate(-90, expand=True)
        picture.paste(rank, (0, 0))
        picture.paste(panel_image.crop((x + 38, y + 6, x + 50, y + 27)), (24, 0))
    else:
        picture = panel_image.crop((x + 2, y + 4, x + 38, y + 40)).rotate(degrees)
    return _cards_by_ink()[_ink(picture, panel_image.getpixel((x + 1, y + 15)))]
