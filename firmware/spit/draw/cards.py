"""Drawing cards. When one face follows another the paper around it stays, so only the middle is sent."""

from array import array

from micropython import const

from spit.draw import art
from spit.draw.canvas import Box, Canvas
from spit.draw.face import write_face
from spit.draw.kernels import UPRIGHT
from spit.rules.cards import NO_CARD, RANK_OF, SUIT_OF, SUITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any  # viper's pointers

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

# By turn: the card's size, its face's, and its parts. For each part: whether it is the suit, where the first
# such picture starts in art.bin's faces, its bytes, its first word in the face, its bytes in a row, and
# whether it is drawn backward, which turns it half round.
_SHAPES = (
    (40, 44, 36, 36, (0, 0, 216, 0, 6, 0, 1, 3024, 108, 12, 3, 0)),
    (40, 44, 36, 36, (0, 0, 216, 0, 9, 0, 1, 3024, 108, 432, 9, 0)),
    (40, 44, 36, 36, (0, 0, 216, 642, 9, 1, 1, 3024, 108, 210, 9, 1)),
    (88, 30, 84, 24, (0, 0, 216, 0, 9, 0, 1, 3564, 72, 18, 3, 0, 0, 0, 216, 1002, 9, 1)),
)
_PICTURES = array("H", [RANK_OF[card] << 8 | SUIT_OF[card] for card in range(NO_CARD)])
_PICTURE = const(2)  # its place in a plan
_BACK_PICTURE = const(13 << 8 | 4)
_INKS = (art.BLACK_SUIT, art.CHOSEN, art.HINT, art.ALARM, art.FADED, art.BACK, art.PLATE, art.TEXT)
_RED_INKS = (art.RED_SUIT, art.RED_CHOSEN, art.RED_HINT)


def _pairs(ink: art.Ink) -> "array[int]":
    shades = ink.shades
    places = [(index & 3, index >> 2) for index in range(16)]
    return array("I", [shades[a] | shades[b] << 16 for a, b in places + [(b, a) for a, b in places]])


def _pairs_by_suit(paper: int) -> "tuple[Any, ...]":
    black = _pairs(_INKS[paper])
    red = _pairs(_RED_INKS[paper]) if paper < len(_RED_INKS) else black
    return tuple(red if suit in "DH" else black for suit in SUITS)


class Shape:
    """What the slots of one turn share."""

    def __init__(self, canvas: Canvas, turn: int, faces: bytearray) -> None:
        width, height, face_width, face_height, parts = _SHAPES[turn]
        self.faces: Any = faces
        self.plan = array("H", (face_width // 2, len(parts) + 3, 0) + parts)
        self.body = Box(canvas, 0, 0, width, height)
        self.face_size = (face_width, face_height)
        self.pixels: Any = memoryview(canvas.buffer)[: 2 * face_width * face_height]
        self.send = canvas.display.show


class CardArt:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._faces = bytearray(art.FACES_BYTES)  # taken early, while the heap is in one piece
        self._shapes: dict[int, Shape] = {}
        self._pairs: dict[int, tuple[Any, ...]] = {}

    def shape(self, turn: int) -> Shape:
        """The upright faces and the turned ones are never wanted together, so only one set is kept."""
        if turn not in self._shapes:
            if turn == UPRIGHT or UPRIGHT in self._shapes or not self._shapes:
                self._shapes.clear()
                art.read_faces(self._faces, turn != UPRIGHT)
            self._shapes[turn] = Shape(self.canvas, turn, self._faces)
        return self._shapes[turn]

    def pairs(self, paper: int) -> "tuple[Any, ...]":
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
        body = shape.body
        self.window = window(x, y, body.width, body.height)
        self.face_window = window(x + 2, y + (body.height - shape.face_size[1]) // 2, *shape.face_size)
        self.paper = self.card = -1
        self._pairs = card_art.pairs(WHITE)

    def show(self, card: int) -> None:
        """Show a card, NO_CARD or FACE_DOWN. A face that follows a face keeps its paper."""
        if card < NO_CARD and 0 <= self.paper < BACK:
            shape = self._shape
            shape.plan[_PICTURE] = _PICTURES[card]
            write_face(shape.pixels, self._pairs[SUIT_OF[card]], shape.faces, shape.plan)
            shape.send(self.face_window, shape.pixels)
            self.card = card
        else:
            while self.show_a_part(card, WHITE if card < NO_CARD else BACK if card == FACE_DOWN else EMPTY):
                pass

    def show_a_part(self, card: int, paper: int) -> bool:
        """Send the paper or the face, but not both: a press may be waiting. False if both were right."""
        shape = self._shape
        if paper != self.paper:
            self._show_paper(paper)
        elif card == self.card:
            return False
        elif card == FACE_DOWN:
            shape.plan[_PICTURE] = _BACK_PICTURE
            write_face(shape.pixels, self._pairs[0], shape.faces, shape.plan)
            shape.send(self.face_window, shape.pixels)
            self.card = card
        else:
            self.show(card)
        return True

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
