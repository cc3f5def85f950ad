"""A spell of mashing, and what it must not destroy."""

import json
from functools import lru_cache
from typing import NamedTuple

from spit.rules.cards import NOBODY
from spit_tools.sim.simulator import Simulator
from spit_tools.soak.monkey import Monkey

_LENGTH_US = 12_000_000
_PLAYERS = ("player-", "statistics-")


class _Progress(NamedTuple):
    """None may ever fall."""

    matches: int  # finished or not
    records: int  # the steps beaten, the times set, the medals and the names
    players: int


class Mashing:
    def __init__(self, simulator: Simulator) -> None:
        self._saved = simulator.saved
        self._finished = 0  # Those of mashers and guests leave no trace in the statistics.
        self._was_in_progress = self._saved.in_progress
        self.first_screen = simulator.screen_name
        self._progress = self._measure()

    def run(self, monkey: Monkey) -> None:
        monkey.mash(_LENGTH_US)

    def lost_something(self) -> bool:
        """Ask after every step, or a new match could hide the loss of an old one."""
        before, self._progress = self._progress, self._measure()
        return any(now < was for now, was in zip(self._progress, before, strict=True))

    def _measure(self) -> _Progress:
        saved = self._saved
        if self._was_in_progress and not saved.in_progress and saved.match.winner != NOBODY:
            self._finished += 1
        self._was_in_progress = saved.in_progress
        return _Progress(
            matches=self._finished
            + saved.in_progress
            + sum(name.startswith("waiting-") for name in saved.entries),
            records=sum(_records(saved.entries[name]) for name in saved.entries if name.startswith(_PLAYERS)),
            players=sum(name.startswith("player-") for name in saved.entries),
        )


@lru_cache(maxsize=64)
def _records(entry: bytes) -> int:
    fields = json.loads(entry)
    times = sum(map(bool, fields.get("fastest_ms", [])))
    return int(sum(fields.get("best_step", [])) + times + fields.get("medals", 0) + bool(fields.get("name")))
