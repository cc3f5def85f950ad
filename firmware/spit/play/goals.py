"""What ends an exercise of the lesson."""

from spit.play.lockouts import MISSED
from spit.play.phases import OVER
from spit.play.round import Round
from spit.rules.cards import DISCARDS, DRAW, PILES

PLAY = 0
MISS = 1
PLAY_FAR = 2
STACK = 3
SLAP = 4
DISCARD = 5
TIE = 6
PAUSE = 7
RACE = 8


def achieved(goal: int, round: Round, seat: int, cards_to_leave: int) -> bool:
    """A PAUSE is never achieved: its gesture leads on."""
    table = round.table
    if goal == MISS:
        return round.referee.lockouts.reason[seat] == MISSED
    if goal == PLAY_FAR:
        return table.size[table.order[seat][1][0]] > 1
    if goal == STACK:
        return table.size[seat * PILES] != 2
    if goal == SLAP:
        return round.phases.slap_race.winner == seat
    if goal == DISCARD:
        return table.size[DISCARDS] > 0
    if goal == TIE:
        return table.tie_called
    return goal != PAUSE and table.layout_size[seat] <= cards_to_leave


def spoilt(goal: int, round: Round) -> bool:
    """Returns True if the goal can't be reached from here."""
    if goal == TIE and round.table.size[DISCARDS]:
        return True
    return round.phases.phase == OVER or (goal == DISCARD and not round.table.size[DRAW])
