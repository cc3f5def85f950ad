"""The settings, the statistics and the match in progress, and when they are written to the save."""

import json
from binascii import crc32

from spit.rules.match import Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from spit.device.storage import Storage

    Json = Any

VERSION = 2  # of the format
NOT_SAVED = "Can't save: storage is full"


class SavedState:
    """It is empty until state/reading.py has filled it."""

    def __init__(self, storage: "Storage") -> None:
        self.storage = storage
        self.notice = ""  # what the title has to say about the save
        self.settings: dict[str, int] = {}
        self.statistics: dict[str, list[int]] = {}
        self.shelved: Json = None  # two people's match, while one of them plays the computer
        self.unknown: dict[str, Any] = {}  # what a later release has put in the save
        self.match = Match()
        self.match_settings: dict[str, int] = {}  # as they stood when the match began
        self.in_progress = False
        self.reactions_ms: tuple[list[int], ...] = ([], [])  # each seat's usual one, round by round
        self.in_a_round = False  # Writing flash stops the buttons' interrupts, so saving waits.
        self._saved_checksum = 0  # A copy of the save would take a kilobyte of the heap.

    def interrupted(self) -> "Json":
        """Returns the match that the title offers to carry on, as the save holds it, or None."""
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

    def count_as_saved(self) -> None:
        self._saved_checksum = crc32(self._pack())

    def save(self) -> None:
        if self.in_a_round:
            return
        payload = self._pack()
        if crc32(payload) == self._saved_checksum:
            return
        if self.storage.save(VERSION, payload):
            self._saved_checksum = crc32(payload)
            if self.notice == NOT_SAVED:
                self.notice = ""
        else:
            self.notice = NOT_SAVED

    def _pack(self) -> bytes:
        document = self.unknown.copy()
        document["settings"] = self.settings
        document["statistics"] = self.statistics
        if self.in_progress:
            document["match"] = self.interrupted()
        if self.shelved:
            document["shelved"] = self.shelved
        return json.dumps(document, separators=(",", ":")).encode()
