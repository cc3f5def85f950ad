"""An exercise of the lesson. These classes have no methods, because their objects outlast this module."""

from collections import namedtuple

from spit.play.goals import PLAY

# The learner in that seat is at exercise `number` of `count`, which has gone wrong `failures` times.
# `pace_ms` is their reaction so far, or 0. `slot` is -1, but in a player's short lesson on Higher or lower.
Lesson = namedtuple("Lesson", "seat exercise number count failures pace_ms slot")


class Position:
    """Each pile is its ranks, bottom first, and "-" or "" if it is empty."""

    def __init__(
        self,
        own: str,
        near: str,
        far: str,
        other: str,
        reserves: str = "- -",
        draw: str = "",
        middle: str = "",
    ) -> None:
        self.own = own.split()  # the learner's five piles
        self.near = near
        self.far = far
        self.other = other  # one pile of the other seat's
        self.reserves = reserves.split()  # the learner's, and the other's
        self.draw = draw
        self.middle = middle  # With three centre piles and none given, it gets a rank that nothing fits.


class Exercise:
    """Its words may name buttons as shell/prompts.py does, and on two buttons as {near} and {far}.

    By touch, {far} says where the far pile lies.

    They are broken at their newline, unless the glass is too narrow for that.
    """

    def __init__(
        self,
        position: Position,
        says: str,
        asks: str,
        asks_with_one_press: str | None = None,
        asks_higher_or_lower: str | None = None,
        asks_by_touch: str | None = None,
        goal: int = PLAY,
        plays: int = 1,
        spits_as_the_game: bool = False,
        counts_down: bool = False,
        again: str = "No cards fit now.\nTry it again!",
    ) -> None:
        self.position = position
        self.says = says
        self.asks = asks
        self.asks_with_one_press = asks_with_one_press or asks
        self.asks_higher_or_lower = asks_higher_or_lower or self.asks_with_one_press
        self.asks_by_touch = asks_by_touch or asks
        self.goal = goal
        self.plays = plays  # how many cards the goals PLAY and RACE take
        # Other exercises spit as Classic does, in which a position that has gone wrong comes to an end.
        self.spits_as_the_game = spits_as_the_game
        self.counts_down = counts_down  # It does so once the learner has pressed a button.
        self.again = again  # It says this in place of `says` when it has gone wrong.
