"""What a finished round comes to."""

from spit.rules.cards import CENTRE, LEFT, NO_STACK, NOBODY, RESERVE, RIGHT
from spit.rules.table import Table


def round_winner(table: Table) -> int:
    """Whoever went out. A blocked round goes to the smaller layout, unless the game has a draw pile."""
    left = table.layout_size[LEFT]
    right = table.layout_size[RIGHT]
    if table.game.draw_pile or left == right:
        return table.gone_out()
    return LEFT if left < right else RIGHT


def pile_taken(table: Table, seat: int, chooser: int, slapped: int = NO_STACK) -> int:
    """Classic: the centre pile that `seat` picks up. `chooser` gets the one slapped, or else the smaller."""
    if slapped != NO_STACK:
        return slapped if seat == chooser else CENTRE + (slapped == CENTRE)
    left = table.size[CENTRE + LEFT]
    right = table.size[CENTRE + RIGHT]
    if chooser == NOBODY or left == right:
        return CENTRE + seat
    smaller = LEFT if left < right else RIGHT
    return CENTRE + (smaller if seat == chooser else 1 - smaller)


def held_after_pick_up(table: Table, seat: int, chooser: int) -> int:
    return table.layout_size[seat] + table.size[RESERVE + seat] + table.size[pile_taken(table, seat, chooser)]
