"""A round's latest moves, which say who lost a pile to whom."""

from spit.play import const
from spit.rules.cards import CENTRE, NO_CARD, NO_STACK, NOBODY, PILES, RANK_BIT
from spit.rules.table import Table

_LATEST_MS = const(999)  # A press up to this late is still put down to a lost race.
KEPT = const(8)
ANY_CENTRE = NO_STACK


class History:
    """Moves are numbered from 1, because two of them can share a millisecond. A spit is NOBODY's move."""

    def __init__(self, table: Table) -> None:
        self._table = table
        # These go by a move's number % KEPT.
        self.time_ms = [0] * KEPT
        self.seat = bytearray(KEPT)
        self.source = bytearray(KEPT)
        self.target = bytearray(KEPT)
        self.covered = bytearray(KEPT)

    def start_round(self) -> None:
        self.moves = 0
        self._contested = 0  # the latest discard that both players could have made
        self._shown_by = [0] * (2 * PILES)  # by layout pile: the move that brought its top card up

    def note(self, seat: int, now_ms: int) -> None:
        """The table has just seen that seat's play, stacking move or discard, or else a spit."""
        table = self._table
        self.moves += 1
        at = self.moves % KEPT
        self.time_ms[at] = now_ms
        self.seat[at] = seat
        self.source[at] = table.source
        self.target[at] = table.target
        if seat == NOBODY:
            self.covered[at] = NO_CARD
            return
        self.covered[at] = table.covered
        if table.source < CENTRE:
            self._shown_by[table.source] = self.moves
        else:
            self.note_draw()

    def note_contested(self) -> None:
        self._contested = self.moves

    def note_draw(self) -> None:
        if self._table.size[self._table.target] == 1:
            self._shown_by[self._table.target] = self.moves

    def ms_of(self, move: int) -> int:
        return self.time_ms[move % KEPT]

    def seat_of(self, move: int) -> int:
        return self.seat[move % KEPT]

    def centre_of(self, move: int) -> int:
        """Returns the pile that a play or a discard changed."""
        return max(self.source[move % KEPT], self.target[move % KEPT])

    def move_that_spoilt(self, seat: int, stack: int, now_ms: int) -> int:
        """Returns the latest move that took away the seat's discard, or its play at that stack, or 0."""
        move = self.moves
        while move > max(0, self.moves - KEPT) and now_ms - self.time_ms[move % KEPT] <= _LATEST_MS:
            if move == self._contested or self._spoilt(seat * PILES, stack, move):
                return move
            move -= 1
        return 0

    def _spoilt(self, first_pile: int, stack: int, move: int) -> bool:
        if stack < CENTRE:
            return self._fitted(stack, move)
        if stack == ANY_CENTRE or stack == self.centre_of(move):
            for pile in range(first_pile, first_pile + PILES):
                if self._fitted(pile, move):
                    return True
        return False

    def _fitted(self, pile: int, move: int) -> bool:
        fits = self._table.fits[self.covered[move % KEPT]]
        return self._shown_by[pile] < move and fits & RANK_BIT[self._table.top[pile]] > 0
