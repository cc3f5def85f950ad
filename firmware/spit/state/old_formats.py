"""Turns the saves of earlier releases into today's entries. docs/saves.md describes their formats."""

import json
import struct

from spit.state.choices import MOST_PLAYERS
from spit.state.matches import entry_of_match
from spit.state.profiles import ERASED, STATISTICS, UNTIMED, entry_of
from spit.state.saved import as_text
from spit.state.settings import defaults

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.saved import Json

_ALWAYS = "<18s12I2I"
_MATCH = "<10sI2s4H52s"
_NAMES = (
    "game rounds points nowrap stack three slap one_hand computer level lock_out_left lock_out_right "
    "handicap_left handicap_right seating sound brightness lesson_offered"
)
_CHOICES = (2, 4, 3, 2, 2, 2, 2, 2, 3, 5, 2, 2, 10, 10, 2, 2, 5, 2)
# Format 1 had five levels. These are the ladder's steps with the same pace.
_STEPS = (6, 10, 14, 18, 22)
_EVEN = 8  # the choice of "evening" that was level 0
# These settings have moved to a player or a pair. These were their defaults.
_MOVED = {
    "step": 5,
    "lock_out_left": 1,
    "lock_out_right": 1,
    "even_up": 0,
    "evening": _EVEN,
    "evening_follows": 1,
}


def _settings(indexes: bytes) -> dict[str, int]:
    if any(index >= count for index, count in zip(indexes, _CHOICES)):
        raise ValueError
    chosen = dict(zip(_NAMES.split(), indexes))
    chosen["step"] = _STEPS[chosen.pop("level")]
    return chosen


def _by_step(by_level: list[int]) -> list[int]:
    return [by_level[_STEPS.index(step)] if step in _STEPS else 0 for step in range(_STEPS[-1] + 1)]


def from_format_1(payload: bytes) -> "Json":
    """Returns the document of format 2."""
    split = struct.calcsize(_ALWAYS)
    if len(payload) not in (split, split + struct.calcsize(_MATCH)):
        raise ValueError
    fields = list(struct.unpack(_ALWAYS, payload[:split]))
    document: Json = {
        "settings": _settings(fields[0]),
        "statistics": {
            "seat_wins": fields[1:3],
            "step_wins": _by_step(fields[3:8]),
            "step_losses": _by_step(fields[8:13]),
            "fastest_ms": fields[13:],
        },
    }
    document["settings"]["cursor"] = 1  # the only way that two buttons played
    if len(payload) > split:
        fields = list(struct.unpack(_MATCH, payload[split:]))
        document["match"] = {
            "settings": _settings(fields[0]),
            "rounds": fields[1],
            "points": list(fields[2]),
            "generator": fields[3:7],
            "owner": list(fields[7]),
        }
    return document


def from_format_2(document: "Json") -> dict[str, bytes]:
    """Format 2 knew seats and no players.

    The ladder, the bests and whatever was the left seat's become the first player's. The right seat's becomes
    the second player's.
    """
    entries = dict(document)
    chosen = entries["settings"]
    moved = {key: chosen.pop(key, default) for key, default in _MOVED.items()}
    if moved["evening"] not in range(2 * _EVEN + 1):
        raise ValueError
    counts = dict(entries.pop("statistics"))
    left_wins, right_wins = (counts.pop("seat_wins", []) + [0, 0])[:2]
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
        match["settings"].setdefault("step", _MOVED["step"])
    return {name: as_text(value) for name, value in entries.items()}


def from_format_3(entries: dict[str, bytes]) -> dict[str, bytes]:
    """Format 3 had one place for a match that waits, and one for whatever was last removed or erased.

    Its cursor was the whole handheld's. Every player of one that had it gets Higher or lower.
    """
    chosen = json.loads(entries["settings"])
    scheme = {}
    if chosen.pop("cursor", 0):
        scheme = {"one_press": 0, "offered": 1}
        chosen["rounds_helped"] = 0  # So the table says what the buttons do now.
    if "looks_won" in chosen:  # Its bits went by opponent, and the first opponent's look is number 3.
        chosen["looks_won"] <<= 3
    entries["settings"] = as_text(chosen)
    if "shelved" in entries:
        match = entries.pop("shelved")
        entries[entry_of_match(dict(defaults(), **json.loads(match)["settings"]))] = match
    if "erased" in entries:
        erased = json.loads(entries.pop("erased"))
        slot, player = list(range(MOST_PLAYERS)).index(erased["slot"]), erased["player"]
        was_reset = entry_of(slot) in entries
        if not was_reset:
            entries[entry_of(slot)] = as_text(dict(player, removed=1))
        if erased.get("statistics"):
            entries[entry_of(slot, ERASED if was_reset else STATISTICS)] = as_text(erased["statistics"])
    for slot in range(MOST_PLAYERS):
        if entry_of(slot) in entries:
            counts = json.loads(entries.get(entry_of(slot, STATISTICS), b"{}"))
            player = dict(_ladder_of(counts), **json.loads(entries[entry_of(slot)]))
            entries[entry_of(slot)] = as_text(dict(player, **scheme))
    return entries


def _ladder_of(counts: dict[str, list[int]]) -> "Json":
    """Format 3's ladder read these from the statistics."""
    wins = sum(counts.get("step_wins", []))
    played = min(wins + sum(counts.get("step_losses", [])), 5)
    times_ms = [UNTIMED] * played + counts.get("reactions_alone", [])
    return {"gentle": int(not wins), "reactions_ms": times_ms[len(times_ms) - played :]}
