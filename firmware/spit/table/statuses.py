"""Each seat's status: its count of cards, with a crown if it leads, until there is news for that player."""

from micropython import const

from spit.draw import art, inks, lettering
from spit.play.lockouts import MISSED, WAITING
from spit.play.phases import SLAPPING
from spit.rules.cards import NO_STACK
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.decks import QUIET, WORDS, call_of
from spit.table.recent import RecentEvents
from spit.table.table_map import TableMap

_BAR_PARTS = const(5)
_SIGN_WIDTH = const(15)

# The styles. MISSED and WAITING are two more.
_COUNT = const(0)
_LEADING = const(3)
_PENALISED = const(4)
_LATE = const(5)
_EARLY = const(6)
_TIE = const(7)
_ASKED_TIE = const(8)
_OUT = const(9)  # From here on they are in the large font.
_SLAP = const(10)  # The calls of table/decks.py follow it.
_WORDS = {
    MISSED: "Miss",
    WAITING: "Wait",
    _PENALISED: "+1" + art.CARDS,
    _LATE: "Late",
    _EARLY: "Early",
    _TIE: "Tie?",
    _ASKED_TIE: "Tie" + art.TICK,
    _OUT: art.OUT_CALL,
    _SLAP: art.SLAP_CALL,
}
_WORDS.update({_SLAP + call: word for call, word in WORDS.items()})
_INKS = {
    MISSED: inks.ALARM,
    WAITING: inks.WAIT,
    _PENALISED: inks.ALARM,
    _LATE: inks.FADED,
    _EARLY: inks.ALARM,
    _ASKED_TIE: inks.HINT,
}


class Statuses(Cells):
    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, table_map.statuses.count)
        self._style = self._count = self._bar = 0
        width = table_map.statuses.box(int(table_map.status_seats[0] == table_map.computer)).width
        self._words = {style: lettering.cut(word, width) for style, word in _WORDS.items()}

    def observe(self, index: int) -> int:
        seat = self.table_map.status_seats[index]
        sizes = self.table.layout_size
        self._style = _COUNT if seat == self.table_map.computer else self._news(seat)
        self._count = 0 if self._style else sizes[seat]
        self._bar = self._lock_out_bar(seat) if self._style and self.lockouts.reason[seat] else 0
        # A lesson has one status, and nobody to lead.
        if not self._style and sizes[seat] < sizes[1 - seat] and len(self.shown) > 1:
            self._style = _LEADING
        return fingerprint(self._style, self._bar, self._count)

    def _news(self, seat: int) -> int:
        recent = self.recent
        if self.round.count_in:
            return self._call()
        if self.phases.phase == SLAPPING:
            return _EARLY if self.phases.slap_race.forfeited[seat] else _SLAP
        if self.before(recent.lost_race_until_ms[seat]):
            return _LATE
        if recent.missed[seat] and self.before(recent.refused_until_ms[seat]):
            return MISSED if recent.penalised[seat] == NO_STACK else _PENALISED
        if not self.table.layout_size[seat]:
            return _OUT
        return self.lockouts.reason[seat] or self._quiet_news(seat)

    def _quiet_news(self, seat: int) -> int:
        countdown = self.phases.countdown
        if countdown.tie_asked[seat]:
            return _ASKED_TIE
        if countdown.tie_asked[1 - seat]:
            return _TIE
        return self._call()

    def _call(self) -> int:
        """The count before a spit comes here only where the glass has no room for the decks."""
        call = QUIET if self.table_map.decks.count else call_of(self)
        return _COUNT if call == QUIET else _SLAP + call

    def _lock_out_bar(self, seat: int) -> int:
        return self.frames_left(self.lockouts.until_ms[seat], self.lockouts.length_ms[seat] // _BAR_PARTS + 1)

    def compose(self, index: int) -> None:
        seat = self.table_map.status_seats[index]
        box = self.table_map.statuses.box(index)
        if self._style not in _WORDS:
            self.canvas.begin(box, inks.TEXT.paper)
            self._draw_count(seat)
            return
        ink = inks.SEAT_PLATES[seat] if self._style == _OUT else _INKS.get(self._style, inks.CHOSEN)
        self.canvas.begin_plate(box, ink.paper)
        self._draw_word(self._words[self._style], ink)

    def _draw_word(self, word: str, ink: inks.Ink) -> None:
        canvas = self.canvas
        if self._style >= _OUT:
            canvas.centre(word, 0, art.CALLS)
            canvas.text(word, ink, art.CALLS)
        else:
            canvas.middle(word, 4 if self._bar else 6, ink)
        if self._bar:
            canvas.at(3, 21)
            canvas.rect((canvas.box.width - 6) * self._bar // _BAR_PARTS, 2, ink.colour)

    def _draw_count(self, seat: int) -> None:
        canvas = self.canvas
        spare = canvas.box.width - canvas.number_width(self._count) - _SIGN_WIDTH
        if spare >= 0:
            canvas.at(spare // 2, 6)
            canvas.text(art.CROWN if self._style == _LEADING else art.SEAT_SIGNS[seat], inks.SEAT_INKS[seat])
        canvas.at(spare // 2 + _SIGN_WIDTH if spare >= 0 else (spare + _SIGN_WIDTH) // 2, 6)
        canvas.text(canvas.number(self._count), inks.SEAT_INKS[seat])
