"""Who has to wait: after a miss, and after each play for a masher or under a handicap."""

FIRST_LOCK_MS = 500
LONGEST_LOCK_MS = 8000
MASHING_LOCK_MS = 4000  # whoever has earned this much also waits a little after each card
CLEAN_PLAYS = 3  # in a row, to halve the next lock-out

FREE = 0
MISSED = 1
WAITING = 2


class Lockouts:
    def __init__(self) -> None:
        self.enabled = [True, True]
        self.handicap_ms = [0, 0]
        self.reason = bytearray(2)
        self.until_ms = [0, 0]
        self.length_ms = [0, 0]
        self.start_match()

    def start_match(self) -> None:
        self._next_lock_ms = [FIRST_LOCK_MS, FIRST_LOCK_MS]
        self._clean_plays = [0, 0]

    def clear(self) -> None:
        self.reason[0] = self.reason[1] = FREE

    def moved(self, seat: int, now_ms: int) -> None:
        if self._next_lock_ms[seat] > FIRST_LOCK_MS:
            self._clean_plays[seat] += 1
            if self._clean_plays[seat] == CLEAN_PLAYS:
                self._clean_plays[seat] = 0
                self._next_lock_ms[seat] //= 2
        wait_ms = self.handicap_ms[seat]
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
