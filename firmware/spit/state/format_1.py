"""Reads a save of format 1, whose settings and statistics were fixed, as the document of format 2."""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_ALWAYS = "<18s12I2I"
_MATCH = "<10sI2s4H52s"
_NAMES = (
    "game rounds points nowrap stack three slap one_hand computer level lock_out_left lock_out_right "
    "handicap_left handicap_right seating sound brightness lesson_offered"
)
_CHOICES = (2, 4, 3, 2, 2, 2, 2, 2, 3, 5, 2, 2, 10, 10, 2, 2, 5, 2)
# Format 1 had five levels. These are the ladder's steps with the same pace.
_STEPS = (6, 10, 14, 18, 22)


def _settings(indexes: bytes) -> dict[str, int]:
    if any(index >= count for index, count in zip(indexes, _CHOICES)):
        raise ValueError
    chosen = dict(zip(_NAMES.split(), indexes))
    chosen["step"] = _STEPS[chosen.pop("level")]
    return chosen


def _by_step(by_level: list[int]) -> list[int]:
    return [by_level[_STEPS.index(step)] if step in _STEPS else 0 for step in range(_STEPS[-1] + 1)]


def migrate(payload: bytes) -> "dict[str, Any]":
    split = struct.calcsize(_ALWAYS)
    if len(payload) not in (split, split + struct.calcsize(_MATCH)):
        raise ValueError
    fields = list(struct.unpack(_ALWAYS, payload[:split]))
    document: dict[str, Any] = {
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
