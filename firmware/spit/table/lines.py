"""The lines above and below the centre: the score, the race, the spit cards, help and the photo finish."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.play.keys import ASK_TIE, DISCARD_NEAR
from spit.play.referee import BY_THE_COIN, LIVE
from spit.rules.cards import DECK, DRAW, LEFT, NOBODY, RESERVE, RIGHT
from spit.table.cells import Cells, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.table.wording import Wording

# Lines 0 and 1 are the lower ones. A look is detail * 8 + one of these.
_BLANK = const(0)
_SCORE = const(1)
_TRACK = const(2)  # left's cards * 64 + right's
_STOCK = const(3)  # the same, of spit cards
_HELP = const(4)  # the line's number * 4 + the seat that it is for, or NOBODY for both
_VERDICT = const(5)  # (late_ms - BY_THE_COIN) * 2 + seat

_FOR_A_BEGINNER = const(3)  # in place of a seat
_HELP_INKS = art.SEAT_INKS + (art.ACCENT, art.QUIET)
_MARGIN_WIDTH = measure(art.SMALL, b"by  ms")
_ON_DISCARD = (b"PLAY discards", b"the marked card")
_ON_TIE = (b"PLAY asks", b"for a tie")


class Lines(Cells):
    def __init__(self, scene: Scene, wording: "Wording", score: str, left_holds: int, beginner: bool) -> None:
        """`left_holds` is the left's share of the deck, or 0 where each round is dealt afresh."""
        two = scene.round.referee.table.centres == 2
        super().__init__(scene, 4 if two else 2)
        self._resting = (_BLANK, _STOCK, _SCORE, _TRACK) if two else (_SCORE, _STOCK)
        self._score = score.encode()
        self._left_holds = left_holds
        self._beginner = beginner
        self._dealt = sum(self.table.game.depths)
        seats = scene.round.seats
        self._helps = list(_ON_DISCARD + _ON_TIE)
        person = seats[LEFT] if seats[LEFT].USUAL_HELP[0] else seats[RIGHT]
        self._usual = person.USUAL_HELP
        for name, lines in type(person).__dict__.items():
            if name.endswith("_HELP"):
                self._helps += lines
        self._worded = wording.for_each_seat(self._helps)

    def look(self, index: int) -> int:
        if index < 2 and not self.round.count_in:
            look = self._verdict() or self._help_look(index)
            if look:
                return look
        kind = self._resting[index]
        sizes = self.table.size
        if kind == _TRACK:
            return (self.table.layout_size[LEFT] * 64 + self.table.layout_size[RIGHT]) * 8 + kind
        if kind == _STOCK:
            return ((sizes[RESERVE + LEFT] + sizes[DRAW]) * 64 + sizes[RESERVE + RIGHT]) * 8 + kind
        return kind

    def _verdict(self) -> int:
        until_ms = self.marks.verdict_until_ms
        seat = RIGHT if until_ms[RIGHT] > until_ms[LEFT] else LEFT
        if not self.before(until_ms[seat]):
            return 0
        return ((self.marks.late_ms[seat] - BY_THE_COIN) * 2 + seat) * 8 + _VERDICT

    def _help_look(self, index: int) -> int:
        lines = self._help(LEFT)
        right = self._help(RIGHT)
        seat = NOBODY if lines is right else LEFT
        if lines is None or (right is not None and self.marks.pressed_last == RIGHT):
            lines = right
            seat = RIGHT
        if lines is None:
            if not ((self._beginner or self.referee.hinting) and self.referee.phase <= LIVE):
                return 0
            lines = self._usual
            seat = _FOR_A_BEGINNER
        return (self._helps.index(lines[index]) * 4 + seat) * 8 + _HELP

    def _help(self, seat: int) -> "tuple[bytes, bytes] | None":
        player = self.round.seats[seat]
        if player.stop >= DISCARD_NEAR:
            return _ON_TIE if player.stop == ASK_TIE else _ON_DISCARD
        return player.help()

    def compose(self, index: int, look: int) -> None:
        kind = look & 7
        look >>= 3
        if kind == _VERDICT:
            self.canvas.begin(self.layout.lines.box(index), art.SEAT_PLATES[look & 1].paper)
            self._draw_verdict(index, (look >> 1) + BY_THE_COIN, art.SEAT_PLATES[look & 1])
            return
        self.canvas.begin(self.layout.lines.box(index), art.TEXT.paper)
        if kind == _SCORE:
            self.canvas.middle(self._score, 0, art.QUIET)
        elif kind == _HELP:
            self.canvas.middle(self._worded[min(look & 3, NOBODY)][look >> 2], 0, _HELP_INKS[look & 3])
        elif kind == _TRACK:
            self._draw_track(look)
        elif kind == _STOCK:
            self._draw_stock(look)

    def _draw_verdict(self, index: int, late_ms: int, ink: art.Ink) -> None:
        if late_ms == BY_THE_COIN:
            self.canvas.middle(b"A coin decided" if index else b"Dead heat!", 0, ink)
        elif not (index and late_ms):
            self.canvas.middle(b"by under 1 ms" if index else b"Too slow", 0, ink)
        else:
            self._draw_margin(late_ms, ink)

    def _draw_margin(self, late_ms: int, ink: art.Ink) -> None:
        canvas = self.canvas
        canvas.at((canvas.box.width - _MARGIN_WIDTH - canvas.number_width(late_ms, art.SMALL)) // 2, 0)
        canvas.text(b"by ", ink)
        canvas.text(canvas.number(late_ms), ink)
        canvas.text(b" ms", ink)

    def _draw_track(self, look: int) -> None:
        """Each seat's sign runs from its own end to a chequered line in the middle."""
        self._draw_runner(LEFT, look >> 6)
        self._draw_runner(RIGHT, look & 63)
        self.canvas.middle(art.FINISH, 0, art.TEXT)

    def _draw_runner(self, seat: int, left: int) -> None:
        length = self.canvas.box.width // 2 - 6
        self._draw_bar(seat, length, art.PLATE.paper)
        length = (length - 12) * max(self._dealt - left, 0) // self._dealt
        self._draw_bar(seat, max(length - 1, 0), art.SEAT_INKS[seat].colour)
        self.canvas.at(length if seat == LEFT else self.canvas.box.width - 12 - length, 0)
        self.canvas.text(art.SEAT_SIGNS[seat], art.SEAT_INKS[seat])

    def _draw_bar(self, seat: int, length: int, colour: int) -> None:
        self.canvas.at(0 if seat == LEFT else self.canvas.box.width - length, 3)
        self.canvas.rect(length, 6, colour)

    def _draw_stock(self, look: int) -> None:
        width = self.canvas.box.width
        if self.table.game.draw_pile:
            self._draw_count(width // 2 - 16, look >> 6)
            return
        self._draw_count(0, look >> 6)
        self._draw_count(width - 32, look & 63)
        if self._left_holds:
            self._draw_shares(width - 74, (width - 74) * self._left_holds // DECK)

    def _draw_count(self, x: int, count: int) -> None:
        self.canvas.at(x, 0)
        self.canvas.text(art.CARDS, art.QUIET)
        self.canvas.text(self.canvas.number(count), art.QUIET)

    def _draw_shares(self, length: int, split: int) -> None:
        """The deck as a bar, split as the players hold it."""
        self.canvas.at(36, 4)
        self.canvas.rect(split, 4, art.SEAT_INKS[LEFT].colour)
        self.canvas.at(38 + split, 4)
        self.canvas.rect(length - split, 4, art.SEAT_INKS[RIGHT].colour)
