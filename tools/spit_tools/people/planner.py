"""A player who plans runs and denial, among only those plays that their scheme's buttons can make.

They see the top cards and nothing else, and weigh a run against the replies as the computer's Fox does.
"""

import random
from typing import NamedTuple

from spit.play.keys import ACTION
from spit.play.seats import PileSeat, Seat
from spit.rules.cards import NO_CARD, PILES, RANK_BIT
from spit.rules.table import Table
from spit_tools.people.moves import one_of_two_keys

_FOR_A_CARD_OF_THE_RUN = 3
_AGAINST_A_REPLY = 2


class Play(NamedTuple):
    keys: tuple[int, ...]  # They go down in this order.
    pile: int
    centre: int


def best_play(table: Table, seat: int, scheme: type[Seat], chance: random.Random) -> Play:
    """The seat has a card that fits. Chance picks among equals."""
    plays = plays_on_offer(table, table.top, seat, scheme)
    if len(plays) == 1:
        return plays[0]
    chance.shuffle(plays)

    def worth(play: Play) -> int:
        top = _after(table.top, play)
        run = _longest_run(table, top, seat, scheme)
        return _FOR_A_CARD_OF_THE_RUN * run - _AGAINST_A_REPLY * _replies(table, top, 1 - seat)

    return max(plays, key=worth)


def plays_on_offer(table: Table, top: bytearray, seat: int, scheme: type[Seat]) -> list[Play]:
    """What each gesture would play, if those were the top cards."""
    fitting = [
        (pile, centre)
        for centre in table.order[seat][0]
        for pile in range(seat * PILES, (seat + 1) * PILES)
        if table.fits[top[centre]] & RANK_BIT[top[pile]]
    ]
    plays: dict[tuple[int, ...], Play] = {}
    for pile, centre in fitting:
        keys: tuple[int, ...]
        if scheme is PileSeat:
            keys = (ACTION, pile % PILES) if (pile % PILES,) in plays else (pile % PILES,)
        else:
            keys = (one_of_two_keys(scheme, top[pile], centre, top[centre]),)
        plays.setdefault(keys, Play(keys, pile, centre))
    return list(plays.values())


def _after(top: bytearray, play: Play) -> bytearray:
    """Nobody knows which card will turn up, so the pile counts as empty."""
    after = bytearray(top)
    after[play.centre], after[play.pile] = top[play.pile], NO_CARD
    return after


def _longest_run(table: Table, top: bytearray, seat: int, scheme: type[Seat]) -> int:
    plays = plays_on_offer(table, top, seat, scheme)
    return max((1 + _longest_run(table, _after(top, play), seat, scheme) for play in plays), default=0)


def _replies(table: Table, top: bytearray, seat: int) -> int:
    """How many of that seat's cards fit."""
    return len({play.pile for play in plays_on_offer(table, top, seat, PileSeat)})
