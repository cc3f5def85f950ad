"""What a round's moves add up to for each player.

A reaction runs from when a card came to fit, or from the player's own last move, to its play. The next card
of a run that lay in sight is no reaction. A run is plays with no spit or opponent's play between. A stray
press is one that made no move and lost no race.
"""

from spit.play import const
from spit.play.history import KEPT, History
from spit.play.phases import HINT_MS
from spit.rules.cards import CENTRE, NO_CARD, NOBODY

_REACTIONS_KEPT = const(24)
WHISKER_MS = const(20)
_LUCK_MS = const(150)  # Nobody reacts sooner, so such a press was already on its way.
# A play that comes sooner than this after a stray press may be luck, so it is never the quickest.
_CALM_MS = const(2000)
_GUESS_MS = const(700)  # A move that comes sooner than this after a stray press is only the next guess.


class Recap:
    def __init__(self) -> None:
        self._reactions_ms = [0] * _REACTIONS_KEPT
        self.clear()

    def clear(self) -> None:
        self.quickest_ms = self.races_won = self.races_lost = self.longest_run = self.misses = 0
        self.plays = self._reactions = self.strays = 0
        self.moves = 0  # the plays and stacking moves that were neither luck nor a guess
        self.won_by_a_whisker = False
        self.strayed_ms = -_CALM_MS

    def add_reaction(self, reaction_ms: int, calm: bool = True) -> None:
        if _LUCK_MS <= reaction_ms < HINT_MS:
            self._reactions_ms[self._reactions % _REACTIONS_KEPT] = reaction_ms
            self._reactions += 1
            if calm and not 0 < self.quickest_ms < reaction_ms:
                self.quickest_ms = reaction_ms

    def usual_ms(self) -> int:
        """Returns the median reaction, or 0 for none. This allocates, so ask after the round."""
        times_ms = sorted(self._reactions_ms[: self._reactions])
        return times_ms[len(times_ms) // 2] if times_ms else 0


class Recaps:
    """Moves are added from the history in idle moments, so that no press waits for that."""

    def __init__(self, history: History) -> None:
        self._history = history
        self.of = (Recap(), Recap())  # by seat

    def start_round(self) -> None:
        self._moves_added = self._run = 0
        self._runner = NOBODY
        self._landed_ms = [0, 0, 0]  # by centre pile
        self._moved_ms = [0, 0]
        self._lost_to_move = [0, 0]
        for recap in self.of:
            recap.clear()

    def count_miss(self, seat: int) -> None:
        self.of[seat].misses += 1

    def count_stray_press(self, seat: int, now_ms: int) -> None:
        self.of[seat].strayed_ms = now_ms
        self.of[seat].strays += 1

    def note_hint(self, seat: int, now_ms: int) -> None:
        """The move that follows is not the player's own, so it counts as no more than a guess."""
        self.of[seat].strayed_ms = now_ms

    def count_move(self, seat: int, now_ms: int) -> None:
        """The history has just taken it."""
        looked_ms = now_ms - self._history.ms_of(self._history.moves - 1)
        if looked_ms >= _LUCK_MS and now_ms - self.of[seat].strayed_ms >= _GUESS_MS:
            self.of[seat].moves += 1

    def count_race(self, loser: int, move: int, late_ms: int) -> None:
        """A race counts once, however often the loser presses."""
        if self._lost_to_move[loser] != move:
            self._lost_to_move[loser] = move
            self.of[loser].races_lost += 1
            self.of[1 - loser].races_won += 1
            if late_ms < WHISKER_MS:
                self.of[1 - loser].won_by_a_whisker = True

    def keep_up(self) -> None:
        """Call it before the history takes a move, which overwrites its oldest."""
        if self._history.moves - self._moves_added > KEPT - 2:
            self.add_a_move()

    def finish(self) -> None:
        while self.add_a_move():
            pass

    def add_a_move(self) -> bool:
        """Returns False if there was none left to add."""
        history = self._history
        if self._moves_added == history.moves:
            return False
        self._moves_added += 1
        at = self._moves_added % KEPT
        if history.seat[at] == NOBODY:
            self._runner = NOBODY
            self._landed_ms[0] = self._landed_ms[1] = self._landed_ms[2] = history.time_ms[at]
            return True
        if history.target[at] >= CENTRE:
            self._add_a_play(history.seat[at], at)
        if history.covered[at] != NO_CARD:
            self._landed_ms[max(history.source[at], history.target[at]) - CENTRE] = history.time_ms[at]
        self._moved_ms[history.seat[at]] = history.time_ms[at]
        return True

    def _add_a_play(self, seat: int, at: int) -> None:
        history = self._history
        if self._runner != seat:
            self._runner = seat
            self._run = 0
        if not self._run or history.source[at] == history.source[at - 1]:
            self._add_a_reaction(seat, history.target[at] - CENTRE, history.time_ms[at])
        self._run += 1
        self.of[seat].plays += 1
        self.of[seat].longest_run = max(self.of[seat].longest_run, self._run)

    def _add_a_reaction(self, seat: int, centre: int, played_ms: int) -> None:
        self.of[seat].add_reaction(
            played_ms - max(self._landed_ms[centre], self._moved_ms[seat]),
            played_ms - self.of[seat].strayed_ms >= _CALM_MS,
        )
