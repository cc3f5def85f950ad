"""Reads a save as a JSON document. What it lacks takes its default, and what is unknown here is kept."""

import json

from spit.rules.cards import DECK
from spit.state import format_1, settings, statistics
from spit.state.saved import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.saved import Json


class NewerSaveError(Exception):
    pass


def _numbers(found: "Json", count: int, limit: int = 1 << 32) -> list[int]:
    """At least `count` whole numbers, each under `limit`."""
    if not isinstance(found, list) or len(found) < count:
        raise ValueError
    for number in found:
        if type(number) is not int or not 0 <= number < limit:
            raise ValueError
    return found


def _settings(found: "Json") -> dict[str, int]:
    chosen = settings.defaults()
    chosen.update(found)
    _numbers([chosen[setting.key] for setting in settings.SETTINGS], 0)
    for setting in settings.SETTINGS:
        if chosen[setting.key] >= len(setting.choices):
            raise NewerSaveError
    return chosen


def _statistics(found: "Json") -> dict[str, list[int]]:
    counts = dict(found)
    for name, count in statistics.SIZES.items():
        numbers = _numbers(counts.get(name, []), 0)
        counts[name] = numbers + [0] * (count - len(numbers))
    return counts


def _match(found: "Json") -> "Json":
    chosen = _settings(found["settings"])
    to_win = settings.match_length(chosen).target if settings.chosen_game(chosen).on_points else 1
    owner = _numbers(found["owner"], DECK, 2)[:DECK]
    if not 0 < sum(owner) < DECK:
        raise ValueError
    return {
        "settings": chosen,
        "rounds": _numbers([found["rounds"]], 1)[0],
        "points": _numbers(found["points"], 2, to_win)[:2],
        "generator": _numbers(found["generator"], 4, 0x10000)[:4],
        "owner": owner,
    }


def blank() -> "Json":
    return {"settings": settings.defaults(), "statistics": statistics.blank()}


def read(version: int, payload: bytes) -> "Json":
    """Whole and checked. A damaged save raises KeyError, TypeError or ValueError."""
    if version > VERSION:
        raise NewerSaveError
    document = None
    if version == 1:
        document = format_1.migrate(payload)
    elif version == VERSION:
        document = json.loads(payload)
    if not isinstance(document, dict):
        raise ValueError
    document["settings"] = _settings(document["settings"])
    document["statistics"] = _statistics(document["statistics"])
    for name in ("match", "shelved"):
        if name in document:
            document[name] = _match(document[name])
    return document
