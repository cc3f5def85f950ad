"""Typing a name. It goes through the menu that spells one, so the limits are the same."""

from spit.draw import art
from spit.draw.lettering import unaccented
from spit.screens.name import GROUPS, NameMenu
from spit.shell import sounds

_UP, _DOWN = art.UPPER_AND_LOWER_SIGNS
KEY_LABELS = [_UP, _UP, "Esc", _DOWN, _DOWN, "Enter"] * 2  # in the order of the pad's buttons
_DONE_ROW = len(GROUPS)


def type_into(menu: NameMenu, key: str) -> None:
    """The key is a character, or "Backspace". Enter then finishes the name."""
    letter = unaccented(key).upper()
    if key == "Backspace":
        menu.rub_out()
    elif len(letter) == 1 and letter in "".join(GROUPS):
        menu.add(letter)
    else:
        return
    menu.context.sound(sounds.CLICK)
    menu.choose_row(_DONE_ROW)
