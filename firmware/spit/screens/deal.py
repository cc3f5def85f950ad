"""The ways into a round. Each shows the felt and the cards' empty places while the round's screen loads."""

from spit import routes
from spit.routes import Route
from spit.rules.cards import NOBODY
from spit.shell.context import Context
from spit.state import dealing, matches
from spit.table.mapping import map_the_table


def new_match(context: Context, persons_seat: int, step: int | None = None) -> Route:
    """The seat is NOBODY for two people."""
    matches.begin(context.saved, context.new_seed(), persons_seat, step)
    return next_round(context, same_match=False)


def carry_on(context: Context, persons_seat: int) -> Route:
    matches.carry_on(context.saved, persons_seat)
    return next_round(context, same_match=False)


def next_round(context: Context, same_match: bool = True) -> Route:
    dealing.deal(context.saved, context.round, context.controls.two_buttons, same_match)
    return lay_table(context)


def lay_table(context: Context) -> Route:
    """The round has been dealt already."""
    return routes.play_round(map_the_table(context, NOBODY))
