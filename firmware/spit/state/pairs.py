"""Even up belongs to two players, whichever ends they sit at."""

from spit.rules.cards import LEFT, RIGHT
from spit.state.choices import MOST_LEVELS, MOST_PLAYERS
from spit.state.saved import UNSAVED, SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.profiles import Profile


def entry_of_pair(slot: int, other: int) -> str:
    low, high = sorted((slot, other))
    return ("" if high < MOST_PLAYERS else UNSAVED + "-") + f"pair-{low}-{high}"


class Pair:
    """It is read from the save's entry. A change takes effect with `store`.

    Here a level is positive when the left is the stronger, and in the save when the lower slot is.
    """

    def __init__(self, saved: SavedState, left_slot: int, right_slot: int) -> None:
        self._saved = saved
        self._entry = entry_of_pair(left_slot, right_slot)
        self._sign = 1 if left_slot < right_slot else -1
        self._fields = fields = saved.get(self._entry) or {}
        self.even_up: int = fields.get("even_up", 0)
        self.follows: int = fields.get("follows", 1)  # the rounds' results and paces
        self.tenths: int = self._sign * fields.get("tenths", 0)  # of a level
        self.tenths_by_pace: int = self._sign * fields.get("tenths_by_pace", 0)  # how many of those are

    def level(self) -> int:
        nearest = min((abs(self.tenths) + 5) // 10, MOST_LEVELS) if self.even_up else 0
        return nearest if self.tenths > 0 else -nearest

    def store(self) -> None:
        self._fields.update(
            even_up=self.even_up,
            follows=self.follows,
            tenths=self._sign * max(-10 * MOST_LEVELS, min(self.tenths, 10 * MOST_LEVELS)),
            tenths_by_pace=self._sign * self.tenths_by_pace,
        )
        self._saved.put(self._entry, self._fields)


def pair_of(saved: SavedState, people: "dict[int, Profile]") -> Pair:
    return Pair(saved, people[LEFT].slot, people[RIGHT].slot)


def level_between(saved: SavedState, people: "dict[int, Profile]") -> int:
    """There is no Even up against the computer."""
    return pair_of(saved, people).level() if len(people) == 2 else 0
