"""From a person's gestures to their moves."""

from spit.play.keys import ACTION
from spit.play.referee import BEATEN, CHANGED, GRACE_MS, LIVE, SLAPPING, Referee
from spit.rules.cards import DISCARD, NO_STACK, PILES, move_of

TIE_PILE = 2  # the pile whose button asks for a tie
_PILE_KEYS = (1 << PILES) - 1
_REFLEX_MS = 200  # a press that comes sooner after the last card was meant for the pile, not as a slap


class Seat:
    """As it stands it moves nothing, as befits the buttons of a seat that the computer has taken."""

    one_press = False
    stop = -1  # of its cursor, if it has one
    far = 0
    USUAL_HELP = (b"", b"")
    _SLAP_HELP: "tuple[bytes, bytes] | None" = None
    _TIE_HELP: "tuple[bytes, bytes] | None" = None
    _DISCARD_HELP: "tuple[bytes, bytes] | None" = None

    def __init__(self, referee: Referee, seat: int) -> None:
        self.referee = referee
        self.seat = seat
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

    def follow_table(self) -> None:
        """The table has changed."""

    def help(self) -> "tuple[bytes, bytes] | None":
        """The special gesture that is on offer now, if any, as two lines of at most 18 characters."""
        referee = self.referee
        if referee.phase == SLAPPING:
            return self._SLAP_HELP
        if referee.may_tie():
            return self._TIE_HELP
        return self._DISCARD_HELP if referee.may_discard(self.seat) else None

    def _slap_unless_beaten(self, stack: int) -> None:
        """For a button that both plays and slaps, once the round's last card is down."""
        referee = self.referee
        too_soon = referee.phase != SLAPPING or referee.now_ms - referee.out_ms < _REFLEX_MS
        if too_soon and stack != NO_STACK and referee.judge(self.seat, stack) == BEATEN:
            referee.answer(BEATEN, self.seat)
        else:
            referee.slap(self.seat)


class PileSeat(Seat):
    """A button for each pile, and ACTION."""

    USUAL_HELP = (b"Play 1 up or down", b"Hold ACTION: pause")
    _SLAP_HELP = (b"Press ACTION", b"to slap")
    _TIE_HELP = (b"ACTION: discard", b"Middle key: tie")
    _DISCARD_HELP = (b"No card fits?", b"ACTION: discard")
    _FAR_HELP = (b"Add a card's key", b"for the far pile")

    def __init__(self, referee: Referee, seat: int) -> None:
        super().__init__(referee, seat)
        self._action_ms = -1  # when ACTION went down, unless that was in a lock-out
        self._action_pending = False  # noted as an early slap, unless it leads to a move

    def press(self, key: int, held: int) -> None:
        referee = self.referee
        if referee.one_hand and held & _PILE_KEYS & ~(1 << key):
            referee.drop(self.seat, NO_STACK if key == ACTION else self._first + key)
        elif key == ACTION:
            self._action_ms = -1 if referee.lockouts.reason[self.seat] else referee.now_ms
            self._action_pending = referee.phase <= LIVE
            referee.slap(self.seat)
            referee.report(CHANGED, self.seat)
        elif held >> ACTION & 1:
            self._far(DISCARD if referee.may_discard(self.seat) else key)
        elif key == TIE_PILE and referee.phase != LIVE and referee.may_tie():
            self._ask_tie_unless_beaten()
        else:
            referee.play(self.seat, self._first + key, self._orders[0])
            self._action_pending = False

    def tap(self, key: int) -> None:
        referee = self.referee
        if key != ACTION or not self._action_pending:
            return
        self._action_pending = False
        # A tap that began in a lock-out, or in a countdown that has since ended, is dropped.
        if referee.table.game.draw_pile and self._action_ms >= max(referee.spat_ms, 0):
            if referee.attempt(move_of(self.seat, DISCARD)):
                referee.early_slaps.forgive(self.seat)
        else:
            referee.drop(self.seat)

    def hold(self, key: int) -> bool:
        self._action_pending = False
        return key == ACTION

    def help(self) -> "tuple[bytes, bytes] | None":
        holding = self._action_pending and self.referee.phase == LIVE
        return Seat.help(self) or (self._FAR_HELP if holding else None)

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
            self.referee.early_slaps.forgive(self.seat)
