"""A player's statistics. Each has a name, and holds a list of whole numbers. The scoring counts them."""

from spit.play.opponents import STEPS
from spit.rules.games import GAMES
from spit.state.choices import MOST_PLAYERS

UNTIMED = 0  # These two stand in place of a usual reaction. Only a round's can be MASHED.
MASHED = -1
NOT_COUNTED = "not counted"  # in place of a statistic's name, for a win by mashing

# How many numbers each has at least. A shorter list is filled up with 0, which also means "none yet".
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


def filled(stored: dict[str, list[int]]) -> dict[str, list[int]]:
    counts = dict(stored)
    for name, size in SIZES.items():
        numbers = stored.get(name, [])
        counts[name] = numbers + [0] * (size - len(numbers))
    return counts


def trimmed(counts: dict[str, list[int]]) -> dict[str, list[int]]:
    """Returns them without what `filled` would put back."""
    stored = {}
    for name, numbers in counts.items():
        end = len(numbers)
        while 0 < end <= SIZES.get(name, 0) and not numbers[end - 1]:
            end -= 1
        if end:
            stored[name] = numbers[:end]
    return stored
