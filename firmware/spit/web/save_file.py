"""The save as a file that people can keep, and the settings of a round that is paused.

Dealing and playing change nothing that is saved, so in a round the save's lines are still those of its start.
"""

from spit.device.storage import Storage
from spit.state.matches import WAITING
from spit.state.profiles import Profile, slots
from spit.state.reading import UNUSABLE, NewerSaveError, take
from spit.state.rescue import read_entries
from spit.state.saved import NOT_SAVED, VERSION, SavedState

LOOSE_FILE = "memory/spit.sav"  # The page keeps this folder out of the browser's storage.


def exported(saved: SavedState) -> bytes:
    """It comes from memory, because the browser's storage may be stale, or have been cleared."""
    Storage().save(VERSION, saved.lines(), LOOSE_FILE)
    with open(LOOSE_FILE, "rb") as file:
        content: bytes = file.read()
    return content


def summary(content: bytes) -> dict[str, object]:
    """Returns whose progress that file holds, or why it can't be played on."""
    with open(LOOSE_FILE, "wb") as file:
        file.write(content)
    saved = SavedState(Storage())
    try:
        found = read_entries(saved.storage, LOOSE_FILE)
        assert found
        take(saved, found[1])
        players = [_player(Profile(saved, slot)) for slot in slots(saved)]
    except NewerSaveError:
        return {"refusal": "That save is from a newer Spit than this one."}
    except UNUSABLE:
        is_a_save = content.startswith(b"SPIT")
        return {"refusal": "That save is damaged." if is_a_save else "That file is not a Spit save."}
    return {
        "players": players,
        "unfinished": saved.in_progress or any(WAITING in name for name in saved.entries),
    }


def _player(profile: Profile) -> dict[str, object]:
    return {
        "name": profile.called(),
        "medals": bin(profile.medals).count("1"),
        "matches": sum(profile.statistics["matches"]),
    }


def save_settings(saved: SavedState) -> None:
    """`SavedState.save` waits for the round's end, which only a Pico's flash needs."""
    if not saved.storage.save(VERSION, saved.lines()):
        saved.notice = NOT_SAVED
