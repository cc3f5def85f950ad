"""Which way of playing a person has, from the board, the settings and the table as it is dealt."""

from spit.play.cursor import CursorSeat
from spit.play.seats import PileSeat, Seat
from spit.shell.context import Context


def persons_seat(context: Context) -> type[Seat]:
    return CursorSeat if context.controls.two_buttons else PileSeat
