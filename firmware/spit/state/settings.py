"""The settings. Each has a name, and holds the index of one of its choices."""

from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.games import GAMES, HOUSE_RULES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

HANDICAPS_MS = (0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 5500, 7000)
EVEN = 8  # the choice of "evening" that is level 0 of play/even_up.py
_LENGTHS = (0, 1, 3, 5)
_OFF_ON = ("Off", "On")
_WAITS = tuple(f"{ms // 1000}.{ms % 1000 // 100} s" if ms else "None" for ms in HANDICAPS_MS)

# The name; the menu that has it; its label, choices and first choice; and what it needs in order to be
# offered: an option of the game or a part of the board. Saves hold the name and the index, so keep each
# name and add choices at the end.
SETTINGS: "tuple[tuple[str, str, str, Sequence[object], int, str], ...]" = (
    ("game", "game", "Game", tuple(game.title for game in GAMES), 0, ""),
    ("rounds", "game", "Rounds", ("No limit", "1", "3", "5"), 0, "rounds"),
    ("points", "game", "Points to win", ("1", "3", "5"), 1, "points"),
    ("three", "game", "Centre piles", ("2", "3"), 0, "three"),
    ("nowrap", "game", "Ace joins King", ("Yes", "No"), 0, "nowrap"),
    ("stack", "game", "Stack pairs", _OFF_ON, 0, "stack"),
    ("slap", "game", "Slap", _OFF_ON, 0, ""),
    ("one_hand", "game", "One hand", _OFF_ON, 0, "pile buttons"),
    ("computer", "", "", range(3), 0, ""),  # nobody, left or right. Each match has its own.
    ("step", "", "", range(25), 5, ""),  # of play/ladder.py
    ("even_up", "even up", "Even up", _OFF_ON, 0, ""),
    ("evening", "", "", range(2 * EVEN + 1), EVEN, ""),
    ("evening_follows", "even up", "Follow the results", ("No", "Yes"), 1, ""),
    ("handicap_left", "players", "Left waits", _WAITS, 0, ""),
    ("handicap_right", "players", "Right waits", _WAITS, 0, ""),
    ("lock_out_left", "players", "Left lock-outs", _OFF_ON, 1, ""),
    ("lock_out_right", "players", "Right lock-outs", _OFF_ON, 1, ""),
    ("sound", "comforts", "Sound", _OFF_ON, 1, "piezo"),
    ("brightness", "comforts", "Brightness", ("1", "2", "3", "4", "5"), 3, "backlight"),
    ("seating", "handheld", "Seating", ("Side by side", "Face to face"), 0, ""),
    ("cursor", "handheld", "Play by", ("One press", "Cursor"), 0, "two buttons"),
    ("rounds_helped", "", "", range(4), 0, ""),  # the table's help is shown for three rounds
    ("lesson_offered", "", "", _OFF_ON, 1, ""),
)


def defaults() -> dict[str, int]:
    return {row[0]: row[4] for row in SETTINGS}


def describe(name: str) -> "tuple[str, Sequence[object]]":
    """Its label and its choices."""
    for row in SETTINGS:
        if row[0] == name:
            return row[2], row[3]
    raise KeyError(name)


def choice_text(chosen: dict[str, int], name: str) -> str:
    return str(describe(name)[1][chosen[name]])


def offered(menu: str, chosen: dict[str, int], board_parts: tuple[str, ...]) -> list[str]:
    met = ("",) + GAMES[chosen["game"]].options + board_parts
    return [row[0] for row in SETTINGS if row[1] == menu and row[5] in met]


def rule_flags(chosen: dict[str, int]) -> int:
    game = GAMES[chosen["game"]]
    return game.flag + sum(flag for name, flag in HOUSE_RULES if name in game.options and chosen[name])


def match_length(chosen: dict[str, int]) -> int:
    return _LENGTHS[chosen["points"] + 1 if GAMES[chosen["game"]].on_points else chosen["rounds"]]


def computer_seat(chosen: dict[str, int]) -> int:
    return (NOBODY, LEFT, RIGHT)[chosen["computer"]]
