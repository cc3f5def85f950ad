"""The settings, as the menus and the save know them. choices.py says what they come to."""

from spit.play.keys import is_in
from spit.play.opponents import OPPONENTS, STEPS
from spit.rules.games import GAMES, HOUSE_RULES, Game, HouseRule
from spit.state.choices import LOOKS, MOST_PLAYERS, PLAYER_KEYS, WAIT_KEYS, WAITS_MS, chosen_game

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# The menus that a setting can be in. SOUND_AND_LIGHT is part of both the pause and the handheld's menu.
GAME_MENU = "game"
WAITS_MENU = "waits"
SOUND_AND_LIGHT = "sound and light"
HANDHELD_MENU = "handheld"

_OFF_ON = ("Off", "On")
_WAITS = tuple(f"{ms // 1000}.{ms % 1000 // 100} s" if ms else "None" for ms in WAITS_MS)


class Setting:
    def __init__(
        self,
        key: str,
        label: str = "",
        menu: str = "",
        choices: "Sequence[object]" = _OFF_ON,
        default: int = 0,
        help: str = "",
        needs: str = "",
    ) -> None:
        self.key = key  # Saves hold this and a place in `choices`, so keep it, and add choices at the end.
        self.label = label  # {0} and {1} in it are the seats' names.
        self.menu = menu
        self.choices = choices
        self.default = default
        self.help = help
        self.needs = needs  # one of Context.board_parts

    def choices_in(self, game: Game) -> "Sequence[object]":
        """Returns none if it means nothing in that game."""
        return self.choices

    def text(self, chosen: dict[str, int]) -> str:
        choices = self.choices_in(chosen_game(chosen))
        return str(choices[min(chosen[self.key], len(choices) - 1)])

    def choose_next(self, chosen: dict[str, int]) -> None:
        following = chosen[self.key] + 1
        chosen[self.key] = following if following < len(self.choices_in(chosen_game(chosen))) else 0


class _HouseRuleSetting(Setting):
    def __init__(self, rule: HouseRule) -> None:
        super().__init__(rule.name, rule.label, GAME_MENU, rule.choices, help=rule.help)
        self._flag = rule.flag

    def choices_in(self, game: Game) -> "Sequence[object]":
        return self.choices if game.allows(self._flag) else ()


class _LengthSetting(Setting):
    """It holds a place in the game's own lengths. A game that has fewer takes its last."""

    def __init__(self, key: str, label: str, on_points: bool, default: int, help: str) -> None:
        most = max(len(game.lengths) for game in GAMES if game.on_points == on_points)
        super().__init__(key, label, GAME_MENU, range(most), default, help)
        self._on_points = on_points

    def choices_in(self, game: Game) -> "Sequence[object]":
        if game.on_points != self._on_points:
            return ()
        return [length.target or "No limit" for length in game.lengths]


class _LookSetting(Setting):
    """It passes over the looks that are still to be won."""

    def __init__(self) -> None:
        by_number = [LOOKS[number] for number in range(len(LOOKS))]
        super().__init__("look", "Look", HANDHELD_MENU, by_number, help="Win medals for more")

    def choose_next(self, chosen: dict[str, int]) -> None:
        prizes = [opponent.unlocks for opponent in OPPONENTS if opponent.unlocks]
        super().choose_next(chosen)
        while chosen[self.key] in prizes and not is_in(chosen["looks_won"], chosen[self.key]):
            super().choose_next(chosen)


GAME = Setting("game", "Game", GAME_MENU, [game.title for game in GAMES], help="For your next new match")
ROUNDS = _LengthSetting("rounds", "Rounds", on_points=False, default=0, help="Then fewer cards wins")
POINTS = _LengthSetting(
    "points", "Points to win", on_points=True, default=1, help="Win a round to get a point"
)
LOOK = _LookSetting()

# A menu shows its settings in this order.
SETTINGS: list[Setting] = [GAME, ROUNDS, POINTS]
SETTINGS += [_HouseRuleSetting(rule) for rule in HOUSE_RULES]
SETTINGS += [
    Setting(key, label, WAITS_MENU, _WAITS, help="A wait after every card")
    for key, label in zip(WAIT_KEYS, ("{0} waits", "{1} waits"))
]
# These hold slots of state/profiles.py.
SETTINGS += [
    Setting(key, choices=range(MOST_PLAYERS + 2), default=slot) for key, slot in zip(PLAYER_KEYS, (0, 1, 0))
]
SETTINGS += [
    Setting("slap", "Slap", GAME_MENU, help="Slap when a round ends"),
    Setting("one_hand", "One hand", GAME_MENU, help="Only one press at a time", needs="pile buttons"),
    Setting("sound", "Sound", SOUND_AND_LIGHT, default=1, needs="piezo"),
    Setting("brightness", "Brightness", SOUND_AND_LIGHT, choices=range(1, 6), default=3, needs="backlight"),
    LOOK,
    Setting(
        "seating",
        "Seating",
        HANDHELD_MENU,
        choices=("Side by side", "Face to face"),
        help="Turns your cards to you",
        needs="room to face",
    ),
    # Each match has its own of these three.
    Setting("computer", choices=("Nobody", "Left", "Right")),
    Setting("step", choices=range(STEPS)),
    Setting("gentle"),
    Setting("looks_won", choices=range(1 << len(LOOKS))),  # It has a bit for each look's number.
    Setting("rounds_helped", choices=range(4)),  # The table shows its help for three rounds.
    Setting("lesson_offered", default=1),
]


def defaults() -> dict[str, int]:
    return {setting.key: setting.default for setting in SETTINGS}


def offered(menu: str, chosen: dict[str, int], board_parts: tuple[str, ...]) -> list[Setting]:
    in_menu = [setting for setting in SETTINGS if setting.menu == menu]
    possible = [setting for setting in in_menu if not setting.needs or setting.needs in board_parts]
    return [setting for setting in possible if setting.choices_in(chosen_game(chosen))]
