"""Drawing cards. When one face follows another the paper around it stays, so only the middle is sent."""

from array import array
from collections import namedtuple

from micropython import const

from spit.draw import art, inks
from spit.draw.canvas import Box, Canvas
from spit.draw.face import write_face
from spit.draw.kernels import TO_LEFT, TO_RIGHT, UPRIGHT
from spit.rules.cards import NO_CARD, RANK_OF, RANKS, SUIT_OF, SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any  # viper's pointers

CARD_WIDTH = const(40)
CARD_HEIGHT = const(44)
FACE_DOWN = const(53)
BOTH_ENDS = const(3)  # in place of a turn: a wide card with a rank for each player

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
_PAPER_INKS = (
    inks.BLACK_SUIT,
    inks.CHOSEN,
    inks.HINT,
    inks.ALARM,
    inks.FADED,
    inks.CARD_BACK,
    inks.PLATE,
    inks.TEXT,
)
_RED_INKS = (inks.RED_SUIT, inks.RED_CHOSEN, inks.RED_HINT)

# A rank or a suit on a face. The first such picture is at `start` in art.bin's faces, and each has `size`
# bytes. `word` is its first pair of pixels in the face. Drawn `backward`, it is turned half round.
_Part = namedtuple("_Part", "is_suit start size word row_bytes backward")
_Design = namedtuple("_Design", "width height face_width face_height parts")


def _rank(word: int, row_bytes: int, backward: bool = False) -> _Part:
    return _Part(False, start=0, size=216, word=word, row_bytes=row_bytes, backward=backward)


def _suit(word: int, row_bytes: int, backward: bool = False) -> _Part:
    return _Part(True, start=3024, size=108, word=word, row_bytes=row_bytes, backward=backward)


def _design(turn: int) -> _Design:
    if turn == BOTH_ENDS:
        small_suit = _Part(True, start=3564, size=72, word=18, row_bytes=3, backward=False)
        ends = (_rank(word=0, row_bytes=9), small_suit, _rank(word=1002, row_bytes=9, backward=True))
        return _Design(width=88, height=30, face_width=84, face_height=24, parts=ends)
    if turn == TO_LEFT:
        parts = (_rank(word=0, row_bytes=9), _suit(word=432, row_bytes=9))
    elif turn == TO_RIGHT:
        parts = (_rank(word=642, row_bytes=9, backward=True), _suit(word=210, row_bytes=9, backward=True))
    else:
        parts = (_rank(word=0, row_bytes=6), _suit(word=12, row_bytes=3))
    return _Design(CARD_WIDTH, CARD_HEIGHT, face_width=36, face_height=36, parts=parts)


# What draw/face.py takes as a card: rank * 256 + suit.
_PICTURES = array("H", [RANK_OF[card] << 8 | SUIT_OF[card] for card in range(NO_CARD)])
# A card that faces both ends is slow to send. Most ranks leave its top and bottom rows blank, so between two
# such ranks those rows are not sent again.
_MARGIN_ROWS = const(2)
_IS_SLIM = bytes(card < NO_CARD and RANKS[RANK_OF[card]] not in "AT" for card in range(FACE_DOWN + 1))
_PATTERN_PICTURE = const(13 << 8 | 4)
_PICTURE = const(2)  # its place in a plan


def _pairs(ink: inks.Ink) -> "array[int]":
    """The two pixels of each pair of shades, and then the same pairs the other way round."""
    shades = ink.shades
    pairs = array("H", bytes(128))
    for index in range(16):
        pairs[2 * index] = pairs[2 * index + 33] = shades[index & 3]
        pairs[2 * index + 1] = pairs[2 * index + 32] = shades[index >> 2]
    return array("I", bytes(pairs))


def _pairs_by_suit(paper: int) -> "tuple[Any, ...]":
    black = _pairs(_PAPER_INKS[paper])
    red = _pairs(_RED_INKS[paper]) if paper < len(_RED_INKS) else black
    return tuple(red if suit in "DH" else black for suit in SUITS)


class Shape:
    """What the slots of one turn share."""

    def __init__(self, canvas: Canvas, turn: int, faces: bytearray) -> None:
        design = _design(turn)
        self.faces: Any = faces
        parts = [number for part in design.parts for number in part]
        self.plan = array("H", [design.face_width // 2, 3 + len(parts), 0] + parts)
        self.body = Box(canvas, 0, 0, design.width, design.height)
        self.face_size = (design.face_width, design.face_height)
        self.pixels: Any = canvas.view[: 2 * design.face_width * design.face_height]
        margin_bytes = 2 * design.face_width * _MARGIN_ROWS
        self.slim_pixels = self.pixels[margin_bytes:-margin_bytes]
        self.send = canvas.display.show


class CardArt:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._faces = bytearray(art.FACES_BYTES)  # It is taken early, while the heap is in one piece.
        self._shapes: dict[int, Shape] = {}
        self.pairs = [_pairs_by_suit(paper) for paper in range(PATTERNED + 1)]

    def shape(self, turn: int) -> Shape:
        """The upright faces and the turned ones are never wanted together, so only one set is kept."""
        if turn not in self._shapes:
            if turn == UPRIGHT or UPRIGHT in self._shapes or not self._shapes:
                self._shapes.clear()
                art.read_faces(self._faces, turn != UPRIGHT)
            self._shapes[turn] = Shape(self.canvas, turn, self._faces)
        return self._shapes[turn]


class Slot:
    """A place for a card."""

    def __init__(self, card_art: CardArt, x: int, y: int, turn: int = UPRIGHT, framed: bool = False) -> None:
        self._art = card_art
        self._shape = shape = card_art.shape(turn)
        self._framed = framed
        window = card_art.canvas.display.window
        body = shape.body
        self.window = window(x, y, body.width, body.height)
        top = y + (body.height - shape.face_size[1]) // 2
        self.face_window = window(x + 2, top, *shape.face_size)
        self._slim_window = None
        if turn == BOTH_ENDS:
            width, height = shape.face_size
            self._slim_window = window(x + 2, top + _MARGIN_ROWS, width, height - 2 * _MARGIN_ROWS)
        self.paper = self.card = -1
        self._pairs = card_art.pairs[WHITE]

    def show(self, card: int) -> None:
        """Show a card, NO_CARD or FACE_DOWN. A face that follows a face keeps its paper."""
        if card < NO_CARD and 0 <= self.paper < PATTERNED:
            shape = self._shape
            plan = shape.plan
            plan[_PICTURE] = _PICTURES[card]
            write_face(shape.pixels, self._pairs[SUIT_OF[card]], shape.faces, plan)
            if self._slim_window and _IS_SLIM[card] and _IS_SLIM[self.card]:
                shape.send(self._slim_window, shape.slim_pixels)
            else:
                shape.send(self.face_window, shape.pixels)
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
            shape.send(self.face_window, shape.pixels)
            self.card = card
        else:
            self.show(card)
        return True

    def _show_paper(self, paper: int) -> None:
        canvas = self._art.canvas
        ink = _PAPER_INKS[paper] if paper < WON else inks.SEAT_PLATES[paper - WON]
        if self._framed:
            canvas.begin(self._shape.body, ink.paper)
        else:
            canvas.begin_plate(self._shape.body, ink.paper)
        if paper >= WON:
            canvas.middle(art.SEAT_SIGNS[paper - WON], 16, ink)
        elif paper <= PATTERNED:
            self._pairs = self._art.pairs[paper]
        canvas.display.show(self.window, self._shape.body.pixels)
        self.paper = paper
        self.card = NO_CARD
