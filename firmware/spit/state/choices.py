"""What the chosen settings mean. `chosen` maps each key of settings.py to a place among its choices."""

from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.games import GAMES, HOUSE_RULES, Game, Length

MOST_PLAYERS = 6
MOST_LEVELS = 8  # of Even up, each way. The last leaves one pile.
WAITS_MS = (0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 5500, 7000)
# These keys go by seat. The player at the seat NOBODY is the one who plays the computer.
WAIT_KEYS = ("handicap_left", "handicap_right")
PLAYER_KEYS = ("player_left", "player_right", "player_alone")
# A match that waits keeps only these of the settings.
MATCH_KEYS: tuple[str, ...] = (
    "game",
    "rounds",
    "points",
    "slap",
    "one_hand",
    "computer",
    "step",
    "gentle",
) + PLAYER_KEYS
MATCH_KEYS += tuple(rule.name for rule in HOUSE_RULES)
# Saves hold these numbers, so a new look takes the next one. draw/looks.py has the colours.
LOOKS = {
    0: "Felt",
    1: "Night",
    2: "High contrast",
    3: "Garden",
    4: "Pond",
    5: "Dusk",
    6: "Autumn",
    7: "Savanna",
}


def chosen_game(chosen: dict[str, int]) -> Game:
    return GAMES[chosen["game"]]


def rule_flags(chosen: dict[str, int]) -> int:
    game = chosen_game(chosen)
    flags: list[int] = [rule.flag for rule in HOUSE_RULES if chosen[rule.name] and game.allows(rule.flag)]
    return game.flag + sum(flags)


def length_key(chosen: dict[str, int]) -> str:
    return "points" if chosen_game(chosen).on_points else "rounds"


def match_length(chosen: dict[str, int]) -> Length:
    lengths = chosen_game(chosen).lengths
    return lengths[min(chosen[length_key(chosen)], len(lengths) - 1)]


def computer_seat(chosen: dict[str, int]) -> int:
    return (NOBODY, LEFT, RIGHT)[chosen["computer"]]


def persons_seat(chosen: dict[str, int]) -> int:
    """Returns NOBODY if both seats have one."""
    return (NOBODY, RIGHT, LEFT)[chosen["computer"]]


def with_a_person_at(chosen: dict[str, int], seat: int) -> dict[str, int]:
    """Returns a copy with the computer in the other seat, or in neither for NOBODY."""
    return dict(chosen, computer=(NOBODY, RIGHT, LEFT).index(seat))
