"""Adding and removing players, erasing their statistics, and taking the last such erasure back."""

from spit.state.choices import MOST_PLAYERS
from spit.state.pairs import entry_of_pair
from spit.state.profiles import GUEST, PICTURES, STATISTICS, Profile, entry_of, slots
from spit.state.saved import SavedState

_ERASED = "erased"  # It has a slot, and what that slot's entries were.


def free_pictures(saved: SavedState) -> list[int]:
    taken = [Profile(saved, slot).picture for slot in slots(saved)]
    return [picture for picture in range(len(PICTURES)) if picture not in taken]


def has_room(saved: SavedState) -> bool:
    return len(slots(saved)) < MOST_PLAYERS


def add(saved: SavedState) -> Profile:
    """It takes the slot of a player who could still be brought back only if there is no other."""
    erased = _erased_slot(saved)
    free = [slot for slot in range(MOST_PLAYERS) if slot not in slots(saved)]
    slot = min(free, key=lambda each: (each == erased, each))
    if slot == erased:
        saved.put(_ERASED, None)
    for other in range(GUEST + 2):
        saved.put(entry_of_pair(slot, other), None)
    for other in slots(saved):
        profile = Profile(saved, other)
        profile.statistics["wins_over"][slot] = 0
        profile.store()
    profile = Profile(saved, slot)
    profile.picture = free_pictures(saved)[0]
    profile.store()
    return profile


def remove(saved: SavedState, slot: int) -> None:
    _keep_a_copy(saved, slot)
    saved.put(entry_of(slot), None)
    saved.put(entry_of(slot, STATISTICS), None)


def erase_statistics(saved: SavedState, slot: int) -> None:
    Profile(saved, slot).store()  # An older save's ladder is still to be copied out of the statistics.
    if slot < GUEST:
        _keep_a_copy(saved, slot)
    saved.put(entry_of(slot, STATISTICS), None)


def _erased_slot(saved: SavedState) -> int:
    """Returns -1 if there is nothing to bring back."""
    erased = saved.get(_ERASED)
    return int(erased["slot"]) if erased else -1


def erased_name(saved: SavedState) -> str:
    """Returns "" if there is nothing to bring back."""
    erased = saved.get(_ERASED)
    if not erased:
        return ""
    return str(erased["player"].get("name") or PICTURES[erased["player"].get("picture", erased["slot"])])


def bring_back(saved: SavedState) -> None:
    """Whatever that replaces can be brought back in its turn."""
    erased = saved.get(_ERASED)
    saved.put(_ERASED, None)
    if erased["slot"] in slots(saved):
        _keep_a_copy(saved, erased["slot"])
    saved.put(entry_of(erased["slot"]), erased["player"])
    saved.put(entry_of(erased["slot"], STATISTICS), erased.get("statistics"))


def has_played(profile: Profile) -> bool:
    return bool(profile.medals or any(map(any, profile.statistics.values())))


def _keep_a_copy(saved: SavedState, slot: int) -> None:
    """A copy with nothing in it to lose never replaces another."""
    counts = saved.get(entry_of(slot, STATISTICS)) or {}
    if counts or _ERASED not in saved.entries:
        saved.put(_ERASED, {"slot": slot, "player": saved.get(entry_of(slot)), "statistics": counts})
