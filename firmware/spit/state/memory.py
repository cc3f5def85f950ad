"""The settings, the statistics and the match in progress, and when they are saved.

A round has no room for the table of settings or the save's checks, so they are imported where needed.
"""

import json
from binascii import crc32

from spit.rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.device.storage import Storage

    Json = Any

NOT_SAVED = "Can't save: storage is full"


class Memory:
    def __init__(self, storage: "Storage") -> None:
        self._storage = storage
        self.notice = ""
        document = self._load()
        self.settings: dict[str, int] = document.pop("settings")
        self.statistics: dict[str, list[int]] = document.pop("statistics")
        self.shelved: Json = document.pop("shelved", None)  # two people's match, while one plays the computer
        self.match = Match()
        self.match_settings = self.settings.copy()  # as they stood when the match began
        self.in_progress = False
        self.reactions_ms: tuple[list[int], ...] = ([], [])  # each seat's usual one, round by round
        self.in_a_round = False  # writing flash stops the buttons' interrupts, so saving waits
        if "match" in document:
            self.resume(document.pop("match"))
        self._unknown: dict[str, Any] = document
        self._saved = crc32(self._pack())  # a copy would take a kilobyte of the heap

    def start_match(self, seed: int, chosen: dict[str, int]) -> None:
        from spit.state import settings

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
        if self._storage.save(self._version, payload):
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

    def _load(self) -> "Json":
        from spit.state import format_2

        self._version = format_2.VERSION
        try:
            save = self._storage.load()
            return format_2.blank() if save is None else format_2.read(*save)
        except format_2.NewerSaveError:
            self.notice = "Newer version's save set aside"
        except (KeyError, TypeError, ValueError):
            self.notice = "Damaged save set aside"
        self._storage.set_aside()
        return format_2.blank()

    def resume(self, interrupted: "Json") -> None:
        self.start_match(0, interrupted["settings"])
        self.match.rounds_played = interrupted["rounds"]
        self.match.points[:] = bytes(interrupted["points"])
        self.match.generator.words[:] = interrupted["generator"]
        self.match.owner[:] = bytes(interrupted["owner"])
