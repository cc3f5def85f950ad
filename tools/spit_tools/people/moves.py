"""Which button leads to a move. It also runs on MicroPython."""

from spit.play.keys import ACTION, NEXT
from spit.play.round import Round
from spit.play.seats import PileSeat, Seat
from spit.rules.cards import CENTRE, NO_STACK, PILES, RANK_OF, RANKS


def key_toward_a_move(round: Round, seat: int) -> int | None:
    """The seat's next press in a live round, if it is a person's and has a move to make."""
    player = round.seats[seat]
    table = round.table
    pile = round.phases.movable[seat]
    if pile == NO_STACK or type(player) is Seat:
        return None
    centre = table.landing(pile, table.order[seat][0])
    if centre == NO_STACK:  # It is a stacking move.
        centre = CENTRE + 1
    return key_for(player, pile, centre, table.top[centre])


def key_for(player: Seat, pile: int, centre: int, under: int) -> int:
    """The key that asks for that pile's card to go on `under`, the top card of that centre pile."""
    if isinstance(player, PileSeat):
        return pile % PILES
    return one_of_two_keys(type(player), player.referee.table.top[pile], centre, under)


def one_of_two_keys(scheme: type[Seat], card: int, centre: int, under: int) -> int:
    higher = RANK_OF[card] == (RANK_OF[under] + 1) % len(RANKS)
    return NEXT if (centre == CENTRE if scheme.one_press else higher) else ACTION
