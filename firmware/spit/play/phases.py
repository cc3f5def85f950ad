"""Which phase a round is in, who can move, and when the phase ends by itself."""

from spit.play import const
from spit.play.clock import NEVER_MS, Clock
from spit.play.countdown import Countdown
from spit.play.report import CHANGED, WENT_OUT, Report
from spit.play.slap import RACE_MS, SlapRace, worth_a_race
from spit.rules.cards import DRAW, LEFT, NO_STACK, NOBODY, RIGHT, TIE
from spit.rules.table import Table

HINT_MS = const(8000)  # A hint shows after this long, and its card is played after as long again.

# The phases. Cards can be played up to LIVE.
COUNTDOWN = const(0)
LIVE = const(1)
SLAPPING = const(2)
OVER = const(3)


class Phases:
    def __init__(self, table: Table, clock: Clock, report: Report) -> None:
        self._table = table
        self._clock = clock
        self._report = report
        self.countdown = Countdown(table, clock, report)
        self.slap_race = SlapRace()
        self.movable = bytearray(2)  # by seat: a pile that it could move, or NO_STACK

    def start_round(self, slap_rule: bool, patient: bool, beat_ms: int) -> None:
        self._patient = patient
        self._slap_rule = slap_rule
        self.countdown.start_round(patient, beat_ms)
        self.slap_race.start_round()
        self.movable[LEFT] = self.movable[RIGHT] = NO_STACK
        self.out_ms = 0  # when somebody went out
        self.phase = LIVE

    def follow_table(self, after_a_penalty: bool) -> None:
        """The cards have changed."""
        table = self._table
        movable = self.movable
        self.countdown.cancel()
        movable[LEFT] = table.movable_pile(LEFT)
        movable[RIGHT] = table.movable_pile(RIGHT)
        if not after_a_penalty or self.phase != LIVE:  # A miss must not put the hint off.
            self.hinting = False
            self._due_ms = self._clock.now_ms + HINT_MS
        if not (table.layout_size[LEFT] and table.layout_size[RIGHT]):
            self._go_out()
        elif movable[LEFT] != NO_STACK or movable[RIGHT] != NO_STACK:
            self.phase = LIVE
        elif table.has_spit_cards():
            self.phase = COUNTDOWN
            self.countdown.start()
        else:
            self.phase = OVER

    def due_ms(self) -> int:
        return self.countdown.due_ms if self.phase == COUNTDOWN else self._due_ms

    def time_out(self) -> int:
        """Call it at `due_ms`, outside a countdown. Returns a seat whose hint is to be played, or NOBODY."""
        if self.phase == SLAPPING:
            self.phase = OVER
        elif not self.hinting:
            self.hinting = True
            self._due_ms = NEVER_MS if self._patient else self._clock.now_ms + HINT_MS
            self._report.tell(CHANGED, NOBODY)
        elif self.movable[LEFT] == NO_STACK:
            return RIGHT
        elif self.movable[RIGHT] == NO_STACK:
            return LEFT
        else:
            self._due_ms = NEVER_MS
        return NOBODY

    def piles_are_slapped(self) -> bool:
        """Whether a slap chooses a centre pile to pick up."""
        return self._slap_rule and not self._table.game.on_points

    def may_discard(self, seat: int) -> bool:
        table = self._table
        return self.movable[seat] == NO_STACK and self.phase <= LIVE and table.size[DRAW] > 0 and table.full()

    def may_tie(self) -> bool:
        return self.phase == COUNTDOWN and self._table.full()

    def hold_the_spit(self, length_ms: int) -> None:
        """Somebody is on the way to a discard or a tie."""
        if self.may_tie():
            self.countdown.hold_back(length_ms)

    def ask_tie(self, seat: int) -> None:
        self.countdown.ask_tie(seat)
        if self.countdown.tie_asked[1 - seat]:
            self._table.apply(TIE)
            self.phase = OVER

    def end_with_a_slap(self, seat: int, centre: int) -> None:
        self.slap_race.win(seat, centre)
        self.phase = OVER

    def _go_out(self) -> None:
        self.out_ms = self._clock.now_ms
        self.phase = SLAPPING if self._slap_rule and worth_a_race(self._table) else OVER
        self._due_ms = self.out_ms + RACE_MS
        self.slap_race.start(self._table.gone_out(), self.out_ms)
        self._report.tell(WENT_OUT, self._table.gone_out())
