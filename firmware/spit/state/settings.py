"""The settings. Each has a name, and holds the index of one of its choices."""

from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.games import GAMES, HOUSE_RULES

HANDICAPS_MS = (0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 5500, 7000)
BRIGHTNESS_PERCENT = (30, 45, 60, 80, 100)
_LENGTHS = (0, 1, 3, 5)
_OFF_ON = ("Off", "On")
_WAITS = tuple(f"{ms // 1000}.{ms % 1000 // 100} s" if ms else "None" for ms in HANDICAPS_MS)

# The name; the menu that has it; its label, choices and first choice; and what it needs in order to be
# offered: an option of the game, a part of the board, or a computer. Saves hold the name and the index, so
# keep each name and add choices at the end.
SETTINGS = (
    ("game", "game", "Game", tuple(game.title for game in GAMES), 0, ""),
    ("rounds", "game", "Rounds", ("No limit", "1", "3", "5"), 0, "rounds"),
    ("points", "game", "Points to win", ("1", "3", "5"), 1, "points"),
    ("three", "game", "Centre piles", ("2", "3"), 0, "three"),
    ("nowrap", "game", "Ace joins King", ("Yes", "No"), 0, "nowrap"),
    ("stack", "game", "Stack pairs", _OFF_ON, 0, "stack"),
    ("slap", "game", "Slap", _OFF_ON, 0, ""),
    ("one_hand", "game", "One hand", _OFF_ON, 0, "pile buttons"),
    ("computer", "players", "Computer plays", ("Nobody", "Left", "Right"), 0, ""),
    ("level", "players", "Level", ("1 Gentle", "2 Easy", "3 Keen", "4 Sharp", "5 Fierce"), 1, "computer"),
    ("step", "", "", ("",) * 25, 7, ""),
    ("handicap_left", "players", "Left handicap", _WAITS, 0, ""),
    ("handicap_right", "players", "Right handicap", _WAITS, 0, ""),
    ("lock_out_left", "players", "Left lock-outs", _OFF_ON, 1, ""),
    ("lock_out_right", "players", "Right lock-outs", _OFF_ON, 1, ""),
    ("sound", "comforts", "Sound", _OFF_ON, 1, "piezo"),
    ("brightness", "comforts", "Brightness", ("1", "2", "3", "4", "5"), 3, "backlight"),
    ("seating", "handheld", "Seating", ("Side by side", "Face to face"), 0, ""),
    ("cursor", "handheld", "Play by", ("One press", "Cursor"), 0, "two buttons"),
    ("rounds_helped", "", "", ("0", "1", "2", "3"), 0, ""),  # the table's help is shown for three rounds
    ("lesson_offered", "", "", _OFF_ON, 1, ""),
)


def defaults() -> dict[str, int]:
    return {row[0]: row[4] for row in SETTINGS}


def describe(name: str) -> tuple[str, tuple[str, ...]]:
    """Its label and its choices."""
    for row in SETTINGS:
        if row[0] == name:
            return row[2], row[3]
    raise KeyError(name)


def choice_text(chosen: dict[str, int], name: str) -> str:
    return describe(name)[1][chosen[name]]


def offered(menu: str, chosen: dict[str, int], board_parts: tuple[str, ...]) -> list[str]:
    met = ("", "computer" if chosen["computer"] else "") + GAMES[chosen["game"]].options + board_parts
    return [row[0] for row in SETTINGS if row[1] == menu and row[5] in met]


def rule_flags(chosen: dict[str, int]) -> int:
    game = GAMES[chosen["game"]]
    return game.flag + sum(flag for name, flag in HOUSE_RULES if name in game.options and chosen[name])


def match_length(chosen: dict[str, int]) -> int:
    return _LENGTHS[chosen["points"] + 1 if GAMES[chosen["game"]].on_points else chosen["rounds"]]


def computer_seat(chosen: dict[str, int]) -> int:
    return (NOBODY, LEFT, RIGHT)[chosen["computer"]]
