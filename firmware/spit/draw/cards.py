"""Drawing cards. When one face follows another the paper around it stays, so only the middle is sent."""

from array import array

from micropython import const

from spit.draw import art, inks
from spit.draw.canvas import Box, Canvas
from spit.draw.face import write_face
from spit.draw.geometry import section
from spit.rules.cards import NO_CARD, RANK_OF, RANKS, SUIT_OF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any  # viper's pointers

    from spit.draw.geometry import Section

FACE_DOWN = const(53)

# Papers. Those before PATTERNED carry a face.
WHITE = const(0)
POINTED = const(1)
HINTED = const(2)
REFUSED = const(3)
TOO_LATE = const(4)
PATTERNED = const(5)  # a card's back
EMPTY = const(6)
UNUSED = const(7)
WON = const(8)  # + seat
PAPER_INKS = (
    inks.BLACK_SUIT,
    inks.CHOSEN,
    inks.HINT,
    inks.ALARM,
    inks.FADED,
    inks.CARD_BACK,
    inks.PLATE,
    inks.TEXT,
) + inks.SEAT_PLATES
RED_INKS = (inks.RED_SUIT, inks.RED_CHOSEN, inks.RED_HINT)

# What draw/face.py takes as a card: rank * 256 + suit.
_PICTURES = array("H", [RANK_OF[card] << 8 | SUIT_OF[card] for card in range(NO_CARD)])
_PATTERN_PICTURE = const(13 << 8 | 4)
_PICTURE = const(2)  # its place in a plan


class CardArt:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        # It is taken early, while the heap is in one piece.
        self.faces: Any = bytearray(art.FACES_BYTES)
        self.pairs: list[tuple[Any, ...]] = []  # draw/mixing.py makes these, by paper and suit.
        self._piece = -1

    def load(self, piece: int) -> None:
        """It takes a piece of art.bin: the set of faces that a table needs, or the title's large logo."""
        if piece != self._piece:
            art.read_piece(self.faces, piece)
            self._piece = piece

    def lone_shape(self) -> "Shape":
        """Returns that of an upright card, for a screen with no table."""
        card = section("card")
        self.load(card["pictures"])
        return Shape(self, card["shape"])


class Shape:
    """What the slots of one size and turn share."""

    def __init__(self, card_art: CardArt, shape: "Section") -> None:
        canvas = card_art.canvas
        self.art = card_art
        self.faces = card_art.faces
        self.plan = array("H", shape["plan"])
        self.body = Box(canvas, 0, 0, *shape["size"])
        self.face_size = width, height = shape["face_size"]
        self.pixels: Any = canvas.view[: 2 * width * height]
        self.send = canvas.display.show
        # A face with a rank for each player is slow to send. Between two slim cards, its blank rows are not.
        self.blank_rows: int = shape["blank_rows"]
        if self.blank_rows:
            self.slim_pixels = self.pixels[2 * width * self.blank_rows : -2 * width * self.blank_rows]
            slim = [RANKS[RANK_OF[card]] not in shape["tall_ranks"] for card in range(NO_CARD)]
            self.is_slim = bytes(slim + [False] * (FACE_DOWN + 1 - NO_CARD))


class Slot:
    """A place for a card."""

    def __init__(
        self, shape: Shape, x: int, y: int, window: "Callable[[int, int, int, int], tuple[bytes, bytes]]"
    ) -> None:
        self._shape = shape
        self.window = window(x, y, shape.body.width, shape.body.height)
        width, height = shape.face_size
        x += (shape.body.width - width) // 2
        y += (shape.body.height - height) // 2
        self._face_window = window(x, y, width, height)
        blank = shape.blank_rows
        self._slim_window = window(x, y + blank, width, height - 2 * blank) if blank else None
        self.paper = self.card = -1
        self._pairs = shape.art.pairs[WHITE]

    def show(self, card: int) -> None:
        """Show a card, NO_CARD or FACE_DOWN. A face that follows a face keeps its paper."""
        if card < NO_CARD and 0 <= self.paper < PATTERNED:
            shape = self._shape
            plan = shape.plan
            plan[_PICTURE] = _PICTURES[card]
            write_face(shape.pixels, self._pairs[SUIT_OF[card]], shape.faces, plan)
            if self._slim_window and shape.is_slim[card] and shape.is_slim[self.card]:
                shape.send(self._slim_window, shape.slim_pixels)
            else:
                shape.send(self._face_window, shape.pixels)
            self.card = card
        else:
            while self.show_a_part(
                card, WHITE if card < NO_CARD else PATTERNED if card == FACE_DOWN else EMPTY
            ):
                pass

    def show_a_part(self, card: int, paper: int) -> bool:
        """Send the paper or the face, but not both: a press may be waiting. False if both were right."""
        shape = self._shape
        if paper != self.paper:
            self._show_paper(paper)
        elif card == self.card:
            return False
        elif card == FACE_DOWN:
            shape.plan[_PICTURE] = _PATTERN_PICTURE
            write_face(shape.pixels, self._pairs[0], shape.faces, shape.plan)
            shape.send(self._face_window, shape.pixels)
            self.card = card
        else:
            self.show(card)
        return True

    def _show_paper(self, paper: int) -> None:
        canvas = self._shape.art.canvas
        ink = PAPER_INKS[paper]
        canvas.begin_plate(self._shape.body, ink.paper)
        if paper >= WON:
            canvas.middle(art.SEAT_SIGNS[paper - WON], 16, ink)
        elif paper <= PATTERNED:
            self._pairs = self._shape.art.pairs[paper]
        # Dashes along the top make these two differ in more than their colour.
        if paper == POINTED:
            self._draw_dash(12, 16, ink)
        if paper == HINTED:
            self._draw_dash(3, 4, ink)
            self._draw_dash(33, 4, ink)
        canvas.display.show(self.window, self._shape.body.pixels)
        self.paper = paper
        self.card = NO_CARD

    def _draw_dash(self, x: int, length: int, ink: inks.Ink) -> None:
        canvas = self._shape.art.canvas
        canvas.at(x, 1)
        canvas.rect(length, 2, ink.colour)


class HiddenSlot(Slot):
    """It stands for a card that a lesson leaves out."""

    def __init__(self) -> None:
        pass

    def show(self, card: int) -> None:
        pass

    def show_a_part(self, card: int, paper: int) -> bool:
        return False
