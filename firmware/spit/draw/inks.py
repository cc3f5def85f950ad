"""The pairs of colours that things are drawn in. draw/mixing.py gives them the colours of a look."""

from array import array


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

    def __init__(self) -> None:
        self.shades = array("H", bytes(8))
        self.paper = self.colour = 0

    def mix(self, colour: int, background: int) -> "Ink":
        """It changes in place, so whatever holds the ink follows."""
        for shade in range(4):
            self.shades[shade] = blend(colour, background, 85 * shade)
        self.paper = self.shades[0]
        self.colour = self.shades[3]
        return self


felt = 0  # as 0xRRGGBB, for the pictures to blend into

TEXT = Ink()
QUIET = Ink()
ACCENT = Ink()
PLATE = Ink()
PLATE_QUIET = Ink()
PLATE_ACCENT = Ink()
CHOSEN = Ink()
RED_CHOSEN = Ink()
HINT = Ink()
RED_HINT = Ink()
FADED = Ink()
LOCKED = Ink()
ALARM = Ink()
WAIT = Ink()
BLACK_SUIT = PRESSED = Ink()
RED_SUIT = Ink()
CARD_BACK = Ink()
# These go by seat.
SEAT_INKS = (Ink(), Ink())
SEAT_SHADES = (Ink(), Ink())
SEAT_PLATES = (Ink(), Ink())
PILE_INKS = (Ink(), Ink(), Ink(), Ink(), PLATE)
