"""Drawing cards. When one face follows another the paper around it stays, so only the middle is sent."""

from array import array

from micropython import const

from spit.draw import art
from spit.draw.canvas import Box, Canvas
from spit.draw.kernels import UPRIGHT, write_face
from spit.rules.cards import NO_CARD, RANK_OF, SUIT_OF, SUITS

CARD_WIDTH = const(40)
CARD_HEIGHT = const(44)
FACE_DOWN = const(53)
BOTH_ENDS = const(3)  # in place of a turn: a wide card with a rank for each player

# Papers. Those before BACK carry a face.
WHITE = const(0)
POINTED = const(1)
HINTED = const(2)
REFUSED = const(3)
TOO_LATE = const(4)
BACK = const(5)
EMPTY = const(6)
UNUSED = const(7)
WON = const(8)  # + seat

# By turn: the card's size, its face's, and for each part of the face whether it is the suit, where the first
# such picture starts in art.faces(), its bytes, its first word in the face, and its bytes in a row.
_SHAPES = (
    (40, 44, 36, 36, (0, 0, 216, 0, 6, 1, 3024, 108, 12, 3)),
    (40, 44, 36, 36, (0, 0, 216, 0, 9, 1, 3024, 108, 432, 9)),
    (40, 44, 36, 36, (0, 3564, 216, 216, 9, 1, 6588, 108, 0, 9)),
    (88, 30, 84, 24, (0, 0, 216, 0, 9, 1, 7128, 72, 18, 3, 0, 3564, 216, 24, 9)),
)
_BACK_RANK = const(13)
_BACK_SUIT = const(4)
_INKS = (art.BLACK_SUIT, art.CHOSEN, art.HINT, art.ALARM, art.FADED, art.BACK, art.PLATE, art.TEXT)
_RED_INKS = (art.RED_SUIT, art.RED_CHOSEN, art.RED_HINT)


def _pairs(ink: art.Ink) -> "array[int]":
    shades = ink.shades
    return array("I", [shades[index & 3] | shades[index >> 2] << 16 for index in range(16)])


def _pairs_by_suit(paper: int) -> "tuple[array[int], ...]":
    black = _pairs(_INKS[paper])
    red = _pairs(_RED_INKS[paper]) if paper < len(_RED_INKS) else black
    return tuple(red if suit in "DH" else black for suit in SUITS)


class Shape:
    """What the slots of one turn share."""

    def __init__(self, canvas: Canvas, turn: int, faces: bytes) -> None:
        width, height, face_width, face_height, parts = _SHAPES[turn]
        self.faces = faces
        self.plan = array("H", (face_width // 2, len(parts) + 2) + parts)
        self.body = Box(canvas, 0, 0, width, height)
        self.face = Box(canvas, 0, 0, face_width, face_height)


class CardArt:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._shapes: dict[int, Shape] = {}
        self._pairs: dict[int, tuple[array[int], ...]] = {}

    def shape(self, turn: int) -> Shape:
        """The upright faces and the turned ones are never wanted together, so only one set is kept."""
        if turn not in self._shapes:
            if turn == UPRIGHT or UPRIGHT in self._shapes:
                self._shapes.clear()
            loaded = [shape.faces for shape in self._shapes.values()]
            self._shapes[turn] = Shape(self.canvas, turn, loaded[0] if loaded else art.faces(turn != UPRIGHT))
        return self._shapes[turn]

    def pairs(self, paper: int) -> "tuple[array[int], ...]":
        """It allocates the first time, so a table asks for every paper beforehand."""
        if paper not in self._pairs:
            self._pairs[paper] = _pairs_by_suit(paper)
        return self._pairs[paper]


class Slot:
    """A place for a card."""

    def __init__(self, card_art: CardArt, x: int, y: int, turn: int = UPRIGHT, framed: bool = False) -> None:
        self._art = card_art
        self._shape = shape = card_art.shape(turn)
        self._framed = framed
        window = card_art.canvas.display.window
        body, face = shape.body, shape.face
        self.window = window(x, y, body.width, body.height)
        self._face_window = window(x + 2, y + (body.height - face.height) // 2, face.width, face.height)
        self.paper = self.card = -1
        self._pairs = card_art.pairs(WHITE)

    def show(self, card: int) -> None:
        """Show a card, NO_CARD or FACE_DOWN. A face that follows a face keeps its paper."""
        if card >= NO_CARD or not 0 <= self.paper < BACK:
            while self.show_a_part(card, WHITE if card < NO_CARD else BACK if card == FACE_DOWN else EMPTY):
                pass
        else:
            self._show_face(RANK_OF[card], SUIT_OF[card])
            self.card = card

    def show_a_part(self, card: int, paper: int) -> bool:
        """Send the paper or the face, but not both: a press may be waiting. False if both were right."""
        if paper != self.paper:
            self._show_paper(paper)
        elif card == self.card:
            return False
        else:
            self.card = card
            if card == FACE_DOWN:
                self._show_face(_BACK_RANK, _BACK_SUIT)
            else:
                self._show_face(RANK_OF[card], SUIT_OF[card])
        return True

    def _show_face(self, rank: int, suit: int) -> None:
        shape = self._shape
        write_face(shape.face.pixels, shape.faces, self._pairs[suit & 3], shape.plan, rank << 8 | suit)
        self._art.canvas.box = shape.face
        self._art.canvas.display.show(self._face_window, shape.face.pixels)

    def _show_paper(self, paper: int) -> None:
        canvas = self._art.canvas
        ink = _INKS[paper] if paper < WON else art.SEAT_PLATES[paper - WON]
        if self._framed:
            canvas.begin(self._shape.body, ink.paper)
        else:
            canvas.begin_plate(self._shape.body, ink.paper)
        if paper >= WON:
            canvas.middle(art.SEAT_SIGNS[paper - WON], 16, ink)
        elif paper <= BACK:
            self._pairs = self._art.pairs(paper)
        canvas.display.show(self.window, self._shape.body.pixels)
        self.paper = paper
        self.card = NO_CARD
