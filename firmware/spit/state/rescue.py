"""Reads a save of an older format, sets aside one that can't be used, and takes back any that now can be.

An older release sets a newer save aside, and may write one of its own. After the upgrade both are here.
"""

import json
import os

from spit.device.storage import SAVE, Storage, checksum, exists
from spit.state import old_formats, roster
from spit.state.profiles import PLAYER, STATISTICS, Profile, entry_of, everybody, slots
from spit.state.reading import UNUSABLE, NewerSaveError, blank, checked, entries_in, take
from spit.state.saved import NOT_SAVED, VERSION, SavedState

_MERGED = "spit.old"
_TAKEN_BACK = "taken-back"  # This entry says which save has been joined, so that none is joined twice.


def read_any_save(saved: SavedState) -> None:
    version, entries = 0, blank()
    try:
        version, entries = read_entries(saved.storage, SAVE) or (version, entries)
    except UNUSABLE as error:
        is_newer = isinstance(error, NewerSaveError)
        saved.notice = "Newer save set aside" if is_newer else "Damaged save set aside"
        saved.storage.protected = not _rename(SAVE, _unused_name(SAVE))
    take(saved, entries)
    try:
        for path in [] if saved.notice else _set_aside():
            version = _try_again(saved, path, version)
    except MemoryError:  # Two full saves may not fit the heap. The game must start all the same.
        saved.in_progress = False
        take(saved, entries)
    for profile in reversed(everybody(saved)):  # An earlier release could make two players alike.
        roster.tell_apart(saved, profile)
    saved.count_as_saved()  # An older release can still read the file, until something changes.


def _try_again(saved: SavedState, path: str, version: int) -> int:
    """It takes and returns the version of the save that leads."""
    try:
        found = read_entries(saved.storage, path)
    except UNUSABLE:
        return version
    if not found or saved.storage.protected:
        return version
    if saved.get(_TAKEN_BACK) == _fingerprint(found[1]):  # The power went just before it was put away.
        _put_away(saved, path)
    else:
        _take_back(saved, path, found[1], is_newer=found[0] > version)
    return max(version, found[0])


def read_entries(storage: Storage, path: str) -> tuple[int, dict[str, bytes]] | None:
    """Returns its format's version and its entries, or None if there is no such file."""
    save = storage.load(path)
    if save is None:
        return None
    version, parts = save
    if version > VERSION:
        raise NewerSaveError
    if version == 1:
        entries = old_formats.from_format_2(old_formats.from_format_1(b"".join(parts)))
    elif version == 2:
        entries = old_formats.from_format_2(json.loads(b"".join(parts)))
    elif version > 2:
        entries = entries_in(parts)
    else:
        raise ValueError
    if version < 4:
        entries = old_formats.from_format_3(entries)
    checked(entries)
    return version, entries


def _take_back(saved: SavedState, path: str, entries: dict[str, bytes], is_newer: bool) -> None:
    """The save of the newer format leads, and whoever has played in the other joins it. Both are kept."""
    other = SavedState(saved.storage)
    if is_newer:
        other.entries = saved.entries
        saved.in_progress = False
        take(saved, entries)
    else:
        take(other, entries)
    for slot in slots(other):
        if roster.has_played(Profile(other, slot)) and roster.has_room(saved):
            _join(saved, other, slot)
    saved.put(_TAKEN_BACK, _fingerprint(entries))
    before = saved.storage.load()
    kept = before is None or saved.storage.save(before[0], before[1], _unused_name(_MERGED))
    if kept and saved.storage.save(VERSION, saved.lines()):
        saved.count_as_saved()
        _put_away(saved, path)
    else:
        saved.storage.protected = True  # Both stay as they are, for the next power-on.
        saved.notice = NOT_SAVED


def _put_away(saved: SavedState, path: str) -> None:
    last = _set_aside()[0]
    if _rename(path, _unused_name(_MERGED)):
        saved.put(_TAKEN_BACK, None)
        if last != path:
            _rename(last, path)
    saved.notice = "Your old save is back"


def _fingerprint(entries: dict[str, bytes]) -> int:
    return checksum([entries[name] for name in sorted(entries)])


def _join(saved: SavedState, other: SavedState, slot: int) -> None:
    place = roster.add(saved)
    for kind in (PLAYER, STATISTICS):
        saved.put(entry_of(place.slot, kind), other.get(entry_of(slot, kind)))
    profile = Profile(saved, place.slot)
    profile.picture = Profile(other, slot).picture
    profile.statistics["wins_over"] = []  # Those were other slots.
    roster.tell_apart(saved, profile)


def _set_aside() -> list[str]:
    """Returns the latest first. They are numbered from 1, with no gap."""
    paths: list[str] = []
    while exists(f"{SAVE}.{len(paths) + 1}"):
        paths.append(f"{SAVE}.{len(paths) + 1}")
    return paths[::-1]


def _unused_name(stem: str) -> str:
    number = 1
    while exists(f"{stem}.{number}"):
        number += 1
    return f"{stem}.{number}"


def _rename(old: str, new: str) -> bool:
    try:
        os.rename(old, new)
    except OSError:
        return False
    return True
