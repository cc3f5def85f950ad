"""Which way of playing a person has, from the board and the settings."""

from spit.play.seats import PileSeat, Seat
from spit.rules.cards import THREE
from spit.shell.context import Context


def persons_seat(context: Context, rules: int = -1) -> type[Seat]:
    """Under those rules, or else the match's. Two buttons can't stand for three centre piles."""
    if not context.controls.two_buttons:
        return PileSeat
    three = (context.memory.match.rules if rules < 0 else rules) & THREE
    # Only the kind in use is loaded, for want of heap.
    if three or context.memory.settings["cursor"]:
        from spit.play.cursor import CursorSeat

        return CursorSeat
    from spit.play.one_press import OnePressSeat

    return OnePressSeat
