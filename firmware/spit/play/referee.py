"""One round in real time. Times are milliseconds since the deal, and they stand still in a pause."""

from spit.play import const
from spit.play.computer import AFTER_A_SPIT, AFTER_ITS_OWN, AFTER_THE_OTHERS, NEVER_MS, Computer
from spit.play.history import History
from spit.play.lockouts import FREE, Lockouts
from spit.play.slap import RACE_MS, EarlySlaps, worth_a_race
from spit.rules.cards import (
    DRAW,
    LEFT,
    NO_CARD,
    NO_MOVE,
    NO_STACK,
    NOBODY,
    PENALTY_CARD,
    PILES,
    RIGHT,
    SPIT,
    TIE,
    far_of,
    move_of,
    seat_of,
    what_of,
)
from spit.rules.shuffle import Generator
from spit.rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

READY_MS = const(900)  # before the opening countdown
BEAT_MS = 500
_LONGEST_COUNTDOWN_MS = const(4000)  # however long somebody lingers over a discard or a tie
_ANSWER_MS = const(2500)  # to agree to a tie
GRACE_MS = const(400)
HINT_MS = const(8000)
IDLE_MS = const(30000)
_OUTPACED_MS = const(2000)  # of each chance that a computer takes away, this much is not idling

# Phases.
COUNTDOWN = const(0)
LIVE = const(1)
SLAPPING = const(2)
OVER = const(3)

# What the referee reports, as it happens and with the seat that it concerns.
NO_NEWS = const(0)
CHANGED = const(1)
PLAYED = const(2)  # a play, a stacking move or a discard: see the table's source, target and covered
MISS = const(3)  # see `refused` and `late_ms`
BEAT = const(4)
SPAT = const(5)
WENT_OUT = const(6)
DROPPED = const(7)  # a press that could do nothing, and costs nothing: see `refused`
BEATEN = const(8)  # the other player got there first: see `refused` and `late_ms`
PENALTY = const(9)  # follows a MISS: the table's target got a card

# In place of a time in `late_ms`.
NO_RACE = const(-1)
BY_THE_COIN = const(-2)

_PENALISED = const(3)  # in place of a seat that has moved


def ignore(news: int, seat: int) -> None:
    pass


class Referee:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.coin = Generator()
        self.lockouts = Lockouts()
        self.history = History(table)
        self.recaps = self.history.recaps
        self.refused = bytearray(2)  # the stack that each seat's last MISS, BEATEN or DROPPED was about
        self.late_ms = [NO_RACE, NO_RACE]  # by how much it lost the pile, with a MISS or BEATEN
        self.early_slaps = EarlySlaps()
        self.movable = bytearray(2)  # a pile that each seat could move, or NO_STACK
        self.tie_asked = [False, False]
        self.use_plain_rules()

    def use_plain_rules(self) -> None:
        """Two people, with lock-outs and no handicap or house rule, and nobody to report to."""
        self.report: Callable[[int, int], None] = ignore
        self.slap_rule = self.one_hand = False
        self.computers: tuple[Computer, ...] = ()
        self.lockouts.enabled[:] = [True, True]
        self.lockouts.handicap_ms[:] = [0, 0]

    def start_match(self) -> None:
        """Forget the misses that have made lock-outs longer."""
        self.lockouts.start_match()

    def start_round(self, parent: Generator) -> None:
        """Take charge of the table as it lies. The coin and the computers branch from `parent`."""
        self.coin.branch(parent, 1)
        for computer in self.computers:
            computer.generator.branch(parent, 2 + computer.seat)
            computer.due_ms = NEVER_MS
        self.lockouts.clear()
        self.history.start_round()
        self.early_slaps.start_round()
        self.now_ms = self.due_ms = self.opened_ms = self.out_ms = self.idle_from_ms = self._settled_ms = 0
        self.spat_ms = -NEVER_MS // 2
        self.tossed_after = NEVER_MS  # the move that the coin was tossed after, until its presses are through
        self.slapper = self._mover = NOBODY
        self.refused[LEFT] = self.refused[RIGHT] = self.movable[LEFT] = self.movable[RIGHT] = NO_STACK
        self.held_back_ms = 0  # no spit comes before it
        self.paused = self._persons_turn = False
        self.phase = LIVE
        self._settle(NOBODY)

    def toss(self) -> int:
        """The seat that goes first among presses too close to tell apart, which must follow at once."""
        if not self.computers:
            self.tossed_after = self.history.moves + (self._mover < NOBODY)
        return self.coin.below(2)

    def advance(self, now_ms: int) -> None:
        """Run every timer that is due by `now_ms`, each at its own time."""
        while self.due_ms <= now_ms and not self.paused:
            self.now_ms = self.due_ms
            if self._mover == NOBODY:
                self._run_timer()
            else:
                self._follow_move(self._mover)
            self.due_ms = self._next_due_ms()
        if not self.paused:
            self.now_ms = now_ms

    def touch(self, now_ms: int) -> None:
        """A person pressed something at `now_ms`. Call it before acting on the press."""
        self.advance(now_ms)
        self.idle_from_ms = self.now_ms

    def play(self, seat: int, pile: int, order: bytes) -> bool:
        """Play or stack from a layout pile, unless paused. True if it was done, and else it is answered."""
        if self.phase <= LIVE and not self.lockouts.reason[seat] and self.table.play(pile, order):
            self.report(PLAYED, seat)
            self._mover = seat  # the rest waits for the next advance()
            self.due_ms = self.now_ms
            return True
        self.answer(self.judge(seat, pile), seat)
        return False

    def attempt(self, move: int) -> bool:
        """Make a player's play, stacking move or discard, or else answer it. True if it was made."""
        seat = seat_of(move)
        order = self.table.order[seat][far_of(move)]
        if self.paused:
            return False
        if what_of(move) < PILES:
            return self.play(seat, seat * PILES + what_of(move), order)
        if self.phase > LIVE or self.lockouts.reason[seat]:
            self.drop(seat, order[0])
        elif self.table.apply(move):
            self._moved(seat)
            return True
        else:
            self.refused[seat] = order[0]
            self.late_ms[seat] = NO_RACE
            self.answer(MISS if self.phase == LIVE else DROPPED, seat)
        return False

    def judge(self, seat: int, stack: int) -> int:
        """MISS, BEATEN or DROPPED, for a press that can't play from that layout pile or on that centre."""
        self.refused[seat] = stack
        self.late_ms[seat] = NO_RACE
        if self.lockouts.reason[seat] or not self.table.size[stack]:
            return DROPPED
        move = self.history.spoiler(seat, stack, self.now_ms)
        excused = self.phase != LIVE or (move and self.now_ms - self.history.ms_of(move) <= GRACE_MS)
        if move and self.history.seat_of(move) != seat:
            self._lose_race(seat, move)
            return BEATEN if excused else MISS
        return DROPPED if excused else MISS

    def answer(self, news: int, seat: int) -> None:
        """Report what `judge` found, and punish a miss."""
        if news != MISS:
            self.report(news, seat)
            return
        self.recaps[seat].misses += 1
        self.lockouts.miss(seat, self.now_ms)
        self.due_ms = self.now_ms
        self.report(MISS, seat)
        fined = self.lockouts.enabled[seat] and self.recaps[seat].misses > 1
        if fined and self.table.apply(move_of(seat, PENALTY_CARD)):
            self._mover = _PENALISED
            self.report(PENALTY, seat)

    def drop(self, seat: int, stack: int = NO_STACK) -> None:
        self.refused[seat] = stack
        self.report(DROPPED, seat)

    def may_discard(self, seat: int) -> bool:
        table = self.table
        return self.movable[seat] == NO_STACK and self.phase <= LIVE and table.size[DRAW] > 0 and table.full()

    def may_tie(self) -> bool:
        return self.phase == COUNTDOWN and self.table.full()

    def linger(self, length_ms: int) -> None:
        """Somebody is on their way to a discard or a tie, so hold the spit back for a moment."""
        if self.may_tie():
            until_ms = min(self.now_ms + length_ms, self._settled_ms + _LONGEST_COUNTDOWN_MS)
            self.held_back_ms = max(self.held_back_ms, until_ms)

    def ask_tie(self, seat: int) -> None:
        if self.paused or self.lockouts.reason[seat] or self.tie_asked[seat] or not self.may_tie():
            self.drop(seat)
            return
        self.tie_asked[seat] = True
        self.held_back_ms = max(self.held_back_ms, self.now_ms + _ANSWER_MS)
        self.report(CHANGED, seat)
        self.due_ms = self.now_ms
        if self.tie_asked[1 - seat]:
            self.table.apply(TIE)
            self._end(OVER)
        for computer in self.computers:
            if computer.due_ms == NEVER_MS:
                computer.react_by_reflex(self.now_ms)

    def slap(self, seat: int) -> None:
        """A fresh press of the slap button, in the race or before it."""
        if self.phase <= LIVE:
            self.early_slaps.note(seat, self.now_ms)
        elif self.phase == SLAPPING and not self.early_slaps.forfeited[seat]:
            self.slapper = seat
            self.phase = OVER
        else:
            self.drop(seat)

    def pause(self) -> None:
        self.paused = self.phase <= LIVE

    def resume(self) -> None:
        self.paused = False
        self.idle_from_ms = self.due_ms = self.now_ms

    def _lose_race(self, seat: int, move: int) -> None:
        late_ms = self.now_ms - self.history.ms_of(move)
        self.late_ms[seat] = BY_THE_COIN if move > self.tossed_after and not late_ms else late_ms
        self.history.count_race(seat, move)

    def _moved(self, seat: int) -> None:
        self.report(PLAYED, seat)
        self._mover = seat
        self.due_ms = self.now_ms

    def _follow_move(self, seat: int) -> None:
        self._mover = NOBODY
        if seat == _PENALISED:
            self.history.note_draw()
        else:
            self.history.note(seat, self.now_ms)
            self.lockouts.moved(seat, self.now_ms)
        self._settle(seat)

    def _settle(self, mover: int) -> None:
        """Work out what follows from the table's last change, which is NOBODY's for a deal or a spit."""
        table = self.table
        movable = self.movable
        excused_ms = self.now_ms - self._settled_ms
        if self._persons_turn:
            excused_ms = min(excused_ms, _OUTPACED_MS) if self.computers else 0
        self.idle_from_ms = min(self.idle_from_ms + excused_ms, self.now_ms)
        self._settled_ms = self.now_ms
        self.tie_asked[LEFT] = self.tie_asked[RIGHT] = False
        self.count = 0
        if self.computers:
            self._alert_computers(mover)
        movable[LEFT] = table.movable_pile(LEFT)
        movable[RIGHT] = table.movable_pile(RIGHT)
        if mover != _PENALISED or self.phase != LIVE:  # or missing would put the hint off
            self.hinting = False
            self._phase_ms = self.now_ms + HINT_MS
        self._persons_turn = False
        if not (table.layout_size[LEFT] and table.layout_size[RIGHT]):
            self._go_out()
        elif movable[LEFT] != NO_STACK or movable[RIGHT] != NO_STACK:
            self.phase = LIVE
            self._persons_turn = not self.computers or (
                len(self.computers) == 1 and movable[1 - self.computers[0].seat] != NO_STACK
            )
        elif table.has_spit_cards():
            self._start_countdown()
        else:
            self._end(OVER)

    def _alert_computers(self, mover: int) -> None:
        for index in range(len(self.computers)):
            computer = self.computers[index]
            if mover == NOBODY:
                computer.react(self.now_ms, AFTER_A_SPIT)
            elif mover == computer.seat:
                computer.react(self.now_ms, AFTER_ITS_OWN)
            elif self.table.covered != NO_CARD or self.phase != LIVE:
                computer.interrupt(self.now_ms, self.movable[computer.seat])
            else:
                computer.forget_plan()

    def _start_countdown(self) -> None:
        self.phase = COUNTDOWN
        self.held_back_ms = 0
        # With a draw pile the hands are small and often stuck, so hurry unless a move has led to a choice.
        self._beat_ms = BEAT_MS
        if self.table.game.draw_pile:
            choice = self.spat_ms != self.now_ms and self.table.full()
            self._beat_ms = BEAT_MS * 4 // 5 if choice else BEAT_MS // 2
        for computer in self.computers:
            computer.due_ms = NEVER_MS
        if self.table.opened():
            self._beat()
        else:
            self._phase_ms = self.now_ms + READY_MS

    def _beat(self) -> None:
        if self.count < 3:
            self.count += 1
            self._phase_ms = self.now_ms + self._beat_ms
            self.report(BEAT, NOBODY)
        elif self.held_back_ms > self.now_ms:
            self._phase_ms = self.held_back_ms
        else:
            if not self.table.opened():
                self.opened_ms = self.now_ms
            self.spat_ms = self.now_ms
            self.table.apply(SPIT)
            self.report(SPAT, NOBODY)
            self.history.note(NOBODY, self.now_ms)
            self._settle(NOBODY)

    def _go_out(self) -> None:
        self.out_ms = self.now_ms
        self.lockouts.clear()
        self._end(SLAPPING if self.slap_rule and worth_a_race(self.table) else OVER)
        self._phase_ms = self.now_ms + RACE_MS
        self.early_slaps.judge(self.table.gone_out(), self.now_ms)
        for computer in self.computers:
            computer.react_by_reflex(self.now_ms)
        self.report(WENT_OUT, self.table.gone_out())

    def _end(self, phase: int) -> None:
        self.phase = phase
        while self.history.tally():
            pass

    def _next_due_ms(self) -> int:
        if self._mover != NOBODY:
            return self.now_ms
        if self.phase == OVER:
            return NEVER_MS
        due_ms = min(self._phase_ms, self.idle_from_ms + IDLE_MS) if self._persons_turn else self._phase_ms
        for seat in range(2):
            if self.lockouts.reason[seat]:
                due_ms = min(due_ms, self.lockouts.until_ms[seat])
        for seat in range(len(self.computers)):
            due_ms = min(due_ms, self.computers[seat].due_ms)
        return due_ms

    def _run_timer(self) -> None:
        """Run one timer that is due now. A press may have put it off since, and then nothing happens."""
        for seat in range(2):
            if self.lockouts.reason[seat] and self.lockouts.until_ms[seat] <= self.now_ms:
                self.lockouts.reason[seat] = FREE
                self.report(CHANGED, seat)
        if self.phase == OVER:
            return
        if self._persons_turn and self.idle_from_ms + IDLE_MS <= self.now_ms:
            self.pause()
        elif self._phase_ms <= self.now_ms:
            self._end_of_wait()
        else:
            self._wake_a_computer()

    def _end_of_wait(self) -> None:
        if self.phase == COUNTDOWN:
            self._beat()
        elif self.phase == SLAPPING:
            self.phase = OVER
        elif not self.hinting:
            self.hinting = True
            self._phase_ms = self.now_ms + HINT_MS
            self.report(CHANGED, NOBODY)
        elif self.movable[LEFT] == NO_STACK or self.movable[RIGHT] == NO_STACK:
            seat = RIGHT if self.movable[LEFT] == NO_STACK else LEFT
            self.table.play(self.movable[seat], self.table.order[seat][0])
            self._moved(seat)
        else:
            self._phase_ms = NEVER_MS

    def _wake_a_computer(self) -> None:
        computers = self.computers
        if len(computers) == 2 and computers[0].due_ms == computers[1].due_ms == self.now_ms:
            self._computer_acts(computers[self.coin.below(2)])
            return
        for computer in computers:
            if computer.due_ms <= self.now_ms:
                self._computer_acts(computer)
                return

    def _computer_acts(self, computer: Computer) -> None:
        seat = computer.seat
        computer.due_ms = NEVER_MS
        if self.lockouts.reason[seat]:
            computer.due_ms = self.lockouts.until_ms[seat]
        elif self.phase == SLAPPING:
            self.slap(seat)
        elif self.phase == COUNTDOWN:
            if self.tie_asked[1 - seat] and computer.accepts_tie():
                self.ask_tie(seat)
        elif (move := computer.act()) != NO_MOVE and not self.attempt(move):
            computer.react(self.now_ms, AFTER_THE_OTHERS)
