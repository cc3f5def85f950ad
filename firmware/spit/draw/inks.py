"""The pairs of colours that things are drawn in."""

from array import array

from spit.draw.colours import COLOURS


def blend(colour: int, background: int, cover: int) -> int:
    """Returns the pixel where `colour` covers that much of 255.

    A pixel is RGB565 with its bytes swapped, so that the high one is sent first.
    """
    bare = 255 - cover
    red = ((colour >> 16) * cover + (background >> 16) * bare) // 255
    green = ((colour >> 8 & 255) * cover + (background >> 8 & 255) * bare) // 255
    blue = ((colour & 255) * cover + (background & 255) * bare) // 255
    pixel = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
    return (pixel & 255) << 8 | pixel >> 8


class Ink:
    """A colour on a background, as pixels: the `paper`, two shades between, and the `colour`."""

    def __init__(self, colour: int, background: int) -> None:
        self.shades = array("H", [blend(colour, background, cover) for cover in (0, 85, 170, 255)])
        self.paper = self.shades[0]
        self.colour = self.shades[3]


TEXT = Ink(COLOURS.text, COLOURS.felt)
QUIET = Ink(COLOURS.quiet_text, COLOURS.felt)
ACCENT = Ink(COLOURS.accent, COLOURS.felt)
PLATE = Ink(COLOURS.text, COLOURS.plate)
PLATE_QUIET = Ink(COLOURS.quiet_text, COLOURS.plate)
PLATE_ACCENT = Ink(COLOURS.accent, COLOURS.plate)
CHOSEN = Ink(COLOURS.black_suit, COLOURS.accent)
RED_CHOSEN = Ink(COLOURS.dark_red_suit, COLOURS.accent)
HINT = Ink(COLOURS.black_suit, COLOURS.hint)
RED_HINT = Ink(COLOURS.dark_red_suit, COLOURS.hint)
FADED = Ink(COLOURS.black_suit, COLOURS.too_late)
LOCKED = Ink(COLOURS.locked_text, COLOURS.locked)
ALARM = Ink(COLOURS.card, COLOURS.alarm)
WAIT = Ink(COLOURS.card, COLOURS.wait)
BLACK_SUIT = PRESSED = Ink(COLOURS.black_suit, COLOURS.card)
RED_SUIT = Ink(COLOURS.red_suit, COLOURS.card)
CARD_BACK = Ink(COLOURS.card_back_pattern, COLOURS.card_back)
SEAT_INKS = tuple(Ink(colour, COLOURS.felt) for colour in COLOURS.seats)
SEAT_SHADES = tuple(Ink(colour, COLOURS.plate) for colour in COLOURS.seats)
SEAT_PLATES = tuple(Ink(COLOURS.black_suit, colour) for colour in COLOURS.seats)
PILE_INKS = tuple(Ink(colour, COLOURS.plate) for colour in COLOURS.piles)
