"""The games and the house rules, as data."""

from spit.rules.cards import NOWRAP, QUICK, STACK, THREE

# Those that change the moves, as records and the settings name them.
HOUSE_RULES = (("nowrap", NOWRAP), ("stack", STACK), ("three", THREE))


class Game:
    def __init__(
        self,
        title: str,
        flag: int,
        depths: tuple[int, ...],
        options: tuple[str, ...],
        draw_pile: bool = False,
        on_points: bool = False,
    ) -> None:
        self.title = title
        self.name = title.lower()
        self.flag = flag
        self.depths = depths  # of the piles, as dealt
        self.options = options  # its house rules, and the setting that gives a match its length
        # Spits come from one shared pile, which also serves for discards; or else from two reserves.
        self.draw_pile = draw_pile
        # Each round is a fresh deal for a point; or else the players keep what they pick up.
        self.on_points = on_points


# Saves count on this order, so add to its end.
GAMES = (
    Game("Classic", 0, (1, 2, 3, 4, 5), ("rounds", "nowrap", "stack")),
    Game("Quick", QUICK, (1,) * 5, ("points", "three", "nowrap", "stack"), draw_pile=True, on_points=True),
)


def game_of(rules: int) -> Game:
    for game in GAMES:
        if rules & game.flag:
            return game
    return GAMES[0]
