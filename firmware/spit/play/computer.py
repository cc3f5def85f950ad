"""The computer player. It reads only what lies in sight, and computer_seats.py makes its moves."""

from spit.play import const
from spit.play.clock import NEVER_MS
from spit.rules.cards import CENTRE, DISCARD, NO_MOVE, NO_STACK, PILES, RANK_BIT, move_of
from spit.rules.shuffle import Generator
from spit.rules.table import Table

# How it chooses among its plays.
FIRST_SEEN = const(0)
RUNS = const(1)  # It takes the play that starts its longest run.
RUNS_AND_DENIAL = const(2)  # It also avoids plays that let the other player in.

# What it is reacting to.
AFTER_THE_OTHERS = const(0)
AFTER_ITS_OWN = const(1)
AFTER_A_SPIT = const(2)

_QUICKEST_MS = const(220)  # No person reacts sooner.
_TOO_LATE_MS = const(150)  # A finger that is this near its button can't be stopped.
_PACE_MS_A_CARD_MISJUDGED = const(700)


class Habits:
    def __init__(
        self,
        chooses: int,
        time_percent: int = 100,
        after_its_own_percent: int = 0,
        after_a_spit_percent: int = 0,
        hesitates_percent: int = 0,
        slips_percent: int = 0,
        blocks_at_cards: int = 1,
    ) -> None:
        """Its time for a move is a share of its pace. That is `time_percent`, unless the case has its own."""
        self.chooses = chooses
        self.percent_after = (
            time_percent,
            after_its_own_percent or time_percent,
            after_a_spit_percent or time_percent,
        )
        self.hesitates_percent = hesitates_percent  # These moves take twice as long.
        self.slips_percent = slips_percent  # These go to a wrong card.
        self.blocks_at_cards = blocks_at_cards  # It discards what a player with this many or fewer needs.


class Computer:
    def __init__(self, table: Table, seat: int, pace_ms: int, habits: Habits) -> None:
        self.table = table
        self.seat = seat
        self.pace_ms = pace_ms
        self.habits = habits
        self.gives_way_ms = 0  # With this it is gentle: it leaves the person so long for a card first.
        self.generator = Generator()
        self.due_ms = NEVER_MS
        self._first_pile = 0
        self._reaching_for = NO_STACK
        self.forget_plan()

    def wait_until(self, due_ms: int) -> None:
        self.due_ms = due_ms

    def react(self, now_ms: int, cause: int = AFTER_THE_OTHERS) -> None:
        """Start afresh on the next move, which takes 50% to 150% of its usual time."""
        # One random word gives the time, the hesitation and the first pile, because a press may be waiting.
        word = self.generator.word()
        time_ms = self.pace_ms * self.habits.percent_after[cause] // 100 * (50 + word % 101) // 100
        time_ms = max(time_ms, _QUICKEST_MS)
        if word // 656 < self.habits.hesitates_percent:
            time_ms *= 2
        self.due_ms = now_ms + time_ms
        self._first_pile = word % PILES
        self._reaching_for = NO_STACK
        self.forget_plan()

    def interrupt(self, now_ms: int, pile: int) -> None:
        """The opponent has changed the centre, when it could have played `pile`."""
        if pile == NO_STACK or self.due_ms - now_ms > _TOO_LATE_MS:
            self.react(now_ms)
        elif self._reaching_for == NO_STACK:
            self._reaching_for = pile

    def act(self) -> int:
        """The move that it makes now, which may be a wrong one, or NO_MOVE."""
        if self._reaching_for != NO_STACK:
            return move_of(self.seat, self._reaching_for % PILES)
        move = self.choose()
        if move == NO_MOVE:
            return self._block()
        if self.generator.below(100) < self.habits.slips_percent:
            pile = self.table.first_showing(self.seat * PILES, ~self._ranks_wanted(CENTRE, CENTRE))
            if pile != NO_STACK:
                return move_of(self.seat, pile % PILES)
        return move

    def react_by_reflex(self, now_ms: int) -> None:
        """A slap, or the answer to a tie, needs no search."""
        self.due_ms = now_ms + 200 + self.pace_ms // 4 + self.generator.below(self.pace_ms // 6 + 1)

    def pile_to_slap(self) -> int:
        """Returns the centre pile that looks smaller to it. The slower it is, the worse it judges."""
        worst = 2 + self.pace_ms // _PACE_MS_A_CARD_MISJUDGED
        larger_by = self.table.size[CENTRE + self.seat] - self.table.size[CENTRE + 1 - self.seat]
        larger_by += self.generator.below(2 * worst + 1) - worst
        return CENTRE + (1 - self.seat if larger_by > 0 else self.seat)

    def accepts_tie(self) -> bool:
        return self.table.layout_size[self.seat] >= self.table.layout_size[1 - self.seat]

    def forget_plan(self) -> None:
        self._moves_seen = 0
        self._best_move = NO_MOVE
        self._best_score = -1

    def think(self) -> bool:
        """Weigh one more move, so that a press never waits for a whole plan. False once all are weighed."""
        ways = 2 if self.habits.chooses == RUNS_AND_DENIAL else 1  # near, and far
        if self._moves_seen == ways * PILES:
            return False
        self._weigh((self._first_pile + self._moves_seen // ways) % PILES, self._moves_seen % ways)
        self._moves_seen += 1
        return True

    def choose(self) -> int:
        while self.think():
            pass
        return self._best_move

    def _block(self) -> int:
        table = self.table
        if table.layout_size[1 - self.seat] <= self.habits.blocks_at_cards and table.can_discard(self.seat):
            for far in range(2):
                wanted = table.fits[table.top[table.order[self.seat][far][0]]]
                if table.first_showing((1 - self.seat) * PILES, wanted) != NO_STACK:
                    return move_of(self.seat, DISCARD, far)
        return NO_MOVE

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
        if self.habits.chooses == FIRST_SEEN:
            return 1
        score = 2 * PILES + 3 * self._run(pile, 0)
        if self.habits.chooses == RUNS_AND_DENIAL:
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
