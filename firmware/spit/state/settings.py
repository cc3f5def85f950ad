"""The settings. What is chosen is a dictionary, from each setting's key to a place among its choices."""

from spit.play.opponents import STEPS
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.games import GAMES, HOUSE_RULES, Game, HouseRule, Length

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

WAITS_MS = (0, 500, 1000, 1500, 2000, 3000, 4000, 5000, 5500, 7000)
EVEN = 8  # the choice of EVEN_UP_LEVEL that is level 0 of play/even_up.py

# The menus that a setting can be in. SOUND_AND_LIGHT is part of both the pause and the handheld's menu.
GAME_MENU = "game"
WAITS_MENU = "waits"
SOUND_AND_LIGHT = "sound and light"
HANDHELD_MENU = "handheld"

_OFF_ON = ("Off", "On")
_WAITS = tuple(f"{ms // 1000}.{ms % 1000 // 100} s" if ms else "None" for ms in WAITS_MS)


def chosen_game(chosen: dict[str, int]) -> Game:
    return GAMES[chosen["game"]]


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


GAME = Setting("game", "Game", GAME_MENU, [game.title for game in GAMES], help="For your next new match")
ROUNDS = _LengthSetting("rounds", "Rounds", on_points=False, default=0, help="Then fewer cards wins")
POINTS = _LengthSetting(
    "points", "Points to win", on_points=True, default=1, help="Win a round to get a point"
)
EVEN_UP = Setting("even_up", "Even up")
EVEN_UP_LEVEL = Setting("evening", choices=range(2 * EVEN + 1), default=EVEN)
EVEN_UP_FOLLOWS = Setting("evening_follows", "Follow the results", choices=("No", "Yes"), default=1)
# Its choices are the names in draw/looks.py.
LOOK = Setting("look", "Look", HANDHELD_MENU, ("Felt", "Night", "High contrast"), help="The game's colours")
# These go by seat.
WAITS = (
    Setting("handicap_left", "{0} waits", WAITS_MENU, _WAITS, help="A wait after every card"),
    Setting("handicap_right", "{1} waits", WAITS_MENU, _WAITS, help="A wait after every card"),
)
LOCK_OUTS = (
    Setting("lock_out_left", "{0} lock-outs", WAITS_MENU, default=1, help="A wait after a wrong card"),
    Setting("lock_out_right", "{1} lock-outs", WAITS_MENU, default=1, help="A wait after a wrong card"),
)

# A menu shows its settings in this order.
SETTINGS: list[Setting] = [GAME, ROUNDS, POINTS]
SETTINGS += [_HouseRuleSetting(rule) for rule in HOUSE_RULES]
SETTINGS += WAITS + LOCK_OUTS + (EVEN_UP, EVEN_UP_LEVEL, EVEN_UP_FOLLOWS)
SETTINGS += [
    Setting("slap", "Slap", GAME_MENU, help="Slap when a round ends"),
    Setting("one_hand", "One hand", GAME_MENU, help="Only one button at a time", needs="pile buttons"),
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
    Setting(
        "cursor",
        "Play by",
        HANDHELD_MENU,
        choices=("One press", "Cursor"),
        help="Pick a big card, or your own",
        needs="two buttons",
    ),
    Setting("computer", choices=("Nobody", "Left", "Right")),  # Each match has its own.
    Setting("step", choices=range(STEPS), default=5),
    Setting("rounds_helped", choices=range(4)),  # The table shows its help for three rounds.
    Setting("lesson_offered", default=1),
]


def defaults() -> dict[str, int]:
    return {setting.key: setting.default for setting in SETTINGS}


def offered(menu: str, chosen: dict[str, int], board_parts: tuple[str, ...]) -> list[Setting]:
    in_menu = [setting for setting in SETTINGS if setting.menu == menu]
    possible = [setting for setting in in_menu if not setting.needs or setting.needs in board_parts]
    return [setting for setting in possible if setting.choices_in(chosen_game(chosen))]


def rule_flags(chosen: dict[str, int]) -> int:
    game = chosen_game(chosen)
    flags: list[int] = [rule.flag for rule in HOUSE_RULES if chosen[rule.name] and game.allows(rule.flag)]
    return game.flag + sum(flags)


def length_setting(chosen: dict[str, int]) -> Setting:
    return POINTS if chosen_game(chosen).on_points else ROUNDS


def match_length(chosen: dict[str, int]) -> Length:
    lengths = chosen_game(chosen).lengths
    return lengths[min(chosen[length_setting(chosen).key], len(lengths) - 1)]


def computer_seat(chosen: dict[str, int]) -> int:
    return (NOBODY, LEFT, RIGHT)[chosen["computer"]]


def against_the_computer(chosen: dict[str, int], persons_seat: int) -> dict[str, int]:
    """Returns a match's settings, with the computer in the other seat."""
    return dict(chosen, computer=(NOBODY, LEFT, RIGHT).index(1 - persons_seat))


def even_up_level(chosen: dict[str, int]) -> int:
    return chosen[EVEN_UP_LEVEL.key] - EVEN if chosen["even_up"] else 0


def set_even_up_level(chosen: dict[str, int], level: int) -> None:
    chosen[EVEN_UP_LEVEL.key] = EVEN + level
