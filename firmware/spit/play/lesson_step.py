"""A step of the lesson, and what ends it."""

from collections import namedtuple

from spit.play.lockouts import MISSED
from spit.play.phases import OVER
from spit.play.round import Round
from spit.rules.cards import CENTRE, DISCARDS, DRAW, PILES

# The goals.
PLAY = 0
MISS = 1
PLAY_FAR = 2
STACK = 3
SLAP = 4
DISCARD = 5
TIE = 6
PAUSE = 7

# The learner in that seat is at step `number` of `count`.
Lesson = namedtuple("Lesson", "seat step number count")


class Position:
    """Each pile is its ranks, bottom first, and "-" or "" if it is empty."""

    def __init__(self, own: str, near: str, far: str, other: str, reserve: str = "", draw: str = "") -> None:
        self.own = own.split()  # the learner's five piles
        self.near = near
        self.far = far
        self.other = other  # one pile of the other seat's
        self.reserve = reserve  # the learner's
        self.draw = draw


class Step:
    """Its words may name buttons as shell/prompts.py does, and with one press as {near} and {far}.

    They are broken at their newline, unless the glass is too narrow for that.
    """

    def __init__(
        self,
        position: Position,
        says: str,
        asks: str,
        asks_with_a_cursor: str | None = None,
        asks_with_one_press: str | None = None,
        goal: int = PLAY,
        plays: int = 1,
        spits_as_the_game: bool = False,
    ) -> None:
        self.position = position
        self.says = says
        self.asks = asks
        self.asks_with_a_cursor = asks_with_a_cursor or asks
        self.asks_with_one_press = asks_with_one_press or asks
        self.goal = goal
        self.plays = plays  # how many cards the goal PLAY takes
        # Other steps spit as Classic does, in which a position that has gone wrong comes to an end.
        self.spits_as_the_game = spits_as_the_game

    def achieved(self, round: Round, seat: int, cards_dealt: int) -> bool:
        """A PAUSE is never achieved: its gesture ends the lesson."""
        table = round.table
        goal = self.goal
        if goal == MISS:
            return round.referee.lockouts.reason[seat] == MISSED
        if goal == PLAY_FAR:
            return table.size[CENTRE + 1 - seat] > 1
        if goal == STACK:
            return table.size[seat * PILES] != 2
        if goal == SLAP:
            return round.phases.slap_race.winner == seat
        if goal == DISCARD:
            return table.size[DISCARDS] > 0
        if goal == TIE:
            return table.tie_called
        return goal == PLAY and cards_dealt - table.layout_size[seat] >= self.plays

    def spoilt(self, round: Round) -> bool:
        """Returns True if the goal can't be reached from here."""
        if self.goal == TIE and round.table.size[DISCARDS]:
            return True
        return round.phases.phase == OVER or (self.goal == DISCARD and not round.table.size[DRAW])
