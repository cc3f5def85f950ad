"""Who may not play for now: after a miss, after a move if they have a wait, and whoever is mashing.

A miss gives its seat a strike. A move after a good look at the cards takes one away, and so do three quicker
moves with no miss between them. A slow child who often errs looks, and a masher doesn't.
"""

from spit.play import const
from spit.play.clock import NEVER_MS
from spit.rules.cards import LEFT, NOBODY, RIGHT

_LOCKS_MS = (500, 1000, 2000, 4000, 8000, 8000, 8000, 8000)  # by the strikes that the seat has already
_CLEAN_PLAYS = const(3)
_LOOK_MS = const(1000)
_GOING_SECOND_MS = const(6000)
# These are numbers of strikes.
_NO_GRACE = const(2)  # A late press, or one on an empty pile, is then a miss.
_MASHING = const(4)  # The seat then goes second.
_STILL_MASHING = const(5)  # It then takes the larger pile in a pick-up.

# The reasons.
FREE = const(0)
MISSED = const(1)
WAITING = const(2)


class Lockouts:
    """Everything here goes by seat."""

    def __init__(self) -> None:
        self.enabled = [True, True]
        self.reason = bytearray(2)
        self.until_ms = [0, 0]
        self.length_ms = [0, 0]
        self.strikes = bytearray(2)
        self._wait_ms = [0, 0]
        self._clean_plays = bytearray(2)
        self._served_ms = [0, 0]  # when the lock-out or the wait that the seat last brought on itself ends

    def start_round(self, seat: int, enabled: bool, wait_ms: int, same_match: bool) -> None:
        self.enabled[seat] = enabled
        self._wait_ms[seat] = wait_ms
        self.reason[seat] = FREE
        self.until_ms[seat] = self._served_ms[seat] = 0
        if not (same_match and enabled):
            self.strikes[seat] = self._clean_plays[seat] = 0

    def clear(self) -> None:
        self.reason[LEFT] = self.reason[RIGHT] = FREE

    def gets_grace(self, seat: int) -> bool:
        return self.strikes[seat] < _NO_GRACE

    def lone_masher(self) -> int:
        """Returns the seat that has gone on mashing, unless neither or both have. Then it is NOBODY."""
        left = self.strikes[LEFT] >= _STILL_MASHING
        return NOBODY if left == (self.strikes[RIGHT] >= _STILL_MASHING) else LEFT if left else RIGHT

    def due_ms(self) -> int:
        return min(
            self.until_ms[0] if self.reason[0] else NEVER_MS, self.until_ms[1] if self.reason[1] else NEVER_MS
        )

    def expire(self, seat: int, now_ms: int) -> bool:
        """Returns True if the seat has just become free."""
        if self.reason[seat] and self.until_ms[seat] <= now_ms:
            self.reason[seat] = FREE
            return True
        return False

    def forgive(self, seat: int, now_ms: int, changed_ms: int) -> None:
        """The seat has moved, which may take a strike away. The cards had lain still since `changed_ms`."""
        if self.strikes[seat]:
            self._clean_plays[seat] += 1
            looked_ms = now_ms - max(changed_ms, self.until_ms[seat])
            if looked_ms >= _LOOK_MS or self._clean_plays[seat] == _CLEAN_PLAYS:
                self._clean_plays[seat] = 0
                self.strikes[seat] -= 1

    def moved(self, seat: int, now_ms: int) -> None:
        if self._wait_ms[seat]:
            self._block(seat, WAITING, now_ms, self._wait_ms[seat])
            self._served_ms[seat] = self.until_ms[seat]

    def miss(self, seat: int, now_ms: int) -> None:
        if self.enabled[seat]:
            self._block(seat, MISSED, now_ms, _LOCKS_MS[self.strikes[seat]])
            self._served_ms[seat] = self.until_ms[seat]
            self.strikes[seat] = min(self.strikes[seat] + 1, len(_LOCKS_MS) - 1)
            self._clean_plays[seat] = 0

    def follow_table(self, seat: int, other_can_move: bool, now_ms: int) -> None:
        """The cards have changed. A masher lets the other player go first, unless that is a masher too."""
        if self.strikes[seat] < _MASHING:
            return
        if not other_can_move or self.strikes[1 - seat] >= _MASHING:
            self.until_ms[seat] = self._served_ms[seat]
            self.expire(seat, now_ms)
        elif self._served_ms[seat] < now_ms + _GOING_SECOND_MS:
            self._block(seat, WAITING, now_ms, _GOING_SECOND_MS)

    def _block(self, seat: int, reason: int, now_ms: int, length_ms: int) -> None:
        self.reason[seat] = reason
        self.length_ms[seat] = length_ms
        self.until_ms[seat] = now_ms + length_ms
