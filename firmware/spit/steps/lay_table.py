"""Lays out the table for the round that has been started, and leads to that table's screen."""

from spit.rules.cards import CENTRE, NO_CARD, PILES
from spit.shell.context import Context
from spit.table.laying_out import lay_out


def run(context: Context, route: str, *arguments: object) -> tuple[str, tuple[object, ...]]:
    """It shows the felt and the cards' empty places, so that the players see those while the rest loads."""
    layout = lay_out(context)
    context.painter.clear()
    for stack, slot in enumerate(layout.slots):
        if stack >= CENTRE or stack % PILES < context.round.table.piles[stack // PILES]:
            slot.show(NO_CARD)
    return route, (layout,) + arguments
