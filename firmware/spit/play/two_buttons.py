"""The two schemes for a seat with two buttons: NEXT, the upper, and ACTION, the lower.

They differ only in which card a press plays. A press that finds none stacks a pair, or else is a miss.
For a slap or a discard, the upper button stands for the first centre pile and the lower for the last.
A discard is both buttons, with that pile's first. So no single press, however early or slow, discards.
Holding the upper button pauses, and holding the lower asks for a tie.

A wrong press may be the start of a discard or a hold. It is reported as DROPPED at first, and as a MISS when
it comes up without having become one.
"""

from spit.play import const
from spit.play.history import ANY_CENTRE
from spit.play.keys import NEXT, is_in
from spit.play.phases import LIVE
from spit.play.referee import Referee
from spit.play.report import BEATEN, CHANGED, DROPPED, MISS, NO_NEWS
from spit.play.seats import DISCARD_CHOSEN_HELP, Seat
from spit.rules.cards import CENTRE, DISCARD, NO_STACK, PILES, RANK_BIT, move_of

_TAP_MS = const(150)  # A longer press holds the spit back, and shows how to discard.
_FREE_GUESSES = const(2)
_UNTRIED = const(-1)  # in place of a press's news
# By centre pile: an order that tries no other.
_ONLY = {centre: bytes((centre, centre)) for centre in range(CENTRE, CENTRE + 3)}


def _centre_of(key: int) -> int:
    return CENTRE if key == NEXT else CENTRE + 1


class _TwoButtonSeat(Seat):
    def __init__(self, referee: Referee, seat: int) -> None:
        super().__init__(referee, seat)
        self._table = referee.table
        self._near = CENTRE + seat
        self._lock_reasons = referee.lockouts.reason
        self._key = NEXT  # of the last press that made no move
        self._down_ms = 0
        self._verdict_if_tapped = NO_NEWS  # the news that the press comes to
        self._could_discard = self._slow = False
        self._guesses = 0  # wrong presses of this round that a pause has excused

    def press(self, key: int, held: int) -> None:
        if self._verdict_if_tapped:
            both = key != self._key and is_in(held, self._key)
            self.tick()
            if both and self._could_discard:
                self._discard()
                return
            self._close(both)
        if self._phases.phase > LIVE:
            self._slap_unless_beaten(self._aim(key), _centre_of(key))
        elif self._guesses >= _FREE_GUESSES and key == NEXT and self._free_to_play():
            # From now on a play is a tap, so that nobody can guess and then pause when the guess is wrong.
            self._open(key, _UNTRIED)
        elif not self._play(key):
            self._refuse(key, key == NEXT)

    def tap(self, key: int) -> None:
        if key == self._key:
            self.tick()
            self._close(True)

    def hold(self, key: int) -> bool:
        if key == NEXT:
            self._guesses += self._verdict_if_tapped == MISS
        elif self._verdict_if_tapped and self._phases.may_tie():
            self.referee.ask_tie(self.seat)
        self._close(key != NEXT and not self._phases.may_tie())
        return key == NEXT

    def tick(self) -> None:
        if not self._could_discard:
            return
        referee = self.referee
        down_ms = self._clock.now_ms - self._down_ms
        if (
            self._clock.paused
            or self._phases.countdown.spat_ms > self._down_ms
            or not self._phases.may_discard(self.seat)
        ):
            self._could_discard = False
            if down_ms >= _TAP_MS:
                self._verdict_if_tapped = DROPPED  # It was probably meant for the discard.
        elif down_ms >= _TAP_MS:
            self._phases.hold_the_spit(_TAP_MS)
        if self._slow != (self._could_discard and down_ms >= _TAP_MS):
            self._slow = not self._slow
            referee.report.tell(CHANGED, self.seat)

    def help(self) -> int:
        return DISCARD_CHOSEN_HELP if self._slow else Seat.help(self)

    def _play(self, key: int) -> bool:
        """Returns False, having done nothing, if there is no card for that key or the seat is locked out."""
        raise NotImplementedError

    def _aim(self, key: int) -> int:
        """Returns the centre pile that a press was for, when it has played nothing."""
        return _centre_of(key)

    def _discard(self) -> None:
        self._close(False)
        self._phases.slap_race.forgive(self.seat)
        far = _centre_of(self._key) != self._near
        self.referee.attempt(move_of(self.seat, DISCARD, far))

    def _free_to_play(self) -> bool:
        return self._phases.phase == LIVE and not self._lock_reasons[self.seat]

    def _refuse(self, key: int, may_pause: bool) -> None:
        referee = self.referee
        news = referee.judge(self.seat, self._aim(key))
        if news == BEATEN:
            referee.answer(news, self.seat)
        elif not (self._free_to_play() and self._stack_a_pair()):
            referee.slap(self.seat)
            self._open(key, news)
            if news == MISS and not (may_pause or self._could_discard):
                self._close(True)
            else:
                referee.refuse(DROPPED, self.seat)  # It is counted if it comes up as a tap.

    def _stack_a_pair(self) -> bool:
        table = self.referee.table
        pile = self._first
        while pile < self._first + PILES:
            if table.twin(pile) != NO_STACK and table.landing(pile, self._orders[0]) == NO_STACK:
                return self.referee.play(self.seat, pile, self._orders[0])
            pile += 1
        return False

    def _open(self, key: int, verdict: int) -> None:
        referee = self.referee
        self._key = key
        self._down_ms = self._clock.now_ms
        self._verdict_if_tapped = verdict
        self._could_discard = self._phases.may_discard(self.seat) and not referee.lockouts.reason[self.seat]

    def _close(self, as_a_tap: bool) -> None:
        referee = self.referee
        verdict = self._verdict_if_tapped
        self._verdict_if_tapped = NO_NEWS
        self._could_discard = self._slow = False
        if not as_a_tap or self._phases.phase > LIVE:
            return
        if verdict == _UNTRIED and not self._play(self._key):
            self._refuse(self._key, False)
            self._close(True)
        elif verdict == MISS:
            referee.answer(MISS, self.seat)
        elif verdict == DROPPED:
            referee.recaps.count_stray_press(self.seat, self._clock.now_ms)
        self._clock.advance(self._clock.now_ms)  # Another press may follow at once.


class OnePressSeat(_TwoButtonSeat):
    """Each button has a centre pile, and plays the first card that fits it."""

    one_press = True

    def _play(self, key: int) -> bool:
        order = _ONLY[_centre_of(key)]
        top = self._table.top
        wanted = self._table.fits[top[order[0]]]
        pile = self._first
        while not wanted & RANK_BIT[top[pile]]:
            pile += 1
            if not pile % PILES:
                return False
        if self._lock_reasons[self.seat]:
            return False
        return self.referee.play(self.seat, pile, order)


class HigherLowerSeat(_TwoButtonSeat):
    """The upper button plays a card that is one higher, and the lower button one that is one lower.

    The centre piles are tried from near to far.
    """

    def _play(self, key: int) -> bool:
        if self._lock_reasons[self.seat]:
            return False
        order = self._orders[0]
        return (
            self._play_on(_ONLY[order[0]], key)
            or self._play_on(_ONLY[order[1]], key)
            or self._play_on(_ONLY[order[-1]], key)
        )

    def _play_on(self, order: bytes, key: int) -> bool:
        top = self._table.top
        wanted = RANK_BIT[top[order[0]]]
        # A shift by 12 joins the King and the Ace, and `fits` knows whether the rules do.
        wanted = wanted << 1 | wanted >> 12 if key == NEXT else wanted >> 1 | wanted << 12
        wanted &= self._table.fits[top[order[0]]]
        pile = self._first
        while not wanted & RANK_BIT[top[pile]]:
            pile += 1
            if not pile % PILES:
                return False
        return self.referee.play(self.seat, pile, order)

    def _aim(self, key: int) -> int:
        """It is the pile that has just been lost, or else the nearest that has a card."""
        history = self.referee.history
        move = history.move_that_spoilt(self.seat, ANY_CENTRE, self._clock.now_ms)
        if move:
            return history.centre_of(move)
        order = self._orders[0]
        return order[0] if self._table.size[order[0]] else order[1]
