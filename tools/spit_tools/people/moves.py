"""Which button leads to a move. It also runs on MicroPython."""

from spit.play.keys import ACTION, NEXT
from spit.play.round import Round
from spit.play.seats import PileSeat, Seat
from spit.rules.cards import CENTRE, NO_STACK, PILES


def key_toward_a_move(round: Round, seat: int) -> int | None:
    """The seat's next press in a live round, if it is a person's and has a move to make."""
    player = round.seats[seat]
    table = round.table
    pile = round.phases.movable[seat]
    if pile == NO_STACK or type(player) is Seat:
        return None
    if isinstance(player, PileSeat):
        return pile % PILES
    if player.one_press:
        return NEXT if table.landing(pile, table.order[seat][0]) == CENTRE else ACTION
    return ACTION if player.stop == pile % PILES else NEXT
