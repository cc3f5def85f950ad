"""The settings, the match in progress and the save's other entries, and when they are written."""

import json

from spit.device.storage import Storage, checksum
from spit.rules.match import Match
from spit.state import choices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Json = Any

VERSION = 4  # of the format
NOT_SAVED = "Can't save: storage is full"
UNSAVED = "guest"  # An entry whose name starts with this lasts until the power goes.


def as_text(value: "Json") -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


class SavedState:
    """It is empty until state/reading.py has filled it."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.notice = ""  # what the title has to say about the save
        self.settings: dict[str, int] = {}
        # The players, the pairs and the rest stay JSON by name, which takes less than half the room.
        self.entries: dict[str, bytes] = {}
        self.match = Match()
        self.match_settings: dict[str, int] = {}  # as they stood when the match began
        self.in_progress = False
        self.reactions_ms: tuple[list[int], ...] = ([], [])  # each seat's usual one, round by round
        self.results: list[int] = []  # who won each round
        self.presses = [(0, 0), (0, 0)]  # each seat's real moves and stray presses in the finished rounds
        self.before: dict[str, bytes] = {}  # the entries as the match found them
        self.in_a_round = False  # Writing flash stops the buttons' interrupts, so saving waits.
        self.earned = 0  # the step that the player had before the last match against the computer
        self.offers_even_up = False  # before the next round
        self.even_up_declined = False  # by the two who are seated
        self._saved_checksum = 0

    def get(self, name: str) -> "Json":
        """Returns None if there is no such entry."""
        return json.loads(self.entries.get(name, b"null"))

    def put(self, name: str, value: "Json") -> None:
        """None removes the entry."""
        if value is None:
            self.entries.pop(name, None)
        else:
            self.entries[name] = as_text(value)

    def start_match(self, seed: int, chosen: dict[str, int]) -> None:
        self.match_settings = chosen.copy()
        self.match.start(seed, choices.rule_flags(chosen), choices.match_length(chosen).target)
        self.in_progress = True
        self.offers_even_up = False
        self.reactions_ms = ([], [])
        self.results = []
        self.presses = [(0, 0), (0, 0)]
        self.before = self.entries.copy()

    def end_match(self, counts: bool) -> None:
        """One that doesn't count gives back what its rounds won while they still looked like real play."""
        if not counts:
            self.entries = self.before
        self.before = {}
        self.in_progress = self.in_a_round = False

    def resume_match(self, interrupted: "Json") -> None:
        self.start_match(0, interrupted["settings"])
        match = self.match
        match.rounds_played = interrupted["rounds"]
        match.points[:] = bytes(interrupted["points"])
        match.generator.words[:] = interrupted["generator"]
        match.owner[:] = bytes(interrupted["owner"])

    def interrupted(self) -> "Json":
        """Returns the match that is in progress, as the save holds it."""
        match = self.match
        return {
            "settings": self.match_settings,
            "rounds": match.rounds_played,
            "points": list(match.points),
            "generator": list(match.generator.words),
            "owner": list(match.owner),
        }

    def count_as_saved(self) -> None:
        self._saved_checksum = checksum(self.lines())

    def save(self) -> None:
        if self.in_a_round:
            return
        lines = self.lines()
        new_checksum = checksum(lines)
        if new_checksum == self._saved_checksum:
            return
        if self.storage.save(VERSION, lines):
            self._saved_checksum = new_checksum
            if self.notice == NOT_SAVED:
                self.notice = ""
        else:
            self.notice = NOT_SAVED

    def lines(self) -> list[bytes]:
        """A line is a name, a space and JSON."""
        entries = dict(self.entries, settings=as_text(self.settings))
        if self.in_progress:
            entries["match"] = as_text(self.interrupted())
        names = [name for name in sorted(entries) if not name.startswith(UNSAVED)]
        return [part for name in names for part in (name.encode() + b" ", entries[name], b"\n")]
