"""What has just happened, and until when the table shows it. Times are the round's."""

from micropython import const

from spit.play.report import BEATEN, MISS, NO_RACE, PENALTY, PLAYED, SPAT, Report
from spit.play.round import Round
from spit.rules.cards import CENTRE, NO_STACK, NOBODY

PRESS_MS = const(140)
_REFUSAL_MS = const(600)
_LOST_RACE_MS = const(1400)
_REFUSALS = (MISS, BEATEN)
_LONG_AGO_MS = const(-9999)


class RecentEvents:
    def __init__(self, round: Round) -> None:
        self._table = round.table
        self._clock = round.clock
        self._lockouts = round.referee.lockouts
        self.spat_ms = _LONG_AGO_MS
        self.pressed_last = NOBODY
        self.player = bytearray([NOBODY] * 3)  # who played each centre pile's card
        # The rest go by seat.
        self.key = bytearray(2)
        self.pressed_ms = [_LONG_AGO_MS] * 2
        self.refused = bytearray(2)  # the stack
        self.missed = [False, False]  # A refusal that is no miss is a lost race.
        self.refused_until_ms = [0, 0]
        self.late_ms = [NO_RACE, NO_RACE]
        self.lost_race_until_ms = [0, 0]
        self.penalised = bytearray([NO_STACK] * 2)  # the pile that the miss put a card under

    def press(self, seat: int, key: int) -> None:
        self.pressed_last = seat
        self.key[seat] = key
        self.pressed_ms[seat] = self._clock.now_ms

    def forget_presses(self) -> None:
        self.pressed_ms[0] = self.pressed_ms[1] = _LONG_AGO_MS

    def note(self, report: Report) -> None:
        news = report.news
        if news == PLAYED:
            self._played(report.seat)
        elif news in _REFUSALS:
            self._refused(report, report.seat)
        elif news == PENALTY:
            self.penalised[report.seat] = self._table.target
        elif news == SPAT:
            self.player[0] = self.player[1] = self.player[2] = NOBODY
            self.spat_ms = self._clock.now_ms

    def _played(self, seat: int) -> None:
        table = self._table
        self.refused_until_ms[seat] = 0
        centre = table.target - CENTRE
        if centre >= 0:
            self.player[centre] = seat
        elif table.source >= CENTRE:  # It was a discard.
            self.player[table.source - CENTRE] = NOBODY

    def _refused(self, report: Report, seat: int) -> None:
        now_ms = self._clock.now_ms
        self.refused[seat] = report.stack
        self.missed[seat] = report.news == MISS
        self.penalised[seat] = NO_STACK
        self.refused_until_ms[seat] = now_ms + _REFUSAL_MS
        if report.news == MISS and self._lockouts.reason[seat]:
            self.refused_until_ms[seat] = self._lockouts.until_ms[seat]
        self.late_ms[seat] = report.late_ms
        self.lost_race_until_ms[seat] = 0 if report.late_ms == NO_RACE else now_ms + _LOST_RACE_MS
