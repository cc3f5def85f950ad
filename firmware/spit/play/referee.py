"""Judges what a player tries to do: makes the move, or else says what kind of wrong press it was."""

from spit.play import const
from spit.play.clock import NEVER_MS, Clock
from spit.play.history import History
from spit.play.lockouts import Lockouts
from spit.play.phases import LIVE, SLAPPING, Phases
from spit.play.recap import Recaps
from spit.play.report import (
    ASKED_A_TIE,
    BEATEN,
    BY_THE_COIN,
    DROPPED,
    MISS,
    NO_NEWS,
    NO_RACE,
    PENALTY,
    PLAYED,
    Report,
)
from spit.rules.cards import NO_STACK, NOBODY, PENALTY_CARD, PILES, far_of, move_of, seat_of, what_of
from spit.rules.shuffle import Generator
from spit.rules.table import Table

GRACE_MS = const(400)  # A press this soon after its play was taken away is no miss.


class Referee:
    """A move is reported at once. What follows from it waits for play/timers.py, so its cards show sooner."""

    def __init__(self, table: Table, clock: Clock, phases: Phases, report: Report) -> None:
        self.table = table
        self.clock = clock
        self.phases = phases
        self.report = report
        self.lockouts = Lockouts()
        self._lock_reasons = self.lockouts.reason  # A played card waits for this, so it is kept at hand.
        self.history = History(table)
        self.recaps = Recaps(self.history)
        self.coin = Generator()
        # By seat: what `judge` last found.
        self._stack = bytearray(2)
        self.late_ms = [NO_RACE, NO_RACE]

    def start_round(self, parent: Generator, one_hand: bool) -> None:
        self.coin.branch(parent, 1)
        self.one_hand = one_hand
        self.history.start_round()
        self.recaps.start_round()
        self._unfollowed_news = NO_NEWS
        self.mover = NOBODY  # the seat that the unfollowed news is about
        self.forget_toss()

    def toss(self, between_people: bool) -> int:
        """Returns the seat that goes first among presses too close to tell apart. They follow at once."""
        if between_people:
            self._tossed_after_move = self.history.moves + (self._unfollowed_news == PLAYED)
        return self.coin.below(2)

    def forget_toss(self) -> None:
        self._tossed_after_move = NEVER_MS

    def play(self, seat: int, pile: int, order: bytes) -> bool:
        """Play or stack from a layout pile, outside a pause. Returns False if that was refused."""
        if self.phases.phase <= LIVE and not self._lock_reasons[seat] and self.table.play(pile, order):
            self.report.tell(PLAYED, seat)
            self._leave_for_the_timers(PLAYED, seat)
            return True
        self.answer(self.judge(seat, pile), seat)
        return False

    def attempt(self, move: int) -> bool:
        """Make a player's play, stacking move or discard. Returns False if that was refused."""
        seat = seat_of(move)
        order = self.table.order[seat][far_of(move)]
        if self.clock.paused:
            return False
        if what_of(move) < PILES:
            return self.play(seat, seat * PILES + what_of(move), order)
        if self.phases.phase > LIVE or self.lockouts.reason[seat]:
            self.drop(seat, order[0])
        elif self.table.apply(move):
            self._announce(PLAYED, seat)
            return True
        else:
            self.answer(self.judge(seat, order[0]), seat)
        return False

    def play_the_hint(self, seat: int) -> None:
        self.recaps.note_hint(seat, self.clock.now_ms)
        self.table.play(self.phases.movable[seat], self.table.order[seat][0])
        self._announce(PLAYED, seat)

    def judge(self, seat: int, stack: int) -> int:
        """Returns MISS, BEATEN or DROPPED for a press that can't play from that pile, or on that centre."""
        self._stack[seat] = stack
        self.late_ms[seat] = NO_RACE
        if self.lockouts.reason[seat] or (not self.table.size[stack] and self.lockouts.gets_grace(seat)):
            return DROPPED
        move = self.history.move_that_spoilt(seat, stack, self.clock.now_ms)
        excused = self.phases.phase != LIVE or (move and self._in_grace(seat, move))
        if move and self.history.seat_of(move) != seat:
            self._lose_race(seat, move)
            return BEATEN if excused else MISS
        return DROPPED if excused else MISS

    def answer(self, news: int, seat: int) -> None:
        """Report what `judge` found. A miss brings a lock-out, and from the second on a penalty card."""
        if news != BEATEN:
            self.recaps.count_stray_press(seat, self.clock.now_ms)
        if news == MISS:
            self.recaps.count_miss(seat)
            self.lockouts.miss(seat, self.clock.now_ms)
            self.clock.recheck()
        self.refuse(news, seat)
        penalised = news == MISS and self.lockouts.enabled[seat] and self.recaps.of[seat].misses > 1
        if penalised and self.table.apply(move_of(seat, PENALTY_CARD)):
            self._announce(PENALTY, seat)

    def refuse(self, news: int, seat: int) -> None:
        """Report it, and count nothing."""
        self.report.tell_of_a_refusal(news, seat, self._stack[seat], self.late_ms[seat])

    def drop(self, seat: int, stack: int = NO_STACK) -> None:
        self._stack[seat] = stack
        self.answer(DROPPED, seat)

    def ask_tie(self, seat: int) -> None:
        phases = self.phases
        unable = self.clock.paused or self.lockouts.reason[seat] or not phases.may_tie()
        if unable or phases.countdown.tie_asked[seat]:
            self.drop(seat)
        else:
            phases.ask_tie(seat)
            self._announce(ASKED_A_TIE, seat)

    def slap(self, seat: int, centre: int = NO_STACK) -> None:
        """The button that slaps that pile was pressed, in the race or before it."""
        phases = self.phases
        if phases.phase <= LIVE:
            phases.slap_race.note_early_slap(seat, self.clock.now_ms)
        elif phases.phase == SLAPPING and not phases.slap_race.forfeited[seat]:
            phases.end_with_a_slap(seat, centre)
        else:
            self.drop(seat)

    def take_unfollowed_news(self) -> int:
        """Returns PLAYED, PENALTY or ASKED_A_TIE once, and otherwise NO_NEWS. It concerns `mover`."""
        news = self._unfollowed_news
        self._unfollowed_news = NO_NEWS
        return news

    def _announce(self, news: int, seat: int) -> None:
        self.report.tell(news, seat)
        self._leave_for_the_timers(news, seat)

    def _leave_for_the_timers(self, news: int, seat: int) -> None:
        self._unfollowed_news = news
        self.mover = seat
        self.clock.recheck()

    def _in_grace(self, seat: int, move: int) -> bool:
        return self.clock.now_ms - self.history.ms_of(move) <= GRACE_MS and self.lockouts.gets_grace(seat)

    def _lose_race(self, seat: int, move: int) -> None:
        late_ms = self.clock.now_ms - self.history.ms_of(move)
        self.late_ms[seat] = BY_THE_COIN if move > self._tossed_after_move and not late_ms else late_ms
        self.recaps.count_race(seat, move, late_ms)
