"""What the settings and their choices are called. A round needs none of it, so it is loaded for a while."""

from spit.ui.settings import HANDICAPS_MS

_OFF_ON = ("Off", "On")
_WAITS = tuple(f"{ms // 1000}.{ms % 1000 // 100} s" if ms else "None" for ms in HANDICAPS_MS)

# Each setting's label, its choices and the one it starts with, in the order of settings.py.
DEFINITIONS = (
    ("Game", ("Classic", "Quick"), 0),
    ("Rounds", ("No limit", "1", "3", "5"), 0),
    ("Points to win", ("1", "3", "5"), 1),
    ("Ace joins King", ("Yes", "No"), 0),
    ("Stack pairs", _OFF_ON, 0),
    ("Centre piles", ("2", "3"), 0),
    ("Slap", _OFF_ON, 0),
    ("One hand", _OFF_ON, 0),
    ("Computer plays", ("Nobody", "Left", "Right"), 0),
    ("Level", ("1 Gentle", "2 Easy", "3 Keen", "4 Sharp", "5 Fierce"), 1),
    ("Left lock-outs", _OFF_ON, 1),
    ("Right lock-outs", _OFF_ON, 1),
    ("Left handicap", _WAITS, 0),
    ("Right handicap", _WAITS, 0),
    ("Seating", ("Side by side", "Face to face"), 0),
    ("Sound", _OFF_ON, 1),
    ("Brightness", ("1", "2", "3", "4", "5"), 3),
    ("Lesson offered", _OFF_ON, 1),
)


def choice_text(settings: bytearray, setting: int) -> str:
    return DEFINITIONS[setting][1][settings[setting]]
