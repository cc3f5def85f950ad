"""Drawing cards. When one face follows another the white border stays, so only the middle is sent."""

from array import array

from micropython import const

from spit.draw import art
from spit.draw.canvas import Box, Canvas
from spit.draw.kernels import UPRIGHT, write_face
from spit.rules.cards import NO_CARD, RANK_OF, RANKS, SUIT_OF, SUITS

CARD_WIDTH = 40
CARD_HEIGHT = 44
FACE_DOWN = NO_CARD + 1

_BLANK = FACE_DOWN + 1  # the white of a card, with no face yet
_FACE_X = const(2)
_FACE_Y = const(4)
_RANK_CODES = RANKS.encode()
_SUIT_CODES = SUITS.encode()


def _pairs(ink: art.Ink) -> "array[int]":
    shades = ink.shades
    places = [(index & 3, index >> 2) for index in range(16)]
    return array("I", [shades[a] | shades[b] << 16 for a, b in places + [(b, a) for a, b in places]])


_BLACK_PAIRS = _pairs(art.BLACK_SUIT)
_RED_PAIRS = _pairs(art.RED_SUIT)
_PAIRS = tuple(_RED_PAIRS if suit in "DH" else _BLACK_PAIRS for suit in SUITS)


class CardArt:
    def __init__(self, canvas: Canvas) -> None:
        self.display = canvas.display
        self._canvas = canvas
        self._body = Box(canvas, 0, 0, CARD_WIDTH, CARD_HEIGHT)
        self._text = bytearray(2)
        self._face = Box(canvas, 0, 0, art.FACE_SIDE, art.FACE_SIDE)

    def face(self, card: int, turn: int) -> memoryview:
        self._text[0] = _RANK_CODES[RANK_OF[card]]
        self._text[1] = _SUIT_CODES[SUIT_OF[card]]
        self._canvas.box = self._face
        write_face(self._face.pixels, art.FACES, _PAIRS[SUIT_OF[card]], self._text, turn)
        return self._face.pixels

    def body(self, card: int) -> memoryview:
        """All of an empty place or a back, or the white of a card."""
        canvas = self._canvas
        ink = art.BACK if card == FACE_DOWN else art.PLATE if card == NO_CARD else art.BLACK_SUIT
        canvas.begin_plate(self._body, ink.paper)
        if card == FACE_DOWN:
            canvas.at(_FACE_X, _FACE_Y)
            canvas.text(b"#", ink, art.FACES)
        return self._body.pixels


class Slot:
    """A place for a card."""

    def __init__(self, card_art: CardArt, x: int, y: int, turn: int = UPRIGHT) -> None:
        self._art = card_art
        self._turn = turn
        self.window = card_art.display.window(x, y, CARD_WIDTH, CARD_HEIGHT)
        self._face_window = card_art.display.window(x + _FACE_X, y + _FACE_Y, art.FACE_SIDE, art.FACE_SIDE)
        self.shown = -1

    def show(self, card: int) -> None:
        """Show a card, NO_CARD or FACE_DOWN."""
        if card >= NO_CARD or not (0 <= self.shown < NO_CARD or self.shown == _BLANK):
            self._art.display.show(self.window, self._art.body(card))
        if card < NO_CARD:
            self._art.display.show(self._face_window, self._art.face(card, self._turn))
        self.shown = card

    def show_a_part(self, card: int) -> None:
        """Send the card's white or its face, but not both: a press may be waiting."""
        if card < NO_CARD <= self.shown < _BLANK:
            self._art.display.show(self.window, self._art.body(card))
            self.shown = _BLANK
        else:
            self.show(card)
