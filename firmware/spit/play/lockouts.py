"""Who may not play for now: after a miss, and after each move for a masher or a player who has a wait."""

from spit.play import const
from spit.play.clock import NEVER_MS

FIRST_LOCK_MS = const(500)
LONGEST_LOCK_MS = const(8000)
MASHING_LOCK_MS = const(4000)  # Whoever has earned this much also waits a little after each card.
CLEAN_PLAYS = const(3)  # This many in a row halve the next lock-out.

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
        self._wait_ms = [0, 0]
        self._next_lock_ms = [FIRST_LOCK_MS, FIRST_LOCK_MS]
        self._clean_plays = [0, 0]

    def start_round(self, seat: int, enabled: bool, wait_ms: int, same_match: bool) -> None:
        self.enabled[seat] = enabled
        self._wait_ms[seat] = wait_ms
        self.reason[seat] = FREE
        if not same_match:
            self._next_lock_ms[seat] = FIRST_LOCK_MS
            self._clean_plays[seat] = 0

    def clear(self) -> None:
        self.reason[0] = self.reason[1] = FREE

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

    def moved(self, seat: int, now_ms: int) -> None:
        if self._next_lock_ms[seat] > FIRST_LOCK_MS:
            self._clean_plays[seat] += 1
            if self._clean_plays[seat] == CLEAN_PLAYS:
                self._clean_plays[seat] = 0
                self._next_lock_ms[seat] //= 2
        wait_ms = self._wait_ms[seat]
        if self._next_lock_ms[seat] >= MASHING_LOCK_MS:
            wait_ms = max(wait_ms, self._next_lock_ms[seat] // 4)
        if wait_ms:
            self._block(seat, WAITING, now_ms, wait_ms)

    def miss(self, seat: int, now_ms: int) -> None:
        if self.enabled[seat]:
            self._block(seat, MISSED, now_ms, self._next_lock_ms[seat])
            self._next_lock_ms[seat] = min(2 * self._next_lock_ms[seat], LONGEST_LOCK_MS)
            self._clean_plays[seat] = 0

    def _block(self, seat: int, reason: int, now_ms: int, length_ms: int) -> None:
        self.reason[seat] = reason
        self.length_ms[seat] = length_ms
        self.until_ms[seat] = now_ms + length_ms
