"""What has just happened, and until when the table shows it. Times are the referee's."""

from micropython import const

from spit.play.referee import BEATEN, MISS, NO_RACE, PENALTY, PLAYED, SPAT, Referee
from spit.rules.cards import CENTRE, NO_STACK, NOBODY

PRESS_MS = const(140)
SPIT_MS = const(400)
_REFUSAL_MS = const(600)
_VERDICT_MS = const(1400)
_REFUSALS = (MISS, BEATEN)
_LONG_AGO_MS = const(-9999)


class Marks:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        # By centre pile: who played its card, from which pile, and when.
        self.player = bytearray([NOBODY] * 3)
        self.origin = bytearray(3)
        self.landed_ms = [_LONG_AGO_MS] * 3
        self.spat_ms = _LONG_AGO_MS
        self.pressed_last = NOBODY
        # The rest go by seat.
        self.last_centre = bytearray(2)
        self.key = bytearray(2)
        self.pressed_ms = [_LONG_AGO_MS] * 2
        self.refused = bytearray(2)
        self.missed = [False, False]  # or else beaten
        self.refused_until_ms = [0, 0]
        self.late_ms = [NO_RACE, NO_RACE]
        self.verdict_until_ms = [0, 0]
        self.fined = bytearray([NO_STACK] * 2)  # the pile that the miss put a card under

    def press(self, seat: int, key: int) -> None:
        self.pressed_last = seat
        self.key[seat] = key
        self.pressed_ms[seat] = self._referee.now_ms

    def forget_presses(self) -> None:
        self.pressed_ms[0] = self.pressed_ms[1] = _LONG_AGO_MS

    def note(self, news: int, seat: int) -> None:
        if news == PLAYED:
            self._played(seat)
        elif news in _REFUSALS:
            self._refused(seat, news == MISS)
        elif news == PENALTY:
            self.fined[seat] = self._referee.table.target
        elif news == SPAT:
            self.player[0] = self.player[1] = self.player[2] = NOBODY
            self.spat_ms = self._referee.now_ms

    def _played(self, seat: int) -> None:
        table = self._referee.table
        self.refused_until_ms[seat] = 0
        centre = table.target - CENTRE
        if centre >= 0:
            self.player[centre] = seat
            self.origin[centre] = table.source
            self.landed_ms[centre] = self._referee.now_ms
            self.last_centre[seat] = centre
        elif table.source >= CENTRE:  # a discard
            self.player[table.source - CENTRE] = NOBODY

    def _refused(self, seat: int, missed: bool) -> None:
        referee = self._referee
        self.refused[seat] = referee.refused[seat]
        self.missed[seat] = missed
        self.fined[seat] = NO_STACK
        self.refused_until_ms[seat] = referee.now_ms + _REFUSAL_MS
        if missed and referee.lockouts.reason[seat]:
            self.refused_until_ms[seat] = referee.lockouts.until_ms[seat]
        self.late_ms[seat] = referee.late_ms[seat]
        self.verdict_until_ms[seat] = 0 if referee.late_ms[seat] == NO_RACE else referee.now_ms + _VERDICT_MS
