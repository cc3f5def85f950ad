"""Each seat's plate, which faces its player, and the count between them."""

from micropython import const

from spit.draw import art, inks
from spit.play.keys import ACTION, ASK_TIE
from spit.play.lockouts import MISSED, WAITING
from spit.play.phases import COUNTDOWN, SLAPPING
from spit.play.report import BY_THE_COIN
from spit.rules.cards import NO_STACK
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.layout import Layout
from spit.table.recent import PRESS_MS, SPIT_MS, RecentEvents

_COUNT_CELL = const(2)  # It comes after the plates.
_BATTERY = const(4)  # It shows in place of a count.
_BAR_STEPS = const(5)

# A plate's styles. MISSED and WAITING are two more.
_PLAIN = const(0)
_PENALISED = const(3)
_LATE = const(4)
_COIN = const(5)
_EARLY = const(6)
_TIE = const(7)
_ASKED_TIE = const(8)
_SPIT = const(9)
_SLAP = const(10)
_OUT = const(11)
_CALLS = {_SPIT: art.SPIT_CALL, _SLAP: art.SLAP_CALL, _OUT: art.OUT_CALL}
_WORDS = {
    MISSED: ("Miss", art.CROSS),
    WAITING: ("Wait", art.HOURGLASS),
    _PENALISED: ("Miss", "+1" + art.CARDS),
    _COIN: ("Coin", "toss"),
    _EARLY: ("Too", "early"),
    _TIE: ("Call", "a tie?"),
    _ASKED_TIE: ("Calls", "a tie"),
}
_INKS = {
    MISSED: inks.ALARM,
    WAITING: inks.WAIT,
    _PENALISED: inks.ALARM,
    _EARLY: inks.ALARM,
    _ASKED_TIE: inks.HINT,
}


class Plates(Cells):
    def __init__(self, context: Context, layout: Layout, recent: RecentEvents) -> None:
        super().__init__(context, layout, recent, 3)
        self._with_no_count = _BATTERY if context.battery_low else 0
        self._style = self._figure = self._bar = 0
        self._pressed = False
        self._ink = inks.PLATE

    def observe(self, index: int) -> int:
        if index == _COUNT_CELL:
            count = self.phases.countdown.count if self.phases.phase == COUNTDOWN else 0
            self._figure = self.round.count_in or count or self._with_no_count
            return self._figure
        self._style = self._plate_style(index)
        if self._style == _LATE:
            self._figure = self.recent.late_ms[index]
        else:
            self._figure = self.table.layout_size[index] if self._style == _PLAIN else 0
        self._bar = self._lock_out_bar(index) if self.lockouts.reason[index] else 0
        # A key that has no tab lights the plate's edge.
        tabless = self.recent.key[index] >= ACTION and not self.round.seats[index].one_press
        self._pressed = tabless and self.before(self.recent.pressed_ms[index] + PRESS_MS)
        return fingerprint(self._style, self._bar, self._pressed, self._figure)

    def _plate_style(self, seat: int) -> int:
        recent = self.recent
        if self.round.count_in:
            return _PLAIN
        if self.phases.phase == SLAPPING:
            return _EARLY if self.phases.slap_race.forfeited[seat] else _SLAP
        if self.before(recent.lost_race_until_ms[seat]):
            return _COIN if recent.late_ms[seat] == BY_THE_COIN else _LATE
        if recent.missed[seat] and self.before(recent.refused_until_ms[seat]):
            return MISSED if recent.penalised[seat] == NO_STACK else _PENALISED
        if not self.table.layout_size[seat]:
            return _OUT
        return self.lockouts.reason[seat] or self._quiet_style(seat)

    def _quiet_style(self, seat: int) -> int:
        if self.phases.countdown.tie_asked[seat]:
            return _ASKED_TIE
        if self.round.seats[seat].stop == ASK_TIE:
            return _TIE
        return _SPIT if self.before(self.recent.spat_ms + SPIT_MS) else _PLAIN

    def _lock_out_bar(self, seat: int) -> int:
        return self.frames_left(self.lockouts.until_ms[seat], self.lockouts.length_ms[seat] // _BAR_STEPS + 1)

    def compose(self, index: int) -> None:
        canvas = self.canvas
        if index == _COUNT_CELL:
            self._draw_count()
            return
        ink = self._ink = self._plate_ink(index)
        canvas.begin_plate(self.layout.plates[index], ink.paper)
        self._draw_words(index)
        canvas.at(0, canvas.box.height - 3)
        canvas.rect(canvas.box.width * self._bar // _BAR_STEPS, 3, ink.colour)
        if self._pressed:
            canvas.at(0, 0)
            canvas.rect(canvas.box.width, 3, ink.colour)

    def _plate_ink(self, seat: int) -> inks.Ink:
        style = self._style
        if style == _PLAIN:
            return inks.SEAT_PLATES[seat] if self._pressed else inks.SEAT_SHADES[seat]
        if style == _OUT:
            return inks.SEAT_PLATES[seat]
        if style in (_LATE, _COIN):
            return inks.ALARM if self._bar else inks.FADED
        return _INKS.get(style, inks.CHOSEN)

    def _draw_words(self, seat: int) -> None:
        canvas = self.canvas
        middle_y = canvas.box.height // 2
        if self._style in _CALLS:
            canvas.centre(_CALLS[self._style], middle_y - 12, art.LARGE)
            canvas.text(_CALLS[self._style], self._ink, art.LARGE)
        elif self._style in _WORDS:
            canvas.middle(_WORDS[self._style][0], middle_y - 16, self._ink)
            canvas.middle(_WORDS[self._style][1], middle_y + 2, self._ink)
        elif self._style == _LATE:
            self._draw_figure(middle_y - 20, "" if self._figure else "<", self._figure or 1)
            canvas.middle("ms", middle_y + 3, self._ink)
        else:
            canvas.middle(self.layout.names[seat], middle_y - 19, self._ink)
            self._draw_figure(
                middle_y - (4 if self.layout.names[seat] else 12), art.SEAT_SIGNS[seat], self._figure
            )

    def _draw_figure(self, y: int, sign: str, figure: int) -> None:
        x = (self.canvas.box.width - 14 * len(sign) - self.canvas.number_width(figure, art.LARGE)) // 2
        self.canvas.at(x, y + 6)
        self.canvas.text(sign, self._ink)
        self.canvas.at(x + 14 * len(sign), y)
        self.canvas.text(self.canvas.number(figure), self._ink, art.LARGE)

    def _draw_count(self) -> None:
        canvas = self.canvas
        if self._figure == _BATTERY:
            canvas.begin_plate(self.layout.count, inks.ALARM.paper)
            canvas.middle(art.LOW_BATTERY, 6, inks.ALARM)
        elif self._figure:
            canvas.begin_plate(self.layout.count, inks.CHOSEN.paper)
            canvas.centre(canvas.number(self._figure), 0, art.LARGE)
            canvas.text(canvas.number(self._figure), inks.CHOSEN, art.LARGE)
        else:
            canvas.begin(self.layout.count, inks.TEXT.paper)
