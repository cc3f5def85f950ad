"""Turns the JSON document of format 2, which knew seats and no players, into today's entries.

The ladder and the bests become the first player's, and so does whatever was the left seat's. The right seat's
becomes the second player's.
"""

from spit.state.format_3 import choice, numbers
from spit.state.saved import as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.saved import Json

_EVEN = 8  # the choice of "evening" that was level 0
# These settings have moved to a player or a pair. Each has its default, and its number of choices.
_MOVED = {
    "step": (5, 1 << 16),
    "lock_out_left": (1, 2),
    "lock_out_right": (1, 2),
    "even_up": (0, 2),
    "evening": (_EVEN, 2 * _EVEN + 1),
    "evening_follows": (1, 2),
}


def migrate(document: "Json") -> dict[str, bytes]:
    entries = dict(document)
    chosen = entries["settings"]
    moved = {key: choice(chosen.pop(key, default), count) for key, (default, count) in _MOVED.items()}
    counts = dict(entries.pop("statistics"))
    left_wins, right_wins = (numbers(counts.pop("seat_wins", []), 0) + [0, 0])[:2]
    entries["player-1"] = {"lock_outs": moved["lock_out_right"]}
    entries["statistics-1"] = {
        "wins_over": [right_wins],
        "reactions_together": counts.pop("reactions_right", []),
    }
    entries["player-0"] = {
        "lock_outs": moved["lock_out_left"],
        "step": moved["step"],
        "short_matches": int(not any(counts.get("step_wins", []))),
    }
    counts.update(wins_over=[0, left_wins], reactions_together=counts.pop("reactions_left", []))
    entries["statistics-0"] = counts
    entries["pair-0-1"] = {
        "even_up": moved["even_up"],
        "follows": moved["evening_follows"],
        "tenths": 10 * (moved["evening"] - _EVEN),
    }
    for match in [entries[name] for name in ("match", "shelved") if name in entries]:
        match["settings"].setdefault("step", _MOVED["step"][0])
    return {name: as_text(value) for name, value in entries.items()}
