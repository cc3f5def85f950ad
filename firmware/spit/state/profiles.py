"""What the handheld knows of each player. A player has a slot, and the two after the last are for guests."""

from micropython import const

from spit.play.opponents import STEPS
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.games import GAMES
from spit.state import choices
from spit.state.choices import MOST_PLAYERS
from spit.state.saved import UNSAVED, SavedState

GUEST = MOST_PLAYERS
# A player with no name is called after their picture. Saves hold a place in this, so add to its end.
PICTURES = ("Apple", "Cloud", "Robot", "Daisy", "Ghost", "Alien", "Heart", "Cake")
_GUESTS_PICTURE = len(PICTURES)
GUESTS_NAMES = ("Guest", "Friend")
# A player has an entry of each kind.
PLAYER = "player-"
STATISTICS = "statistics-"
_RECENT = const(5)
ERASED = "erased-"  # the statistics that a reset has put aside
MATCHES_CHARTED = 20
UNTIMED = 0  # in place of a usual reaction
NOT_COUNTED = "not counted"  # in place of a statistic's name, for whoever only mashed

# A player's statistics are lists of whole numbers, by name. This is how many each has at least.
# A shorter list is filled up with 0, which also means "none yet".
SIZES = {
    "matches": len(GAMES),  # those that were finished
    "wins_over": MOST_PLAYERS,  # by the other player's slot
    "step_wins": STEPS,
    "step_losses": STEPS,
    "best_step": len(GAMES),  # the highest that was beaten, counting from 1
    "streak": 2,  # wins in a row over the computer: now, and at its longest
    "fastest_ms": len(GAMES),
    "quickest_ms": 1,
    # These have the usual reaction in each recent match, oldest first.
    "reactions_alone": 0,
    "reactions_together": 0,
}


def entry_of(slot: int, kind: str = PLAYER) -> str:
    return f"{'' if slot < GUEST else UNSAVED}{kind}{slot}"


class Profile:
    """It is read from the save's entry. A change takes effect with `store`."""

    def __init__(self, saved: SavedState, slot: int) -> None:
        self._saved = saved
        self._fields = fields = saved.get(entry_of(slot)) or {}
        self.slot = slot
        self.picture: int = fields.get("picture", slot) if slot < GUEST else _GUESTS_PICTURE
        self.name: str = fields.get("name", "")
        self.removed: int = fields.get("removed", 0)  # Then they are out of sight, and otherwise whole.
        self.lock_outs: int = fields.get("lock_outs", 1)
        self.one_press: int = fields.get("one_press", 1)  # on two buttons; otherwise Higher or lower
        self.offered: int = fields.get("offered", 0)  # Higher or lower, which happens once
        self.short_matches: int = fields.get("short_matches", 1)  # against the first opponent
        self.step: int = fields.get("step", 0)  # the one that they have earned
        self.pace_ms: int = fields.get("pace_ms", 0)  # their usual reaction of late, or 0
        # These three are sets, with a bit for each of state/medals.py.
        self.medals: int = fields.get("medals", 0)
        self.unseen_medals: int = fields.get("unseen_medals", 0)
        self.medals_due: int = fields.get("medals_due", 0)  # earned, and still to be handed out
        self._statistics: dict[str, list[int]] | None = None
        # The ladder reads these two and never the statistics, which can be reset.
        self.gentle: int = fields.get("gentle", 1)  # Snail is, until their first win.
        self.reactions_ms: list[int] = fields.get("reactions_ms", [])  # in their last five on the ladder

    @property
    def statistics(self) -> dict[str, list[int]]:
        """They are an entry of their own, because they are slow to read and most screens don't need them."""
        if self._statistics is None:
            self._statistics = _filled(self._saved.get(entry_of(self.slot, STATISTICS)) or {})
        return self._statistics

    def called(self) -> str:
        if self.slot >= GUEST:
            return GUESTS_NAMES[self.slot - GUEST]
        return self.name or PICTURES[self.picture]

    def note_pace(self, usual_ms: int) -> None:
        self.pace_ms = (self.pace_ms + usual_ms) // 2 if self.pace_ms else usual_ms

    def switch_scheme(self) -> None:
        self.one_press ^= 1
        self.offered = 1  # Whoever has found the switch needs no offer.
        self._saved.settings["rounds_helped"] = 0  # So the table says what the buttons do now.

    def store(self) -> None:
        self._fields.update(
            picture=self.picture,
            name=self.name,
            removed=self.removed,
            lock_outs=self.lock_outs,
            one_press=self.one_press,
            offered=self.offered,
            short_matches=self.short_matches,
            step=self.step,
            pace_ms=self.pace_ms,
            gentle=self.gentle,
            reactions_ms=self.reactions_ms[-_RECENT:],
            medals=self.medals,
            unseen_medals=self.unseen_medals,
            medals_due=self.medals_due,
        )
        self._saved.put(entry_of(self.slot), self._fields)
        if self._statistics is not None:
            self._saved.put(entry_of(self.slot, STATISTICS), _trimmed(self._statistics) or None)


def everybody(saved: SavedState) -> list[Profile]:
    """Returns the removed players too."""
    return [Profile(saved, slot) for slot in range(MOST_PLAYERS) if entry_of(slot) in saved.entries]


def slots(saved: SavedState) -> list[int]:
    """Returns those that have a player who hasn't been removed."""
    return [profile.slot for profile in everybody(saved) if not profile.removed]


def seated(saved: SavedState, chosen: dict[str, int], seat: int) -> Profile:
    """Returns who plays there, or alone for NOBODY. A guest stands in for a player who has been removed."""
    profile = Profile(saved, chosen[choices.PLAYER_KEYS[seat]])
    if profile.slot >= GUEST or (entry_of(profile.slot) in saved.entries and not profile.removed):
        return profile
    guest, other_guest = (GUEST + 1, GUEST) if seat == RIGHT else (GUEST, GUEST + 1)
    is_at_the_other_end = seat != NOBODY and chosen[choices.PLAYER_KEYS[1 - seat]] == guest
    return Profile(saved, other_guest if is_at_the_other_end else guest)


def people_in(saved: SavedState, chosen: dict[str, int]) -> dict[int, Profile]:
    """Returns those of a match with these settings, by seat."""
    computer = choices.computer_seat(chosen)
    if computer != NOBODY:
        return {1 - computer: seated(saved, chosen, NOBODY)}
    return {seat: seated(saved, chosen, seat) for seat in (LEFT, RIGHT)}


def on_show(saved: SavedState, slot: int = -1) -> Profile:
    """Returns whose figures a screen opens with: that slot's, or else those of whoever plays alone."""
    return Profile(saved, slot) if slot >= 0 else seated(saved, saved.settings, NOBODY)


def following(saved: SavedState, profile: Profile) -> Profile:
    """Returns the next player, round and round."""
    taken = slots(saved) or [GUEST]
    return Profile(saved, ([slot for slot in taken if slot > profile.slot] or taken)[0])


def _filled(stored: dict[str, list[int]]) -> dict[str, list[int]]:
    counts = dict(stored)
    for name, size in SIZES.items():
        numbers = stored.get(name, [])
        counts[name] = numbers + [0] * (size - len(numbers))
    return counts


def _trimmed(counts: dict[str, list[int]]) -> dict[str, list[int]]:
    """Returns them without what `_filled` would put back."""
    stored = {}
    for name, numbers in counts.items():
        end = len(numbers)
        while 0 < end <= SIZES.get(name, 0) and not numbers[end - 1]:
            end -= 1
        if end:
            stored[name] = numbers[:end]
    return stored
