"""A table on which every play is contested, for measuring the referee.

Both players have only Eights on pile 1 and only Sevens on pile 2, and the one live centre pile shows a
Seven or an Eight. So both always have the same play, and whoever is second is beaten to it.
"""

from spit.rules.cards import CENTRE, PILES, card_of
from spit.rules.table import Table

SEVEN = card_of(6, 0)
EIGHT = card_of(7, 0)
_DEPTH = 20


def rig(table: Table, centre_card: int = SEVEN) -> None:
    table.clear(0)
    table.place(CENTRE, centre_card)
    for _ in range(_DEPTH):
        for first in (0, PILES):
            table.place(first, EIGHT)
            table.place(first + 1, SEVEN)


def keep_stocked(table: Table) -> None:
    """Refill the piles under the same top cards, so that nothing shows and the round never ends."""
    if table.size[CENTRE] > _DEPTH:
        rig(table, table.top[CENTRE])
