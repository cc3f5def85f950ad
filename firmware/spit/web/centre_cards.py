"""Who can use a centre card. The picture and the fingers both go by this.

When one seat can, all of the card is theirs. When both can, each has their own side of it.
"""

import struct

from spit.play.phases import LIVE, SLAPPING
from spit.play.round import Round
from spit.play.seats import PileSeat
from spit.rules.cards import LEFT, NOBODY, PILES, RIGHT

NO_MANS_LAND = 5  # pixels on each side of the table's middle, in which a finger could be either player's


def people_at(round: Round) -> list[int]:
    return [seat for seat in (LEFT, RIGHT) if isinstance(round.seats[seat], PileSeat)]


def spans_of(window: tuple[bytes, bytes]) -> list[tuple[int, int]]:
    """Returns where a window starts and ends, across and then down."""
    return [(first, last + 1) for first, last in [struct.unpack(">HH", span) for span in window]]


def far_seat(round: Round, stack: int) -> int:
    """Returns the person whose far pile that is, or NOBODY."""
    for seat in people_at(round):
        if round.table.order[seat][1][0] == stack:
            return seat
    return NOBODY


def discarders(round: Round, stack: int) -> list[int]:
    """The rules let nobody discard the middle one of three."""
    is_at_an_end = stack in [order[0] for order in round.table.order[LEFT]]
    return [seat for seat in people_at(round) if is_at_an_end and round.phases.may_discard(seat)]


def users(round: Round, stack: int) -> list[int]:
    """Returns those who can slap it, discard it, or send a card to it that would otherwise go elsewhere."""
    if round.phases.phase == SLAPPING:
        return people_at(round)
    seats, far = discarders(round, stack), far_seat(round, stack)
    return seats + [far] if far != NOBODY and _has_a_choice(round, far, stack) else seats


def _has_a_choice(round: Round, seat: int, stack: int) -> bool:
    table = round.table
    near_first, far_first = table.order[seat]
    return round.phases.phase == LIVE and any(
        table.landing(pile, far_first) == stack != table.landing(pile, near_first)
        for pile in range(seat * PILES, (seat + 1) * PILES)
    )
