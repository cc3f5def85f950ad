"""The computer player. It reads the top cards and nothing else, and the referee makes its moves."""

from spit.rules.cards import CENTRE, NO_MOVE, NO_STACK, PILES, RANK_BIT, move_of
from spit.rules.shuffle import Generator
from spit.rules.table import Table

NEVER_MS = 0x3FFFFFFF

# How it chooses.
FIRST_SEEN = 0
RUNS = 1
RUNS_AND_DENIAL = 2

# Levels 1 to 5: the mean time for a move, and how it chooses.
LEVELS = (
    (3000, FIRST_SEEN),
    (2000, FIRST_SEEN),
    (1300, RUNS),
    (900, RUNS_AND_DENIAL),
    (600, RUNS_AND_DENIAL),
)


class Computer:
    def __init__(self, table: Table, seat: int, pace_ms: int, skill: int) -> None:
        self.table = table
        self.seat = seat
        self.pace_ms = pace_ms
        self.skill = skill
        self.generator = Generator()
        self.due_ms = NEVER_MS
        self._first_pile = 0
        self.forget_plan()

    def react(self, now_ms: int) -> None:
        """Start afresh on the next move, which takes 75% to 125% of the pace."""
        self.due_ms = now_ms + self.pace_ms * 3 // 4 + self.generator.below(self.pace_ms // 2 + 1)
        self._first_pile = self.generator.below(PILES)
        self.forget_plan()

    def react_by_reflex(self, now_ms: int) -> None:
        """A slap, or the answer to a tie, needs no search."""
        self.due_ms = now_ms + 200 + self.pace_ms // 4 + self.generator.below(self.pace_ms // 6 + 1)

    def accepts_tie(self) -> bool:
        return self.table.layout_size[self.seat] >= self.table.layout_size[1 - self.seat]

    def forget_plan(self) -> None:
        self._piles_seen = 0
        self._best_move = NO_MOVE
        self._best_score = -1

    def think(self) -> bool:
        """Weigh one more pile, so that a press never waits for a whole plan. False once all are weighed."""
        if self._piles_seen == PILES:
            return False
        pile = (self._first_pile + self._piles_seen) % PILES
        self._piles_seen += 1
        self._weigh(pile, 0)
        if self.skill == RUNS_AND_DENIAL:
            self._weigh(pile, 1)
        return True

    def choose(self) -> int:
        while self.think():
            pass
        return self._best_move

    def _weigh(self, pile: int, far: int) -> None:
        score = self._score(self.seat * PILES + pile, far)
        if score > self._best_score:
            self._best_score = score
            self._best_move = move_of(self.seat, pile, far)

    def _score(self, pile: int, far: int) -> int:
        """Below 0 for no move and 0 for stacking. A play gains by its run and loses by what it allows."""
        target = self.table.landing(pile, self.table.order[self.seat][far])
        if target == NO_STACK:
            return -1 if self.table.twin(pile) == NO_STACK else 0
        if self.skill == FIRST_SEEN:
            return 1
        score = 2 * PILES + 3 * self._run(pile, 0)
        if self.skill == RUNS_AND_DENIAL:
            score -= self._replies(pile, target) * 2
        return score

    def _run(self, pile: int, used: int) -> int:
        """The length of the longest run of showing cards from `pile`. `used` has a bit for each pile."""
        used |= 1 << pile
        fits = self.table.fits[self.table.top[pile]]
        longest = 0
        other = self.seat * PILES
        while other < self.seat * PILES + PILES:
            if fits & RANK_BIT[self.table.top[other]] and not used >> other & 1:
                fits ^= RANK_BIT[self.table.top[other]]  # a second card of that rank leads nowhere new
                longest = max(self._run(other, used), longest)
            other += 1
        return longest + 1

    def _ranks_wanted(self, pile: int, target: int) -> int:
        """The ranks that would fit the centre once `pile` is played on `target`."""
        wanted = 0
        stack = CENTRE
        while stack < CENTRE + 3:
            wanted |= self.table.fits[self.table.top[pile if stack == target else stack]]
            stack += 1
        return wanted

    def _replies(self, pile: int, target: int) -> int:
        """How many of the opponent's showing cards would fit then."""
        wanted = self._ranks_wanted(pile, target)
        replies = 0
        pile = (1 - self.seat) * PILES
        while pile < (2 - self.seat) * PILES:
            if wanted & RANK_BIT[self.table.top[pile]]:
                replies += 1
            pile += 1
        return replies
