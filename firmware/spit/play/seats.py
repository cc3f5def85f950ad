"""From a person's gestures to their moves."""

from spit.play import const
from spit.play.keys import ACTION, is_in
from spit.play.phases import LIVE, SLAPPING
from spit.play.referee import GRACE_MS, Referee
from spit.play.report import BEATEN, CHANGED
from spit.rules.cards import CENTRE, DISCARD, NO_STACK, PILES, move_of

TIE_PILE = const(2)  # Its button asks for a tie.
SLAP_PILE = const(0)  # Where piles are slapped, its button slaps the first, and ACTION the second.
_PILE_KEYS = (1 << PILES) - 1
# A press that comes sooner than this after the last card was meant for the pile, not as a slap.
_REFLEX_MS = const(200)

# What a seat can have help about.
NO_HELP = const(0)
USUAL_HELP = const(1)
SLAP_HELP = const(2)
TIE_HELP = const(3)
DISCARD_HELP = const(4)
FAR_HELP = const(5)
DISCARD_CHOSEN_HELP = const(6)


class Seat:
    """Each subclass is a scheme. This class makes no moves, and stands at the computer's end."""

    one_press = False

    def __init__(self, referee: Referee, seat: int) -> None:
        self.referee = referee
        self.seat = seat
        self._clock = referee.clock
        self._phases = referee.phases
        self._first = seat * PILES
        self._orders = referee.table.order[seat]

    def press(self, key: int, held: int) -> None:
        """`held` is the set of the seat's keys that are down, with one bit for each."""

    def tap(self, key: int) -> None:
        """The key came up soon, with no other pressed meanwhile."""

    def hold(self, key: int) -> bool:
        """The key has been down for a second, alone. True if that asks for a pause."""
        return key >= ACTION

    def tick(self) -> None:
        """Time has passed. This comes often while a key is down."""

    def help(self) -> int:
        """Returns the topic of the special gesture that is on offer now, or NO_HELP."""
        if self._phases.phase == SLAPPING:
            return SLAP_HELP
        if self._phases.may_tie():
            return TIE_HELP
        return DISCARD_HELP if self._phases.may_discard(self.seat) else NO_HELP

    def _slap_unless_beaten(self, stack: int, centre: int) -> None:
        """For a button that plays from or on `stack` and slaps `centre`, once the last card is down."""
        referee = self.referee
        too_soon = self._phases.phase != SLAPPING or self._clock.now_ms - self._phases.out_ms < _REFLEX_MS
        if too_soon and referee.judge(self.seat, stack) == BEATEN:
            referee.answer(BEATEN, self.seat)
        else:
            referee.slap(self.seat, centre)


class PileSeat(Seat):
    """A button for each pile, and ACTION."""

    def __init__(self, referee: Referee, seat: int) -> None:
        super().__init__(referee, seat)
        self._action_ms = -1  # when ACTION went down, unless that was in a lock-out
        self._action_pending = False  # noted as an early slap, unless it leads to a move
        self.slapped = NO_STACK  # Once fingers have set this, only ACTION slaps, and on that centre pile.

    def press(self, key: int, held: int) -> None:
        referee = self.referee
        if referee.one_hand and held & _PILE_KEYS & ~(1 << key):
            referee.drop(self.seat, NO_STACK if key == ACTION else self._first + key)
        elif key == ACTION:
            self._action_ms = -1 if referee.lockouts.reason[self.seat] else self._clock.now_ms
            self._action_pending = self._phases.phase <= LIVE
            referee.slap(self.seat, CENTRE + 1 if self.slapped == NO_STACK else self.slapped)
            referee.report.tell(CHANGED, self.seat)
        elif held and is_in(held, ACTION):
            self._far(DISCARD if self._phases.may_discard(self.seat) else key)
        elif key == TIE_PILE and self._phases.phase != LIVE and self._phases.may_tie():
            self._ask_tie_unless_beaten()
        elif key == SLAP_PILE and self.slapped == NO_STACK and self._phases.piles_are_slapped():
            self._play_or_slap()
        else:
            referee.play(self.seat, self._first + key, self._orders[0])
            self._action_pending = False

    def tap(self, key: int) -> None:
        referee = self.referee
        if key != ACTION or not self._action_pending:
            return
        self._action_pending = False
        # A tap that began in a lock-out, or in a countdown that has since ended, is dropped.
        if referee.table.game.draw_pile and self._action_ms >= max(self._phases.countdown.spat_ms, 0):
            if referee.attempt(move_of(self.seat, DISCARD)):
                self._phases.slap_race.forgive(self.seat)
        else:
            referee.drop(self.seat)

    def hold(self, key: int) -> bool:
        self._action_pending = False
        return key == ACTION

    def help(self) -> int:
        holding = self._action_pending and self._phases.phase == LIVE
        return Seat.help(self) or (FAR_HELP if holding else NO_HELP)

    def _play_or_slap(self) -> None:
        referee = self.referee
        pile = self._first + SLAP_PILE
        self._action_pending = False
        if self._phases.phase > LIVE:
            self._slap_unless_beaten(pile, CENTRE)
        elif not referee.play(self.seat, pile, self._orders[0]) and referee.report.news != BEATEN:
            referee.slap(self.seat)  # It is early, so drumming on this button wins no race.

    def _ask_tie_unless_beaten(self) -> None:
        referee = self.referee
        if (
            referee.judge(self.seat, self._first + TIE_PILE) == BEATEN
            and referee.late_ms[self.seat] <= GRACE_MS
        ):
            referee.answer(BEATEN, self.seat)
        else:
            referee.ask_tie(self.seat)

    def _far(self, what: int) -> None:
        if self.referee.attempt(move_of(self.seat, what, 1)) and self._action_pending:
            self._action_pending = False
            self._phases.slap_race.forgive(self.seat)
