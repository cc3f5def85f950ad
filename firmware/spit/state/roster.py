"""Adding and removing players, and erasing their statistics. Only `forget` loses anything for good."""

from spit.state import matches
from spit.state.choices import MOST_PLAYERS
from spit.state.pairs import entry_of_pair
from spit.state.profiles import (
    ERASED,
    GUEST,
    GUESTS_NAMES,
    MATCHES_CHARTED,
    PICTURES,
    PLAYER,
    STATISTICS,
    Profile,
    entry_of,
    everybody,
)
from spit.state.saved import SavedState


def is_taken(saved: SavedState, slot: int, name: str) -> bool:
    """Returns whether anybody else is called that. A removed player counts, as they may come back."""
    return name in GUESTS_NAMES or name in [
        other.called() for other in everybody(saved) if other.slot != slot
    ]


def free_pictures(saved: SavedState, profile: Profile) -> list[int]:
    """Returns those that the player could have, without looking like another or being called like one."""
    others = [other for other in everybody(saved) if other.slot != profile.slot]
    pictures, names = [other.picture for other in others], [other.called() for other in others]
    free = [picture for picture in range(len(PICTURES)) if picture not in pictures]
    return [picture for picture in free if profile.name or PICTURES[picture] not in names] or free


def tell_apart(saved: SavedState, profile: Profile) -> None:
    """Store the player, with another picture or a number after their name if somebody else has theirs."""
    free = free_pictures(saved, profile)
    if profile.picture not in free:
        profile.picture = free[0]
    if is_taken(saved, profile.slot, profile.called()):
        profile.name = f"{profile.called()[:3]} {profile.slot + 1}"
    profile.store()


def has_room(saved: SavedState) -> bool:
    """A removed player still takes a place."""
    return len(everybody(saved)) < MOST_PLAYERS


def add(saved: SavedState) -> Profile:
    slot = min(slot for slot in range(MOST_PLAYERS) if entry_of(slot) not in saved.entries)
    forget(saved, slot)  # An earlier release left a removed player's pairs behind.
    profile = Profile(saved, slot)
    profile.picture = free_pictures(saved, profile)[0]
    tell_apart(saved, profile)
    return profile


def removed(saved: SavedState) -> list[Profile]:
    """Whoever has the fewest medals comes first."""
    profiles = [profile for profile in everybody(saved) if profile.removed]
    return sorted(profiles, key=lambda profile: (bin(profile.medals).count("1"), profile.slot))


def forget(saved: SavedState, slot: int) -> None:
    """Free the slot of all that was theirs, so that a new player inherits nothing."""
    for kind in (PLAYER, STATISTICS, ERASED):
        saved.put(entry_of(slot, kind), None)
    matches.drop_all_of(saved, slot)
    for other in range(GUEST + 2):
        saved.put(entry_of_pair(slot, other), None)
        for name in (entry_of(other, STATISTICS), entry_of(other, ERASED)):
            counts = saved.get(name) or {}
            if len(counts.get("wins_over", [])) > slot:
                counts["wins_over"][slot] = 0
                saved.put(name, counts)


def has_played(profile: Profile) -> bool:
    return bool(profile.medals or profile.medals_due or any(map(any, profile.statistics.values())))


def erase_statistics(saved: SavedState, slot: int) -> None:
    """They join any that were erased before."""
    restore_statistics(saved, slot)
    saved.put(entry_of(slot, ERASED), saved.get(entry_of(slot, STATISTICS)))
    saved.put(entry_of(slot, STATISTICS), None)


def restore_statistics(saved: SavedState, slot: int) -> None:
    """What has been played since stays, so they come to what they would have been with no reset."""
    profile = Profile(saved, slot)
    counts = profile.statistics
    has_lost_since = any(counts["step_losses"])
    for name, earlier in (saved.get(entry_of(slot, ERASED)) or {}).items():
        counts[name] = _joined(name, earlier, counts.get(name, []), has_lost_since)
    profile.store()
    saved.put(entry_of(slot, ERASED), None)


def _joined(name: str, earlier: list[int], since: list[int], has_lost_since: bool) -> list[int]:
    if name.startswith("reactions"):
        return (earlier + since)[-MATCHES_CHARTED:]
    both = list(zip(earlier + [0] * (len(since) - len(earlier)), since + [0] * len(earlier)))
    if name == "streak":
        now = since[0] if has_lost_since else sum(both[0])
        return [now, max(now, max(both[1]))]
    if name.endswith("_ms"):
        return [min(times_ms) or max(times_ms) for times_ms in both]  # 0 is no time yet.
    return [max(pair) if name == "best_step" else sum(pair) for pair in both]
