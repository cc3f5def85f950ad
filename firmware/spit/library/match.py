"""A match from a seed: its deals, its score and its winner."""

import copy
import random
from typing import Self

from spit.library.notation import SIDES, Side, read_rules, read_side
from spit.library.position import IllegalMoveError, Position
from spit.play.slap import worth_a_race
from spit.rules import match
from spit.rules.cards import CENTRE, NO_STACK, NOBODY
from spit.rules.games import game_of
from spit.rules.table import Table

_SEEDS = range(2**48)  # The shuffle takes 48 bits.
_LENGTHS = range(1, 101)


class Match:
    def __init__(self, rules: str = "classic", *, seed: int | None = None, length: int | None = None) -> None:
        """`rules` is a record's line: "quick three". `length` is the points to win, or Classic's rounds."""
        flags = read_rules(rules)
        self._seed = random.choice(_SEEDS) if seed is None else _checked("seed", seed, _SEEDS)
        usual_length = 1 if game_of(flags).on_points else 0
        self._match = match.Match()
        self._match.start(
            self._seed, flags, usual_length if length is None else _checked("length", length, _LENGTHS)
        )
        self._deal()

    def __repr__(self) -> str:
        left, right = map(self.score, SIDES)
        return f"<{self._match.table.game.title} from seed {self._seed}: left {left}, right {right}>"

    @property
    def seed(self) -> int:
        return self._seed

    @property
    def position(self) -> Position:
        """The round that is being played, or the last one of a finished match."""
        return self._position

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(copy.deepcopy(vars(self)))
        return twin

    __copy__ = copy

    def score(self, side: Side) -> int:
        """The side's points, or in Classic the cards that it held after the last pick-up."""
        seat = read_side(side)
        return self._match.points[seat] if self._match.table.game.on_points else self._match.held(seat)

    def winner(self) -> Side | None:
        return None if self._match.winner == NOBODY else SIDES[self._match.winner]

    def finish_round(self, slapper: Side | None = None, pile: int | None = None) -> None:
        """Score the round, and deal the next unless the match is won.

        With the Slap rule, `slapper` was first. In Classic they take centre pile `pile`, or else the smaller.
        """
        if self.winner():
            raise IllegalMoveError(f"the match is over: {self.winner()} has won.")
        if not self._position.is_over():
            raise IllegalMoveError("the round is not over.")
        if slapper is None and pile is None:
            self._match.finish_round()
        else:
            self._finish_with_a_slap(slapper, pile)
        if not self.winner():
            self._deal()

    def _finish_with_a_slap(self, slapper: Side | None, pile: int | None) -> None:
        if slapper is None:
            raise ValueError("a slapped pile needs its slapper.")
        table = self._match.table
        seat = read_side(slapper)
        slapped = NO_STACK if pile is None else CENTRE + _checked("pile", pile, range(table.centres))
        if table.gone_out() == NOBODY:
            raise IllegalMoveError("there is no slap: nobody went out.")
        if not worth_a_race(table):
            raise IllegalMoveError("there is no slap: a centre pile is empty.")
        self._match.finish_round(seat, slapped)

    def _deal(self) -> None:
        self._match.table = Table()  # The caller may still hold the last round's position.
        self._match.deal()
        self._position = Position(self._match.table)


def _checked(name: str, number: int, allowed: range) -> int:
    if type(number) is not int or number not in allowed:
        raise ValueError(f"{name} must be a whole number from {allowed[0]} to {allowed[-1]}, not {number!r}.")
    return number
