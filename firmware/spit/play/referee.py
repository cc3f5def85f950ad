"""One round in real time. Times are milliseconds since the deal, and they stand still in a pause."""

from spit.play.computer import NEVER_MS, Computer
from spit.play.lockouts import FREE, Lockouts
from spit.play.slap import RACE_MS, EarlySlaps, worth_a_race
from spit.rules.cards import (
    DISCARD,
    DRAW,
    LEFT,
    NO_CARD,
    NO_MOVE,
    NO_STACK,
    NOBODY,
    PILES,
    RIGHT,
    SEAT_OF,
    SPIT,
    TIE,
    WHAT_OF,
    move_of,
)
from spit.rules.shuffle import Generator
from spit.rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

READY_MS = 900  # before the opening countdown
BEAT_MS = 500
OFFER_BEAT_MS = 1000  # while a discard or a tie is possible
HINT_MS = 8000
IDLE_MS = 30000

# Phases.
COUNTDOWN = 0
LIVE = 1
SLAPPING = 2
OVER = 3

# What the referee reports, as it happens and with the seat that it concerns.
NO_NEWS = 0
CHANGED = 1
PLAYED = 2
MISS = 3
BEAT = 4
SPAT = 5
WENT_OUT = 6


def ignore(news: int, seat: int) -> None:
    pass


class Referee:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.coin = Generator()
        self.lockouts = Lockouts(table)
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

    def start_round(self, parent: Generator) -> None:
        """Take charge of the table as it lies. The coin and the computers branch from `parent`."""
        self.coin.branch(parent, 1)
        for computer in self.computers:
            computer.generator.branch(parent, 2 + computer.seat)
            computer.due_ms = NEVER_MS
        self.lockouts.start_round()
        self.early_slaps.start_round()
        self.now_ms = self.due_ms = self.opened_ms = self.out_ms = self._pressed_ms = 0
        self.spat_ms = -NEVER_MS // 2
        self.slapper = NOBODY
        self.paused = False
        self.phase = LIVE
        self._centre_changed = True
        self._mover = NOBODY
        self._settle()

    def toss(self) -> int:
        """The seat that goes first among presses too close to tell apart."""
        return self.coin.below(2)

    def advance(self, now_ms: int) -> None:
        """Run every timer that is due by `now_ms`, each at its own time."""
        while self.due_ms <= now_ms and not self.paused:
            self.now_ms = self.due_ms
            if self._unsettled:
                self.lockouts.moved(self._mover, self.now_ms)
                self._settle()
            else:
                self._run_timer()
            self.due_ms = self._next_due_ms()
        if not self.paused:
            self.now_ms = now_ms

    def touch(self, now_ms: int) -> None:
        """A person pressed something at `now_ms`. Call it before acting on the press."""
        self.advance(now_ms)
        self._pressed_ms = self.now_ms

    def attempt(self, move: int) -> bool:
        """Make a player's move, punish it or drop it. True if it was made."""
        seat = SEAT_OF[move]
        if self.paused or self.phase > LIVE or self.lockouts.reason[seat]:
            return False
        if self.table.apply(move):
            self._moved(seat)
            return True
        if self.phase == LIVE and not self._excused(seat, WHAT_OF[move]):
            self.lockouts.miss(seat, self.now_ms)
            self.report(MISS, seat)
            self.due_ms = self.now_ms
        return False

    def may_discard(self, seat: int) -> bool:
        table = self.table
        return self.movable[seat] == NO_STACK and self.phase <= LIVE and table.size[DRAW] > 0 and table.full()

    def may_tie(self) -> bool:
        return self.phase == COUNTDOWN and self.table.full()

    def ask_tie(self, seat: int) -> None:
        if self.paused or self.lockouts.reason[seat] or not self.may_tie():
            return
        self.tie_asked[seat] = True
        self.report(CHANGED, seat)
        self.due_ms = self.now_ms
        if self.tie_asked[1 - seat]:
            self.table.apply(TIE)
            self.phase = OVER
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

    def pause(self) -> None:
        self.paused = self.phase <= LIVE

    def resume(self) -> None:
        self.paused = False
        self._pressed_ms = self.due_ms = self.now_ms
        for computer in self.computers:
            computer.react(self.now_ms)

    def _excused(self, seat: int, what: int) -> bool:
        pile = seat * PILES + what
        return what != DISCARD and (not self.table.size[pile] or self.lockouts.beaten(pile, self.now_ms))

    def _moved(self, seat: int) -> None:
        # The rest waits for the next advance(), so that the card can be drawn first.
        self._mover = seat
        self._centre_changed = self.table.covered != NO_CARD
        self._unsettled = True
        self.due_ms = self.now_ms
        self.report(PLAYED, seat)

    def _settle(self) -> None:
        """Work out what follows from the table's last change."""
        table = self.table
        self._unsettled = self.hinting = False
        self.tie_asked[LEFT] = self.tie_asked[RIGHT] = False
        self.movable[LEFT] = table.movable_pile(LEFT)
        self.movable[RIGHT] = table.movable_pile(RIGHT)
        self.count = 0
        if table.gone_out() != NOBODY:
            self._go_out()
        elif self.movable[LEFT] != NO_STACK or self.movable[RIGHT] != NO_STACK:
            self.phase = LIVE
            self._phase_ms = self.now_ms + HINT_MS
            self._alert_computers()
        elif table.has_spit_cards():
            self._start_countdown()
        else:
            self.phase = OVER

    def _alert_computers(self) -> None:
        for computer in self.computers:
            if self._centre_changed or computer.seat == self._mover:
                computer.react(self.now_ms)
            else:
                computer.forget_plan()

    def _start_countdown(self) -> None:
        self.phase = COUNTDOWN
        for computer in self.computers:
            computer.due_ms = NEVER_MS
        if self.table.opened():
            self._beat()
        else:
            self._phase_ms = self.now_ms + READY_MS

    def _beat(self) -> None:
        if self.count < 3:
            self.count += 1
            self._phase_ms = self.now_ms + (OFFER_BEAT_MS if self.table.full() else BEAT_MS)
            self.report(BEAT, NOBODY)
            return
        if not self.table.opened():
            self.opened_ms = self.now_ms
        self.spat_ms = self.now_ms
        self.table.apply(SPIT)
        self._centre_changed = True
        self.report(SPAT, NOBODY)
        self._settle()

    def _go_out(self) -> None:
        self.out_ms = self.now_ms
        self.lockouts.clear()
        self.report(WENT_OUT, self.table.gone_out())
        self.phase = SLAPPING if self.slap_rule and worth_a_race(self.table) else OVER
        self._phase_ms = self.now_ms + RACE_MS
        self.early_slaps.judge(self.table.gone_out(), self.now_ms)
        for computer in self.computers:
            computer.react_by_reflex(self.now_ms)

    def _next_due_ms(self) -> int:
        if self._unsettled:
            return self.now_ms
        if self.phase == OVER:
            return NEVER_MS
        due_ms = self._phase_ms if self.phase == SLAPPING else min(self._phase_ms, self._pressed_ms + IDLE_MS)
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
        if self.phase <= LIVE and self._pressed_ms + IDLE_MS <= self.now_ms:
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
            self.table.apply(move_of(seat, self.movable[seat] % PILES))
            self._moved(seat)
        else:
            self._phase_ms = NEVER_MS

    def _wake_a_computer(self) -> None:
        computers = self.computers
        if len(computers) == 2 and computers[0].due_ms == computers[1].due_ms == self.now_ms:
            self._computer_acts(computers[self.toss()])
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
        elif (move := computer.choose()) != NO_MOVE:
            self.attempt(move)
