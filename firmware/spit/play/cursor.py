"""The cursor that a seat with only NEXT and PLAY chooses its move with."""

from micropython import const

from spit.play.keys import NEXT
from spit.play.lockouts import GRACE_MS
from spit.play.referee import CHANGED, Referee
from spit.play.seats import Seat
from spit.rules.cards import DISCARD, PILES

# A stop is a pile (0 to 4) or one of these.
DISCARD_NEAR = 5
DISCARD_FAR = 6
ASK_TIE = 7
_STOPS = const(8)


class CursorSeat(Seat):
    def __init__(self, referee: Referee, seat: int) -> None:
        super().__init__(referee, seat)
        self.stop = 0
        self._displaced_ms = -GRACE_MS

    def press(self, key: int, held: int) -> None:
        self.follow_table()
        if key == NEXT:
            self._step()
            self.referee.report(CHANGED, self.seat)
            return
        self._slap()
        if self._just_displaced():
            return
        if self.stop < PILES:
            self._attempt(self.stop, 0)
        elif self.stop == ASK_TIE:
            self.referee.ask_tie(self.seat)
        else:
            self._attempt(DISCARD, self.stop - DISCARD_NEAR)

    def _step(self) -> None:
        self.stop = (self.stop + 1) % _STOPS
        self._find_open_stop()
        self._displaced_ms = -GRACE_MS

    def follow_table(self) -> None:
        if not self._open():
            if self.stop >= PILES:
                self._displaced_ms = self.referee.now_ms
            self._find_open_stop()

    def _just_displaced(self) -> bool:
        """Whether a PLAY that comes now was probably meant for a discard or a tie that has just gone."""
        return self.referee.now_ms - self._displaced_ms < GRACE_MS

    def _find_open_stop(self) -> None:
        for _ in range(_STOPS):
            if self._open():
                return
            self.stop = (self.stop + 1) % _STOPS

    def _open(self) -> bool:
        if self.stop < PILES:
            return self.referee.table.size[self.seat * PILES + self.stop] > 0
        if self.stop == ASK_TIE:
            return self.referee.may_tie()
        return self.referee.may_discard(self.seat)
