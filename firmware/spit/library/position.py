"""One round's cards, and the moves that led to them."""

import copy
from collections.abc import Iterator
from typing import Self

from spit.library.notation import CARDS, MOVES, SIDES, Card, Move, Side, read_move, read_side
from spit.library.reading import read_record
from spit.rules import cards
from spit.rules.cards import CENTRE, DISCARD, NO_STACK, NOBODY, PILES, SPIT, TIE, move_of
from spit.rules.outcome import round_winner
from spit.rules.record import position_lines
from spit.rules.table import Table

Pile = tuple[Card, ...]  # from bottom to top


class IllegalMoveError(ValueError):
    """A move, or the end of a round, that the rules don't allow now."""


class Position:
    """Get one from a `Match`, or with `from_record`."""

    def __init__(self, table: Table) -> None:
        if not isinstance(table, Table):
            raise TypeError("use Position.from_record(text), or a Match's position.")
        self._table = table
        self._first_lines = position_lines(table)
        self._moves: list[Move] = []

    @classmethod
    def from_record(cls, text: str) -> Self:
        """Where the record's moves lead. As in `spit replay`, a refused move changes nothing."""
        if not isinstance(text, str):
            raise TypeError(f"a record is text, not {type(text).__name__}.")
        table, moves = read_record(text, "the record")
        position = cls(table)
        position._moves = [MOVES[move] for move in moves if table.apply(move)]
        return position

    def record(self) -> str:
        """The first position and every move since, for `from_record` and `spit replay`."""
        return "\n".join([*self._first_lines, "moves " + (" ".join(self._moves) or "-"), ""])

    def __str__(self) -> str:
        return "\n".join(position_lines(self._table))

    def __repr__(self) -> str:
        return f"Position.from_record({self.record()!r})"

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _table=_copy_of(self._table), _moves=self._moves.copy())
        return twin

    __copy__ = copy

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self._moves)

    def layout(self, side: Side) -> list[Pile]:
        first = read_side(side) * PILES
        return [self._pile(stack) for stack in range(first, first + PILES)]

    def centre(self) -> list[Pile]:
        return [self._pile(stack) for stack in range(CENTRE, CENTRE + self._table.centres)]

    def legal_moves(self, side: Side | None = None) -> list[Move]:
        """One side's own moves, or else all. A far move is listed only where it differs from the near."""
        seats = (cards.LEFT, cards.RIGHT) if side is None else (read_side(side),)
        table = self._table
        if table.over():
            return []
        moves = [move for seat in seats for move in self._own_moves(seat)]
        if side is None and table.stuck():
            moves.append(move_of(cards.LEFT, SPIT))
            if table.can_tie():
                moves.append(move_of(cards.LEFT, TIE))
        return [MOVES[move] for move in moves]

    def push(self, move: str) -> None:
        number = read_move(move)
        if not self._table.apply(number):
            legal = " ".join(self.legal_moves())
            raise IllegalMoveError(
                f"{MOVES[number]} is not legal: "
                + (f"the legal moves are {legal}." if legal else "the round is over.")
            )
        self._moves.append(MOVES[number])

    def describe(self, move: str) -> str:
        """The move in words, before it is made."""
        after = self.copy()
        after.push(move)
        number = read_move(move)
        side, what = SIDES[cards.seat_of(number)], cards.what_of(number)
        if what < PILES:
            card = CARDS[self._table.top[after._table.source]]
            target = after._table.target
            verb = "stacks" if target < CENTRE else "plays"
            return f"{side} {verb} {card} on {CARDS[self._table.top[target]]}"
        if what == DISCARD:
            return f"{side} discards {CARDS[after._table.covered]}"
        return f"{side} draws a penalty card" if what == cards.PENALTY_CARD else MOVES[number]

    def is_over(self) -> bool:
        return self._table.over()

    def is_blocked(self) -> bool:
        """Whether the round ended with nobody out, and with no tie asked for."""
        return self.is_over() and self._table.gone_out() == NOBODY and not self._table.tie_called

    def winner(self) -> Side | None:
        """Of the round. None while it goes on, and for a tie."""
        seat = round_winner(self._table) if self.is_over() else NOBODY
        return None if seat == NOBODY else SIDES[seat]

    def _pile(self, stack: int) -> Pile:
        return tuple(CARDS[card] for card in self._table.cards[stack][: self._table.size[stack]])

    def _own_moves(self, seat: int) -> Iterator[int]:
        table = self._table
        near_first, far_first = table.order[seat]
        for pile in range(PILES):
            stack = seat * PILES + pile
            landing = table.landing(stack, near_first)
            if landing != NO_STACK:
                yield move_of(seat, pile)
                if table.landing(stack, far_first) != landing:
                    yield move_of(seat, pile, far=1)
            elif table.twin(stack) != NO_STACK:
                yield move_of(seat, pile)
        if table.can_discard(seat):
            yield move_of(seat, DISCARD)
            yield move_of(seat, DISCARD, far=1)


def _copy_of(table: Table) -> Table:
    """All that a move changes in place is a bytearray. This is much quicker than deepcopy."""
    twin = copy.copy(table)
    vars(twin).update({name: part.copy() for name, part in vars(table).items() if type(part) is bytearray})
    twin.cards = tuple(stack.copy() for stack in table.cards)
    return twin
