"""Each seat's spit cards, as a deck by the centre. Its top card does the count on its way to the pile."""

from micropython import const

from spit.draw import art, inks, lettering
from spit.draw.kernels import measure
from spit.play.phases import COUNTDOWN
from spit.rules.cards import DRAW, RESERVE
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.piles import draw_edges
from spit.table.recent import RecentEvents
from spit.table.table_map import TableMap

QUIET = const(0)
_SPIT = const(4)
WORDS = {1: "1", 2: "2", 3: "3", _SPIT: art.SPIT_CALL}
_SPIT_MS = const(400)
_MOST_EDGES = const(8)  # Each is two cards.
_CARD_WIDTH = const(28)
_TALL = const(38)  # A shorter place has no room for a sign, or for the largest digits.


def call_of(cells: Cells) -> int:
    """Returns which of WORDS is being made, or QUIET."""
    if cells.round.count_in:
        return cells.round.count_in
    if cells.phases.phase == COUNTDOWN and cells.phases.countdown.count:
        return cells.phases.countdown.count
    return _SPIT if cells.before(cells.recent.spat_ms + _SPIT_MS) else QUIET


class Decks(Cells):
    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, table_map.decks.count)
        self._call = self._edges = 0
        self._text = lettering.cut("Spit", table_map.decks.box(0).width) if table_map.decks.count else ""

    def observe(self, index: int) -> int:
        cards = self._cards_of(index)
        self._edges = min((cards + 1) // 2, _MOST_EDGES)
        # With no cards on either side the count still has to show, as when Speed turns its centre over.
        self._call = call_of(self) if cards or not self._cards_of(1 - index) else QUIET
        return fingerprint(self._call, self._edges)

    def _cards_of(self, seat: int) -> int:
        """A draw pile feeds both players, so each has half of it."""
        return self.table.size[RESERVE + seat] + (self.table.size[DRAW] + 1 - seat) // 2

    def compose(self, index: int) -> None:
        if self._call == _SPIT:
            self._draw_spit(index)
            return
        self.canvas.begin(self.table_map.decks.box(index), inks.TEXT.paper)
        if self._edges:
            self._draw_deck(index, self._x(index, 0))
        if self._call:
            self._draw_count(self._x(index, self._call))

    def _x(self, seat: int, beats: int) -> int:
        """Returns where a card is after so many beats. It starts at the side away from the centre."""
        thirds = 3 - beats if self.table_map.decks_lead_left[seat] else beats
        return (self.canvas.box.width - _CARD_WIDTH) * thirds // 3

    def _draw_deck(self, seat: int, x: int) -> None:
        canvas = self.canvas
        canvas.at(x + 1, canvas.box.height - self._edges)
        draw_edges(canvas, _CARD_WIDTH - 2, self._edges)
        canvas.at(x, _MOST_EDGES - self._edges)
        canvas.rect(_CARD_WIDTH, canvas.box.height - _MOST_EDGES, inks.CARD_BACK.paper)
        if not self._call and canvas.box.height >= _TALL:
            canvas.at(x + 8, canvas.box.height // 2 - 2 - self._edges)
            canvas.text(art.SEAT_SIGNS[seat], inks.CARD_BACK)

    def _draw_count(self, x: int) -> None:
        """It is on a card's back, so that nobody takes it for a rank."""
        canvas = self.canvas
        canvas.at(x, 0)
        canvas.rect(_CARD_WIDTH, canvas.box.height, inks.CHOSEN.paper)
        canvas.at(x + 2, 2)
        canvas.rect(_CARD_WIDTH - 4, canvas.box.height - 4, inks.COUNT.paper)
        font = art.COUNTS if canvas.box.height >= _TALL else art.CALLS
        x += (_CARD_WIDTH - measure(font, WORDS[self._call])) // 2
        canvas.at(x, (canvas.box.height - art.height(font)) // 2)
        canvas.text(WORDS[self._call], inks.COUNT, font)

    def _draw_spit(self, seat: int) -> None:
        canvas = self.canvas
        canvas.begin_plate(self.table_map.decks.box(seat), inks.CHOSEN.paper)
        font = art.CALLS
        if measure(font, art.SPIT_CALL) > canvas.box.width:
            canvas.middle(self._text, canvas.box.height // 2 - 7, inks.CHOSEN)
        else:
            canvas.centre(art.SPIT_CALL, (canvas.box.height - art.height(font)) // 2, font)
            canvas.text(art.SPIT_CALL, inks.CHOSEN, font)
