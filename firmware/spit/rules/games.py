"""The games and the house rules, as data.

A round's `rules` are one integer: its game's flag, and the flags of the house rules that are on.
"""

from collections import namedtuple

CLASSIC = 0
QUICK = 1
NOWRAP = 2
STACK = 4
THREE = 8
SPEED = 16

# Those that change the moves. Records and saves hold the `name`, and the second of the `choices` is on.
HouseRule = namedtuple("HouseRule", "name flag label choices help")
HOUSE_RULES = (
    HouseRule("three", THREE, label="Centre piles", choices=("2", "3"), help="More piles, more choice"),
    HouseRule(
        "nowrap", NOWRAP, label="Ace joins King", choices=("Yes", "No"), help="Can an Ace go on a King?"
    ),
    HouseRule("stack", STACK, label="Stack pairs", choices=("Off", "On"), help="Put equal cards together"),
)

# `target` is the points to win, or else the rounds to play with 0 for no limit. `minutes` is how long two
# players take at 1.5 s a move.
Length = namedtuple("Length", "target minutes")


class Game:
    def __init__(
        self,
        name: str,
        title: str,
        flag: int,
        depths: tuple[int, ...],
        lengths: tuple[Length, ...],
        draw_pile: bool = False,
        on_points: bool = False,
        hides_cards: bool = False,
        recycles: bool = False,
        short_length: int = 0,
    ) -> None:
        self.name = name  # Records hold this, so keep it.
        self.title = title  # It is only shown.
        self.flag = flag
        self.depths = depths  # how many cards each pile is dealt
        self.lengths = lengths  # Saves hold a place in this, so add to its end.
        # One shared pile serves for spits, discards and penalties. Otherwise spits come from two reserves.
        self.draw_pile = draw_pile
        # Each round is a fresh deal for a point. Otherwise the players keep what they pick up.
        self.on_points = on_points
        self.hides_cards = hides_cards  # The layouts lie face down until the opening spit.
        self.recycles = recycles  # The centre piles turn over when both reserves are empty.
        self.short_length = short_length  # the place in `lengths` of a beginner's match

    def allows(self, house_rule_flag: int) -> bool:
        """Two reserves can't feed three centre piles."""
        return self.draw_pile or house_rule_flag != THREE


# Saves hold a place in this, so add to its end.
GAMES = (
    Game(
        "classic",
        "Classic",
        CLASSIC,
        depths=(1, 2, 3, 4, 5),
        lengths=(Length(0, minutes=5), Length(1, minutes=1), Length(3, minutes=2), Length(5, minutes=4)),
        short_length=1,
    ),
    Game(
        "quick",
        "Quick",
        QUICK,
        depths=(1, 1, 1, 1, 1),
        lengths=(Length(1, minutes=1), Length(3, minutes=1), Length(5, minutes=3)),
        draw_pile=True,
        on_points=True,
        hides_cards=True,
        short_length=1,
    ),
    Game(
        "speed",
        "Speed",
        SPEED,
        depths=(4, 4, 4, 4, 4),
        lengths=(Length(1, minutes=1), Length(3, minutes=4), Length(5, minutes=8)),
        on_points=True,
        recycles=True,
    ),
)


def game_of(rules: int) -> Game:
    for game in GAMES:
        if rules & game.flag:
            return game
    return GAMES[0]
