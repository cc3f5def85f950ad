"""The games and the house rules, as data."""

from spit.rules.cards import NOWRAP, QUICK, SPEED, STACK, THREE

# Those that change the moves, as records and the settings name them.
HOUSE_RULES = (("nowrap", NOWRAP), ("stack", STACK), ("three", THREE))


class Game:
    def __init__(
        self,
        title: str,
        flag: int,
        depths: tuple[int, ...],
        options: tuple[str, ...],
        lengths: tuple[tuple[str, int, int], ...],
        draw_pile: bool = False,
        on_points: bool = False,
        hides_cards: bool = False,
        recycles: bool = False,
    ) -> None:
        self.title = title
        self.name = title.lower()
        self.flag = flag
        self.depths = depths  # of the piles, as dealt
        self.options = options  # its house rules, and the setting that gives a match its length
        # Shortest first: a label, the length for Match.start, and the minutes that 1.5 s players take.
        self.lengths = lengths
        # One shared pile serves for spits, discards and penalties; or else spits come from two reserves.
        self.draw_pile = draw_pile
        # Each round is a fresh deal for a point; or else the players keep what they pick up.
        self.on_points = on_points
        self.hides_cards = hides_cards  # the layouts lie face down until the opening spit
        self.recycles = recycles  # the centre piles turn over when both reserves are empty


# Saves count on this order, so add to its end.
GAMES = (
    Game(
        "Classic",
        0,
        (1, 2, 3, 4, 5),
        ("rounds", "nowrap", "stack"),
        (("1 round", 1, 1), ("3 rounds", 3, 2), ("5 rounds", 5, 4), ("Full game", 0, 5)),
    ),
    Game(
        "Quick",
        QUICK,
        (1,) * 5,
        ("points", "three", "nowrap", "stack"),
        (("1 point", 1, 1), ("3 points", 3, 1), ("5 points", 5, 3)),
        draw_pile=True,
        on_points=True,
        hides_cards=True,
    ),
    Game(
        "Speed",
        SPEED,
        (4,) * 5,
        ("points", "nowrap", "stack"),
        (("1 point", 1, 1), ("3 points", 3, 4), ("5 points", 5, 8)),
        on_points=True,
        recycles=True,
    ),
)


def game_of(rules: int) -> Game:
    for game in GAMES:
        if rules & game.flag:
            return game
    return GAMES[0]
