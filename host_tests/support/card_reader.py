"""art.bin, read from its documented format with none of the firmware's drawing code."""

import math
import struct
from functools import cache

from PIL import Image, ImageChops

from spit.rules.cards import DECK, RANKS, SUITS
from spit.rules.record import card_text
from spit_tools.locate import FIRMWARE_DIR

SMALL, CALLS, FACES = range(3)
_LARGE_FACES_START = 216 * 14 + 108 * 5
_ANY_IS_ONE = b"\0" + b"\1" * 255
PAPERS = {
    "white": (255, 255, 255),
    "gold": (255, 204, 51),
    "green": (140, 245, 176),
    "red": (216, 30, 44),
    "grey": (170, 180, 190),
    "back": (32, 72, 184),
    "empty": (6, 41, 31),
    "felt": (12, 74, 56),
    "sun": (255, 154, 40),
    "moon": (76, 200, 255),
}


@cache
def piece(number):
    data = (FIRMWARE_DIR / "spit" / "draw" / "art.bin").read_bytes()
    for _ in range(number):
        data = data[2 + int.from_bytes(data[:2], "little") :]
    return data[2 : 2 + int.from_bytes(data[:2], "little")]


def _rows(data, width, height):
    """A picture whose pixels are the shades 0 to 3."""
    shades = bytes(byte >> shift & 3 for byte in data[: width * height // 4] for shift in (0, 2, 4, 6))
    return Image.frombytes("L", (width, height), shades)


@cache
def glyph(font_number, character):
    data = piece(font_number)
    *offsets, height = struct.unpack_from("<129H", data)
    start = offsets[ord(character)]
    return _rows(data[start + 1 :], height, data[start]).transpose(Image.Transpose.TRANSPOSE)


def face(text, height=36):
    """A centre card's is 44 high."""
    rank_bytes, suit_bytes = 6 * height, 3 * height
    ranks = piece(FACES)[0 if height == 36 else _LARGE_FACES_START :]
    suits = ranks[14 * rank_bytes :]
    picture = Image.new("L", (36, height))
    picture.paste(_rows(ranks[rank_bytes * RANKS.index(text[0]) :], 24, height), (0, 0))
    picture.paste(_rows(suits[suit_bytes * SUITS.index(text[1]) :], 12, height), (24, 0))
    return picture


@cache
def _cards_by_ink():
    return {
        face(card_text(card), height).point(lambda shade: shade > 0).tobytes(): card_text(card)
        for card in range(DECK)
        for height in (36, 44)
    }


def _ink(picture, paper):
    red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, paper)).split()
    return ImageChops.lighter(ImageChops.lighter(red, green), blue).tobytes().translate(_ANY_IS_ONE)


def paper_of(panel_image, x, y):
    """What the card at that corner is drawn on."""
    pixel = panel_image.getpixel((x + 1, y + 15))
    return min(PAPERS, key=lambda name: math.dist(PAPERS[name], pixel))


def _middle(picture, width, height):
    x, y = (picture.width - width) // 2, (picture.height - height) // 2
    return picture.crop((x, y, x + width, y + height))


def _one_end(card, paper):
    """A card with a rank for each player must read the same from both. Returns it as a plain face."""
    sideways = card.width > card.height
    both = _middle(card, 84, 24).rotate(90, expand=True) if sideways else _middle(card, 24, 84)
    rank = both.crop((0, 48, 24, 84))
    assert rank == both.crop((0, 0, 24, 36)).rotate(180)
    suit = both.crop((0, 36, 24, 48)).rotate(-90, expand=True).crop((0, 6, 12, 18)) if sideways else None
    picture = Image.new("RGB", (36, 36), paper)
    picture.paste(rank, (0, 0))
    picture.paste(suit or both.crop((5, 36, 17, 48)), (24, 3))
    return picture


def read_card(panel_image, x, y, width=40, height=44, degrees=0):
    """The card in that place, as in a record; "-" for an empty place and "##" for a back.

    `degrees` turn it upright.
    """
    paper = paper_of(panel_image, x, y)
    if paper in ("empty", "felt", "sun", "moon", "back"):
        return "##" if paper == "back" else "-"
    card, colour = panel_image.crop((x, y, x + width, y + height)), panel_image.getpixel((x + 1, y + 15))
    if max(width, height) > 80:
        picture = _one_end(card, colour)
    else:
        picture = _middle(card, 36, 44 if height > 44 else 36).rotate(degrees)
    return _cards_by_ink()[_ink(picture, colour)]
