"""Two buttons, one for each centre pile: NEXT, the upper, for CENTRE, and ACTION for CENTRE + 1.

A press plays the first card that fits its pile, or else stacks a pair, or else is a miss. Either slaps.
A discard is a slow press: down for SLOW_MS, and up again before it becomes a hold. So no tapping, however
early or eager, discards. Holding the upper button pauses, and holding the lower asks for a tie.

A wrong press that may yet become one of those is reported as DROPPED, and as a MISS once it hasn't.
"""

from spit.play import const
from spit.play.keys import NEXT
from spit.play.referee import BEATEN, CHANGED, DROPPED, LIVE, MISS, NO_NEWS, Referee
from spit.play.seats import Seat
from spit.rules.cards import CENTRE, DISCARD, NO_STACK, PILES, RANK_BIT, move_of

SLOW_MS = const(400)
_TAP_MS = const(150)  # a longer press holds the spit back
_FREE_GUESSES = const(2)
_UNTRIED = const(-1)  # in place of a press's news


class OnePressSeat(Seat):
    one_press = True
    USUAL_HELP = (b"Pick a centre pile", b"Hold top: pause")
    _SLAP_HELP = (b"Press a button", b"to slap")
    _TIE_HELP = (b"Slow tap: discard", b"Hold lower: tie")
    _DISCARD_HELP = (b"No card fits?", b"Slow tap: discard")
    _LET_GO_HELP = (b"Let go now", b"to discard")

    def __init__(self, referee: Referee, seat: int) -> None:
        super().__init__(referee, seat)
        self._key = NEXT  # of the last press that made no move
        self._down_ms = 0
        self._owed = NO_NEWS  # what that press comes to if it ends as a tap
        self._could_discard = self._slow = False
        self._guesses = 0  # wrong presses of this round that a pause has excused

    def press(self, key: int, held: int) -> None:
        referee = self.referee
        if self._owed:
            self._close(key != self._key and held >> self._key & 1 > 0)
        if referee.phase > LIVE:
            self._slap_unless_beaten(CENTRE + NEXT - key)
        elif self._guesses >= _FREE_GUESSES and key == NEXT and self._free_to_play():
            # Or a player could guess, and pause whenever the guess was wrong. From now on a play is a tap.
            self._open(key, _UNTRIED)
        elif not self._play(NEXT - key):
            self._refuse(key, key == NEXT)

    def tap(self, key: int) -> None:
        if key != self._key:
            return
        self.tick()
        if self._slow:
            self._close(False)
            self.referee.early_slaps.forgive(self.seat)
            self.referee.attempt(move_of(self.seat, DISCARD, NEXT - key ^ self.seat))
        else:
            self._close(True)

    def hold(self, key: int) -> bool:
        if key == NEXT:
            self._guesses += self._owed == MISS
        elif self._owed and self.referee.may_tie():
            self.referee.ask_tie(self.seat)
        self._close(key != NEXT and not self.referee.may_tie())
        return key == NEXT

    def tick(self) -> None:
        if not self._could_discard:
            return
        referee = self.referee
        down_ms = referee.now_ms - self._down_ms
        if referee.paused or referee.spat_ms > self._down_ms or not referee.may_discard(self.seat):
            self._could_discard = False
            if down_ms >= _TAP_MS:
                self._owed = DROPPED  # it was probably meant for the discard
        elif down_ms >= _TAP_MS:
            referee.linger(_TAP_MS)
        if self._slow != (self._could_discard and down_ms >= SLOW_MS):
            self._slow = not self._slow
            referee.report(CHANGED, self.seat)

    def help(self) -> "tuple[bytes, bytes] | None":
        return self._LET_GO_HELP if self._slow else Seat.help(self)

    def _free_to_play(self) -> bool:
        return self.referee.phase == LIVE and not self.referee.lockouts.reason[self.seat]

    def _play(self, side: int) -> bool:
        top = self.referee.table.top
        wanted = self.referee.table.fits[top[CENTRE + side]]
        pile = self._first
        while not wanted & RANK_BIT[top[pile]]:
            pile += 1
            if pile == self._first + PILES:
                return False
        side ^= self.seat  # now whether it is the far one
        return not self.referee.lockouts.reason[self.seat] and self.referee.play(
            self.seat, pile, self._orders[side]
        )

    def _refuse(self, key: int, may_pause: bool) -> None:
        referee = self.referee
        news = referee.judge(self.seat, CENTRE + NEXT - key)
        if news == BEATEN:
            referee.answer(news, self.seat)
        elif not (self._free_to_play() and self._stack_a_pair()):
            referee.slap(self.seat)
            self._open(key, news)
            if news == MISS and not (may_pause or self._could_discard):
                self._close(True)
            else:
                referee.answer(DROPPED, self.seat)

    def _stack_a_pair(self) -> bool:
        table = self.referee.table
        pile = self._first
        while pile < self._first + PILES:
            if table.twin(pile) != NO_STACK and table.landing(pile, self._orders[0]) == NO_STACK:
                return self.referee.play(self.seat, pile, self._orders[0])
            pile += 1
        return False

    def _open(self, key: int, owed: int) -> None:
        referee = self.referee
        self._key = key
        self._down_ms = referee.now_ms
        self._owed = owed
        self._could_discard = referee.may_discard(self.seat) and not referee.lockouts.reason[self.seat]

    def _close(self, pay: bool) -> None:
        referee = self.referee
        owed = self._owed
        self._owed = NO_NEWS
        self._could_discard = self._slow = False
        if not pay or referee.phase > LIVE:
            return
        if owed == _UNTRIED and not self._play(NEXT - self._key):
            self._refuse(self._key, False)
            self._close(True)
        elif owed == MISS:
            referee.answer(MISS, self.seat)
        referee.advance(referee.now_ms)  # another press may follow at once
