"""Reads a save of today's format, and checks it. What it lacks takes its default, and the unknown is kept."""

import json

from spit.device.storage import SAVE, exists
from spit.play.opponents import STEPS
from spit.rules.cards import DECK
from spit.state import choices, settings
from spit.state.matches import WAITING, as_it_waits
from spit.state.profiles import ERASED, PICTURES, PLAYER, STATISTICS
from spit.state.saved import VERSION, SavedState, as_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.state.saved import Json


class NewerSaveError(ValueError):
    pass


_LIMIT = 1 << 32
UNUSABLE = (AttributeError, KeyError, TypeError, ValueError)


def _number(found: "Json", limit: int = _LIMIT, least: int = 0) -> int:
    if type(found) is not int or not least <= found < limit:
        raise ValueError
    return found


def _numbers(found: "Json", count: int = 0, limit: int = _LIMIT) -> list[int]:
    """There must be at least `count`."""
    if not isinstance(found, list) or len(found) < count:
        raise ValueError
    return [_number(each, limit) for each in found]


def _check_choice(found: "Json", count: int) -> None:
    if _number(found) >= count:
        raise NewerSaveError


def _settings(found: "Json") -> dict[str, int]:
    chosen = settings.defaults()
    chosen.update(found)
    for setting in settings.SETTINGS:
        _check_choice(chosen[setting.key], len(setting.choices))
    return chosen


def _match(found: "Json") -> "Json":
    chosen = _settings(found["settings"])
    to_win = choices.match_length(chosen).target if choices.chosen_game(chosen).on_points else 1
    owner = _numbers(found["owner"], DECK, 2)[:DECK]
    if not 0 < sum(owner) < DECK:
        raise ValueError
    return {
        "settings": chosen,
        "rounds": _number(found["rounds"]),
        "points": _numbers(found["points"], 2, to_win)[:2],
        "generator": _numbers(found["generator"], 4, 0x10000)[:4],
        "owner": owner,
    }


def _check_player(found: "Json") -> None:
    _check_choice(found.get("picture", 0), len(PICTURES))
    _check_choice(found.get("step", 0), STEPS)
    switches = ("removed", "lock_outs", "one_press", "offered", "short_matches", "gentle")
    _numbers([found.get(key, 0) for key in switches], limit=2)
    _numbers(found.get("reactions_ms", []))
    _numbers([found.get(key, 0) for key in ("pace_ms", "medals", "unseen_medals", "medals_due")])
    if not isinstance(found.get("name", ""), str):
        raise ValueError


def _check_statistics(found: "Json") -> None:
    for counts in found.values():
        _numbers(counts)


def _check_pair(found: "Json") -> None:
    _numbers([found.get(key, 0) for key in ("even_up", "follows")], limit=2)
    _numbers(found.get("results", []))
    _numbers([found.get(key, 0) for key in ("run", "crown")])
    for key in ("tenths", "tenths_by_pace"):
        _number(found.get(key, 0), 1000, least=-1000)


def blank() -> dict[str, bytes]:
    return {"settings": b"{}", "player-0": b"{}", "player-1": b"{}"}


def entries_in(parts: list[bytes]) -> dict[str, bytes]:
    """A line may run from one part of the payload into the next. It empties the list, to free the heap."""
    entries, unfinished = {}, b""
    parts.append(b"\n")
    while parts:
        lines = (unfinished + parts.pop(0)).split(b"\n")
        unfinished = lines.pop()
        for name, text in [line.split(b" ", 1) for line in lines if line]:
            entries[name.decode()] = text
    return entries


def checked(entries: dict[str, bytes]) -> "tuple[dict[str, int], Json, dict[str, bytes]]":
    """Returns the settings, the match or None, and the rest. A bad save raises one of UNUSABLE."""
    rest = dict(entries)
    chosen = _settings(json.loads(rest.pop("settings")))
    match = _match(json.loads(rest.pop("match"))) if "match" in rest else None
    for name in list(rest):
        found = json.loads(rest[name])
        if name.startswith(WAITING):
            rest[name] = as_text(as_it_waits(_match(found)))
        elif name.startswith(STATISTICS) or name.startswith(ERASED):
            _check_statistics(found)
        elif name.startswith(PLAYER):
            _check_player(found)
        elif name.startswith("pair-"):
            _check_pair(found)
    return chosen, match, rest


def take(saved: SavedState, entries: dict[str, bytes]) -> None:
    saved.settings, match, saved.entries = checked(entries)
    saved.match_settings = saved.settings
    if match:
        saved.resume_match(match)
    saved.count_as_saved()


def read_save(saved: SavedState) -> bool:
    """Returns False, having read nothing, unless there is just a sound save of today's format, or none."""
    try:
        save = saved.storage.load()
        if exists(SAVE + ".1") or (save and save[0] != VERSION):
            return False
        take(saved, entries_in(save[1]) if save else blank())
    except UNUSABLE:
        return False
    return True
