"""A round's latest moves: who lost a pile to whom, and what that adds up to for each player."""

from spit.play import const
from spit.rules.cards import CENTRE, NO_CARD, NOBODY, PILES, RANK_BIT
from spit.rules.table import Table

LATEST_MS = const(999)  # the longest that a press is still put down to a lost race
_KEPT = const(8)
_REACTIONS = const(24)
_LUCK_MS = const(150)  # nobody reacts sooner, so the press was already on its way
_HINTED_MS = const(8000)


class Recap:
    """One player's round.

    A reaction runs from when a card came to fit, or from the player's own last move, to its play. The next
    card of a run that lay in sight is no reaction. A run is plays with no spit or opponent's play between.
    """

    def __init__(self) -> None:
        self._reactions_ms = [0] * _REACTIONS
        self.clear()

    def clear(self) -> None:
        self.quickest_ms = self.races_won = self.races_lost = self.longest_run = self.misses = 0
        self.moved_ms = self.lost_to = self._reactions = 0

    def react(self, reaction_ms: int) -> None:
        if _LUCK_MS <= reaction_ms < _HINTED_MS:
            self._reactions_ms[self._reactions % _REACTIONS] = reaction_ms
            self._reactions += 1
            if not 0 < self.quickest_ms < reaction_ms:
                self.quickest_ms = reaction_ms

    def typical_ms(self) -> int:
        """The median reaction, or 0 for none. This allocates, so ask after the round."""
        times_ms = sorted(self._reactions_ms[: self._reactions])
        return times_ms[len(times_ms) // 2] if times_ms else 0


class History:
    """Moves are numbered from 1, because two of them can share a millisecond. A spit is NOBODY's move."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.recaps = (Recap(), Recap())
        self._ms = [0] * _KEPT
        self._seat = bytearray(_KEPT)
        self._source = bytearray(_KEPT)
        self._target = bytearray(_KEPT)
        self._covered = bytearray(_KEPT)
        self.start_round()

    def start_round(self) -> None:
        self.moves = self._tallied = self._run = 0
        self._runner = NOBODY
        self._shown_by = [0] * (2 * PILES)
        self._landed_ms = [0, 0, 0]
        for recap in self.recaps:
            recap.clear()

    def note(self, seat: int, now_ms: int) -> None:
        """The table has just seen that seat's play, stacking move or discard, or else a spit."""
        table = self._table
        if self.moves - self._tallied > _KEPT - 2:
            self.tally()
        self.moves += 1
        at = self.moves % _KEPT
        self._ms[at] = now_ms
        self._seat[at] = seat
        self._source[at] = table.source
        self._target[at] = table.target
        if seat == NOBODY:
            self._covered[at] = NO_CARD
            return
        self._covered[at] = table.covered
        if table.source < CENTRE:
            self._shown_by[table.source] = self.moves
        else:
            self.note_draw()

    def note_draw(self) -> None:
        if self._table.size[self._table.target] == 1:
            self._shown_by[self._table.target] = self.moves

    def ms_of(self, move: int) -> int:
        return self._ms[move % _KEPT]

    def seat_of(self, move: int) -> int:
        return self._seat[move % _KEPT]

    def spoiler(self, seat: int, stack: int, now_ms: int) -> int:
        """The latest move, or 0, that took away a play of the seat's from or onto that stack."""
        move = self.moves
        while move > max(0, self.moves - _KEPT) and now_ms - self._ms[move % _KEPT] <= LATEST_MS:
            if self._spoilt(seat * PILES, stack, move):
                return move
            move -= 1
        return 0

    def count_race(self, loser: int, move: int) -> None:
        """Once, however often the loser presses."""
        if self.recaps[loser].lost_to != move:
            self.recaps[loser].lost_to = move
            self.recaps[loser].races_lost += 1
            self.recaps[1 - loser].races_won += 1

    def tally(self) -> bool:
        """Add one more move to the recaps, which can wait for an idle moment. False if none is left."""
        if self._tallied == self.moves:
            return False
        self._tallied += 1
        at = self._tallied % _KEPT
        if self._seat[at] == NOBODY:
            self._runner = NOBODY
            self._landed_ms[0] = self._landed_ms[1] = self._landed_ms[2] = self._ms[at]
            return True
        recap = self.recaps[self._seat[at]]
        if self._target[at] >= CENTRE:
            self._tally_play(recap, at)
        if self._covered[at] != NO_CARD:
            self._landed_ms[max(self._source[at], self._target[at]) - CENTRE] = self._ms[at]
        recap.moved_ms = self._ms[at]
        return True

    def _tally_play(self, recap: Recap, at: int) -> None:
        if self._runner != self._seat[at]:
            self._runner = self._seat[at]
            self._run = 0
        if not self._run or self._source[at] == self._source[at - 1]:
            since_ms = max(self._landed_ms[self._target[at] - CENTRE], recap.moved_ms)
            recap.react(self._ms[at] - since_ms)
        self._run += 1
        recap.longest_run = max(recap.longest_run, self._run)

    def _spoilt(self, pile: int, stack: int, move: int) -> bool:
        """`pile` is the seat's first."""
        if stack < CENTRE:
            return self._fitted(stack, move)
        if stack == max(self._source[move % _KEPT], self._target[move % _KEPT]):
            for other in range(pile, pile + PILES):
                if self._fitted(other, move):
                    return True
        return False

    def _fitted(self, pile: int, move: int) -> bool:
        fits = self._table.fits[self._covered[move % _KEPT]]
        return self._shown_by[pile] < move and fits & RANK_BIT[self._table.top[pile]] > 0
