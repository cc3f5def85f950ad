"""From a person's gestures to their moves."""

from spit.play.keys import ACTION
from spit.play.referee import LIVE, Referee
from spit.rules.cards import DISCARD, PILES, move_of

TIE_PILE = 2  # the pile whose button asks for a tie
_PILE_KEYS = (1 << PILES) - 1


class Seat:
    """As it stands it moves nothing, as befits the buttons of a seat that the computer has taken."""

    def __init__(self, referee: Referee, seat: int) -> None:
        self.referee = referee
        self.seat = seat
        self._action_pending = False  # noted as an early slap, unless it leads to a move

    def press(self, key: int, held: int) -> None:
        """`held` is the set of the seat's keys that are down, with one bit for each."""

    def tap(self, key: int) -> None:
        """The key came up soon, with no other pressed meanwhile."""

    def follow_table(self) -> None:
        """The table has changed."""

    def _slap(self) -> None:
        self._action_pending = self.referee.phase <= LIVE
        self.referee.slap(self.seat)

    def _attempt(self, what: int, far: int) -> None:
        if self.referee.attempt(move_of(self.seat, what, far)) and self._action_pending:
            self._action_pending = False
            self.referee.early_slaps.forgive(self.seat)


class PileSeat(Seat):
    """A button for each pile, and ACTION."""

    def __init__(self, referee: Referee, seat: int) -> None:
        super().__init__(referee, seat)
        self._action_ms = -1  # when ACTION went down, unless that was in a lock-out

    def press(self, key: int, held: int) -> None:
        referee = self.referee
        if referee.one_hand and held & _PILE_KEYS & ~(1 << key):
            return
        if key == ACTION:
            self._action_ms = -1 if referee.lockouts.reason[self.seat] else referee.now_ms
            self._slap()
        elif held >> ACTION & 1:
            self._attempt(DISCARD if referee.may_discard(self.seat) else key, 1)
        elif key == TIE_PILE and referee.may_tie():
            if not referee.lockouts.beaten(self.seat * PILES + key, referee.now_ms):
                referee.ask_tie(self.seat)
        else:
            self._action_pending = False
            self._attempt(key, 0)

    def tap(self, key: int) -> None:
        referee = self.referee
        # A tap that began in a lock-out, or in a countdown that has since ended, is dropped.
        in_time = self._action_ms >= max(referee.spat_ms, 0)
        if key == ACTION and self._action_pending and in_time and referee.table.game.draw_pile:
            self._attempt(DISCARD, 0)
