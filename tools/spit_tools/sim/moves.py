"""Which button leads to a move. It also runs on MicroPython."""

from spit.play.keys import ACTION, NEXT
from spit.play.round import Round
from spit.rules.cards import CENTRE, NO_STACK, PILES


def key_toward_a_move(round: Round, seat: int) -> int | None:
    """The seat's next press in a live round, if it is a person's and has a move to make."""
    player = round.seats[seat]
    scheme = type(player).__name__
    table = round.referee.table
    pile = round.referee.movable[seat]
    if pile == NO_STACK or scheme == "Seat":
        return None
    if scheme == "PileSeat":
        return pile % PILES
    if scheme == "OnePressSeat":
        return NEXT if table.landing(pile, table.order[seat][0]) == CENTRE else ACTION
    return ACTION if player.stop == pile % PILES else NEXT  # type: ignore[attr-defined]
