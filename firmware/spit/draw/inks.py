"""The pairs of colours that things are drawn in. draw/mixing.py gives them the colours of a look."""

from array import array

from spit.draw.kernels import blend

_COVERS = (b"", b"\x00", b"\x55", b"\xaa", b"\xff")  # of the shades. A colour goes before each.


class Ink:
    """A colour on a background, as pixels: the `paper`, two shades between, and the `colour`."""

    def __init__(self) -> None:
        self.shades = array("H", bytes(8))
        self.paper = self.colour = 0

    def mix(self, colour: int, background: int) -> "Ink":
        """It changes in place, so whatever holds the ink follows."""
        blend(self.shades, colour.to_bytes(3, "big").join(_COVERS), background, False)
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
COUNT = Ink()
# These go by seat.
SEAT_INKS = (Ink(), Ink())
SEAT_SHADES = (Ink(), Ink())
SEAT_PLATES = (Ink(), Ink())
PILE_INKS = (Ink(), Ink(), Ink(), Ink(), PLATE)
