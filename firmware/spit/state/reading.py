"""Reads the save at power-on, in the usual case. state/rescue.py has the others."""

from spit.device.storage import SAVE, exists
from spit.state import format_3
from spit.state.matches import resume_match
from spit.state.saved import VERSION, SavedState


def read_save(saved: SavedState) -> bool:
    """Returns False, having read nothing, unless there is just a sound save of today's format, or none."""
    try:
        save = saved.storage.load()
        if exists(SAVE + ".1") or (save and save[0] != VERSION):
            return False
        take(saved, format_3.entries_in(save[1]) if save else format_3.blank())
    except format_3.UNUSABLE:
        return False
    return True


def take(saved: SavedState, entries: dict[str, bytes]) -> None:
    saved.settings, match, saved.entries = format_3.checked(entries)
    saved.match_settings = saved.settings
    if match:
        resume_match(saved, match)
    saved.count_as_saved()
