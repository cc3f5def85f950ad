"""What ends a step of a lesson."""

from spit.play.lockouts import MISSED
from spit.play.referee import OVER, Referee
from spit.rules.cards import CENTRE, DISCARDS, DRAW, PILES

# A goal above 0 is a number of cards to play.
MISSED_ONE = -1
FAR = -2
STACKED = -3
SLAPPED = -4
DISCARDED = -5
TIED = -6
PAUSED = -7


def achieved(goal: int, referee: Referee, seat: int, cards_dealt: int) -> bool:
    table = referee.table
    if goal == MISSED_ONE:
        return referee.lockouts.reason[seat] == MISSED
    if goal == FAR:
        return table.size[CENTRE + 1 - seat] > 1
    if goal == STACKED:
        return table.size[seat * PILES] != 2
    if goal == SLAPPED:
        return referee.slapper == seat
    if goal == DISCARDED:
        return table.size[DISCARDS] > 0
    if goal == TIED:
        return table.tie_called
    return 0 < goal <= cards_dealt - table.layout_size[seat]


def spoilt(goal: int, referee: Referee) -> bool:
    """The goal can't be reached from here, so the step starts again."""
    if goal == TIED and referee.table.size[DISCARDS]:
        return True
    return referee.phase == OVER or (goal == DISCARDED and not referee.table.size[DRAW])
