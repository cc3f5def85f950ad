"""The ways into a round."""

from spit import routes
from spit.routes import Route
from spit.shell.context import Context
from spit.state import dealing, matches


def new_match(context: Context, persons_seat: int, step: int | None = None) -> Route:
    """The seat is NOBODY for two people."""
    matches.begin(context.saved, context.new_seed(), persons_seat, step)
    return next_round(context, same_match=False)


def carry_on(context: Context, persons_seat: int) -> Route:
    matches.carry_on(context.saved, persons_seat)
    return next_round(context, same_match=False)


def next_round(context: Context, same_match: bool = True) -> Route:
    dealing.deal(context.saved, context.round, context.controls.two_buttons, same_match)
    return routes.lay_table()
