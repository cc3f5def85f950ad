"""Typing a name. It goes through the menu that spells one, so the limits are the same."""

from spit.draw import art
from spit.screens.name import GROUPS, NameMenu
from spit.shell import sounds

_UP, _DOWN = art.UPPER_AND_LOWER_SIGNS
KEY_LABELS = [_UP, _UP, "Esc", _DOWN, _DOWN, "Enter"] * 2  # in the order of the pad's buttons
_DONE_ROW = len(GROUPS)
# These are in step. MicroPython changes the case of only A to Z.
_CAPITALS = "".join(GROUPS) + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßÿ"
_SMALL = "".join(GROUPS).lower() + "àáâãäåæçèéêëìíîïðñòóôõöøùúûüýþßÿ"


def type_into(menu: NameMenu, key: str) -> None:
    """The key is a character, or "Backspace". Enter then finishes the name."""
    place = max(_CAPITALS.find(key), _SMALL.find(key))
    if key == "Backspace":
        menu.rub_out()
    elif place >= 0:
        menu.add((_SMALL if menu.name else _CAPITALS)[place])
    else:
        menu.context.sound(sounds.MISS)
        return
    menu.context.sound(sounds.CLICK)
    menu.choose_row(_DONE_ROW)
