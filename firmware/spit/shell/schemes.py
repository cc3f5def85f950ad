"""Which way of playing a person has, from the board and the settings."""

from spit.play.cursor import CursorSeat
from spit.play.one_press import OnePressSeat
from spit.play.seats import PileSeat, Seat
from spit.rules.games import THREE
from spit.shell.context import Context


def scheme_for(context: Context, rules: int) -> type[Seat]:
    if not context.controls.two_buttons:
        return PileSeat
    # Two buttons can't stand for three centre piles.
    return CursorSeat if rules & THREE or context.saved.settings["cursor"] else OnePressSeat
