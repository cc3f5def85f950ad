"""A spell of mashing, and what it must not destroy."""

from typing import NamedTuple

from spit_tools.sim.simulator import Simulator
from spit_tools.soak.monkey import Monkey

_LENGTH_US = 8_000_000


class _Progress(NamedTuple):
    """Neither may ever fall."""

    matches: int  # finished or not
    records: int  # the steps beaten and the times set


class Mashing:
    def __init__(self, simulator: Simulator) -> None:
        self._saved = simulator.saved
        self.first_screen = simulator.screen_name
        self._progress = self._measure()

    def run(self, monkey: Monkey) -> None:
        monkey.mash(_LENGTH_US)

    def lost_something(self) -> bool:
        """Ask after every step, or a new match could hide the loss of an old one."""
        before, self._progress = self._progress, self._measure()
        return self._progress.matches < before.matches or self._progress.records < before.records

    def _measure(self) -> _Progress:
        saved = self._saved
        statistics = saved.statistics
        finished = sum(sum(statistics[name]) for name in ("seat_wins", "step_wins", "step_losses"))
        return _Progress(
            matches=finished + saved.in_progress + bool(saved.shelved),
            records=sum(statistics["best_step"]) + sum(map(bool, statistics["fastest_ms"])),
        )
