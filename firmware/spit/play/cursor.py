"""The cursor that a seat with only NEXT and PLAY chooses its move with."""

from spit.play import const
from spit.play.keys import ASK_TIE, DISCARD_NEAR, NEXT
from spit.play.phases import LIVE
from spit.play.referee import GRACE_MS, Referee
from spit.play.report import BEATEN, CHANGED, DROPPED
from spit.play.seats import DISCARD_CHOSEN_HELP, FAR_HELP, TIE_CHOSEN_HELP, Seat
from spit.rules.cards import DISCARD, NO_STACK, PILES, move_of

_STOPS = const(8)
_NEXT_PRESS_MS = const(700)  # A spit waits this long for the next press toward a discard or a tie


class CursorSeat(Seat):
    """NEXT stops twice at a card that fits two centre piles, and `far` is 1 the second time."""

    def __init__(self, referee: Referee, seat: int) -> None:
        super().__init__(referee, seat)
        self.stop = self.far = 0
        self._displaced_ms = -GRACE_MS

    def press(self, key: int, held: int) -> None:
        referee = self.referee
        if self.stop >= PILES or not referee.table.size[self._first + self.stop]:
            self.follow_table()
        if key == NEXT:
            self._move_on()
        elif self._phases.phase > LIVE:
            self._slap_unless_beaten(self._first + self.stop if self.stop < PILES else NO_STACK)
        elif self._clock.now_ms - self._displaced_ms < GRACE_MS:
            # It was probably meant for a discard or a tie that has just gone, so it is never a miss.
            news = referee.judge(self.seat, self._first + self.stop % PILES)
            referee.answer(BEATEN if news == BEATEN else DROPPED, self.seat)
        elif self.stop >= PILES:
            self._discard_or_tie()
        elif referee.play(self.seat, self._first + self.stop, self._orders[self.far]):
            self.far = 0
        else:
            referee.slap(self.seat)

    def hold(self, key: int) -> bool:
        return key == NEXT

    def help(self) -> int:
        if self.stop >= DISCARD_NEAR:
            return TIE_CHOSEN_HELP if self.stop == ASK_TIE else DISCARD_CHOSEN_HELP
        return FAR_HELP if self.far and self._phases.phase == LIVE else Seat.help(self)

    def follow_table(self) -> None:
        if self.far and not self._fits_two():
            self.far = 0
        if not self._open():
            if self.stop >= PILES:
                self._displaced_ms = self._clock.now_ms
            self._find_open_stop()

    def _discard_or_tie(self) -> None:
        if self.stop == ASK_TIE:
            self.referee.ask_tie(self.seat)
        else:
            self.referee.attempt(move_of(self.seat, DISCARD, self.stop - DISCARD_NEAR))

    def _move_on(self) -> None:
        self.far = int(not self.far and self._fits_two())
        if not self.far:
            self.stop = (self.stop + 1) % _STOPS
            self._find_open_stop()
        self._displaced_ms = -GRACE_MS
        self._phases.hold_the_spit(_NEXT_PRESS_MS)
        self.referee.report.tell(CHANGED, self.seat)

    def _fits_two(self) -> bool:
        table = self.referee.table
        pile = self._first + self.stop
        return self.stop < PILES and table.landing(pile, self._orders[0]) != table.landing(
            pile, self._orders[1]
        )

    def _find_open_stop(self) -> None:
        for _ in range(_STOPS):
            if self._open():
                return
            self.stop = (self.stop + 1) % _STOPS

    def _open(self) -> bool:
        if self.stop < PILES:
            return self.referee.table.size[self._first + self.stop] > 0
        if self.stop == ASK_TIE:
            return self._phases.may_tie()
        return self._phases.may_discard(self.seat)
