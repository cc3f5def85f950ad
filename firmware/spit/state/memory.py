"""The settings, the statistics and the match in progress, and the save that keeps them.

Format 2 is a JSON document. What it lacks takes its default, and what this release doesn't know is kept.
"""

import json
from binascii import crc32

from spit.device.storage import Storage
from spit.rules.cards import DECK
from spit.rules.games import GAMES
from spit.rules.match import Match
from spit.state import settings, statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = Any

VERSION = 2
NOT_SAVED = "Can't save: storage is full"


class _NewerSaveError(Exception):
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
    _numbers([chosen[row[0]] for row in settings.SETTINGS], 0)
    for row in settings.SETTINGS:
        if chosen[row[0]] >= len(row[3]):
            raise _NewerSaveError
    return chosen


def _statistics(found: "Json") -> dict[str, list[int]]:
    counts = dict(found)
    for name, count in statistics.STATISTICS:
        numbers = _numbers(counts.get(name, []), 0)
        counts[name] = numbers + [0] * (count - len(numbers))
    return counts


class Memory:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unknown: dict[str, Any] = {}
        self.settings = settings.defaults()
        self.statistics = statistics.blank()
        self.match = Match()
        self.match_settings = self.settings.copy()  # as they stood when the match began
        self.in_progress = False
        self.shelved: Json = None  # two people's match, which waits while one plays the computer
        self.reactions_ms: tuple[list[int], ...] = ([], [])  # each seat's usual one, round by round
        self.in_a_round = False  # writing flash stops the buttons' interrupts, so saving waits
        self.notice = ""
        try:
            self._load()
        except _NewerSaveError:
            self.notice = "Newer version's save set aside"
        except (KeyError, TypeError, ValueError):
            self.notice = "Damaged save set aside"
        if self.notice:
            storage.set_aside()
        self._saved = crc32(self._pack())  # a copy would take a kilobyte of the heap

    def start_match(self, seed: int, chosen: dict[str, int]) -> None:
        self.match_settings = chosen.copy()
        self.match.start(seed, settings.rule_flags(chosen), settings.match_length(chosen))
        self.in_progress = True
        self.reactions_ms = ([], [])

    def interrupted(self) -> "Json":
        """The match that the title offers to resume, as the save holds it, or None."""
        if not self.in_progress:
            return self.shelved
        match = self.match
        return {
            "settings": self.match_settings,
            "rounds": match.rounds_played,
            "points": list(match.points),
            "generator": list(match.generator.words),
            "owner": list(match.owner),
        }

    def save(self) -> None:
        if self.in_a_round:
            return
        payload = self._pack()
        if crc32(payload) == self._saved:
            return
        if self._storage.save(VERSION, payload):
            self._saved = crc32(payload)
            if self.notice == NOT_SAVED:
                self.notice = ""
        else:
            self.notice = NOT_SAVED

    def _pack(self) -> bytes:
        document = self._unknown.copy()
        document["settings"] = self.settings
        document["statistics"] = self.statistics
        if self.in_progress:
            document["match"] = self.interrupted()
        if self.shelved:
            document["shelved"] = self.shelved
        return json.dumps(document, separators=(",", ":")).encode()

    def _load(self) -> None:
        """Takes all of it or, with an exception, none."""
        save = self._storage.load()
        if save is None:
            return
        version, payload = save
        if version > VERSION:
            raise _NewerSaveError
        document = None
        if version == 1:
            from spit.state.format_1 import migrate

            document = migrate(payload)
        elif version == VERSION:
            document = json.loads(payload)
        if not isinstance(document, dict):
            raise ValueError
        chosen = _settings(document.pop("settings"))
        counts = _statistics(document.pop("statistics"))
        shelved = document.pop("shelved", None)
        if shelved is not None:
            self.resume(shelved)  # only to check it
            shelved = self.interrupted()
            self.in_progress = False
        if "match" in document:
            self.resume(document.pop("match"))
        self.settings, self.statistics, self.shelved, self._unknown = chosen, counts, shelved, document

    def resume(self, found: "Json") -> None:
        chosen = _settings(found["settings"])
        to_win = settings.match_length(chosen) if GAMES[chosen["game"]].on_points else 1
        points = _numbers(found["points"], 2, to_win)[:2]
        words = _numbers(found["generator"], 4, 0x10000)[:4]
        owner = _numbers(found["owner"], DECK, 2)[:DECK]
        rounds = _numbers([found["rounds"]], 1)[0]
        if not 0 < sum(owner) < DECK:
            raise ValueError
        self.start_match(0, chosen)
        self.match.rounds_played = rounds
        self.match.points[:] = bytes(points)
        self.match.generator.words[:] = words
        self.match.owner[:] = bytes(owner)
