"""The statistics. Each has a name, and holds a list of whole numbers. scoring.py counts them."""

from spit.play.opponents import STEPS
from spit.rules.games import GAMES

# How many numbers each has at least. A shorter list is filled up with 0, which also means "none yet".
SIZES = {
    "seat_wins": 2,  # between two people
    "step_wins": STEPS,
    "step_losses": STEPS,
    "best_step": len(GAMES),  # the highest that was beaten, counting from 1
    "streak": 2,  # wins in a row over the computer: now, and at its longest
    "fastest_ms": len(GAMES),
    "quickest_ms": 1,
    # These have the usual reaction in each recent match, oldest first.
    "reactions_left": 0,
    "reactions_right": 0,
    "reactions_alone": 0,
}


def blank() -> dict[str, list[int]]:
    return {name: [0] * count for name, count in SIZES.items()}
