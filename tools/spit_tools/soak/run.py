"""The monkey on the simulator, where the panel and the save can be checked too."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from spit.state.choices import MATCH_KEYS
from spit_tools.boards import Board, load_board
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.fakes import TICKS_PERIOD
from spit_tools.sim.simulator import Simulator
from spit_tools.soak.mashing import Mashing
from spit_tools.soak.monkey import Monkey, SoakError
from spit_tools.soak.ways_out import find_the_title, idle_in_a_round

REDRAW_EVERY = 1000  # edges
_WAY_OUT_EVERY = 10  # visits to one kind of screen
_MASH_EVERY = 5  # the same
_MINUTE_S = 60
_HOUR_S = 3600
_EDGES_FOR_EACH_POWER_CUT = 5000  # of the unbroken run
_EDGES_AFTER_A_POWER_CUT = 500
_IN_A_ROUND = ("RoundScreen", "PauseMenu")
_SAVE = "spit.sav"


@dataclass
class Summary:
    edges: int = 0  # before the first power cut
    hours: float = 0
    redraws: int = 0
    power_cuts: int = 0
    visits: Counter[str] = field(default_factory=Counter)
    ways_out: set[str] = field(default_factory=set)  # the kinds of screen that it has been tried from
    mashed: set[str] = field(default_factory=set)  # the same


def _progress(saved: Any) -> object:  # noqa: ANN401
    """It leaves out what menus change, because that is saved a moment later."""
    statistics = {name: saved.get(name) for name in saved.entries if name.startswith("statistics-")}
    if not saved.in_progress:
        return statistics
    # A match that has waited keeps only its own settings.
    own_settings = [saved.match_settings[key] for key in MATCH_KEYS]
    return statistics, saved.interrupted() | {"settings": own_settings}


class Soak:
    def __init__(self, board: Board, seed: int) -> None:
        self._board = board
        self._seed = seed
        self._drive = MemoryDrive()
        self._summary = Summary()
        self._way_out_due: set[str] = set()
        self._mashing_due: set[str] = set()
        self._mashing: Mashing | None = None
        self._power_on()
        if self.simulator.context.controls.two_buttons:
            self._bring_in_higher_or_lower()

    def _bring_in_higher_or_lower(self) -> None:
        """The monkey would seldom find it. The second player has it, and the first is due its offer."""
        saved = self.simulator.saved
        saved.put("player-0", {"pace_ms": 500})
        saved.put("statistics-0", {"matches": [3]})
        saved.put("player-1", {"one_press": 0})
        saved.save()

    def run(self, edges: int) -> Summary:
        summary = self._summary
        start_us = self.simulator.now_us
        # Each of these ends in a pause, which the monkey seldom reaches by itself.
        for edges_before, idle_s in ((edges // 2, _HOUR_S), (3 * edges // 4, _MINUTE_S)):
            self._use_until(edges_before)
            if not idle_in_a_round(self._monkey, idle_s):
                raise self._fault("no way out to a round")
        self._use_until(edges)
        summary.edges = self._monkey.edges
        summary.hours = (self.simulator.now_us - start_us) / 1e6 / _HOUR_S
        # Only a restart in the middle of a match leads to the screens that resume or drop it.
        for _ in range(edges // _EDGES_FOR_EACH_POWER_CUT):
            self._cut_the_power()
            self._use_until(_EDGES_AFTER_A_POWER_CUT)
        return summary

    def _power_on(self) -> None:
        seed = self._seed + 1000 * self._summary.power_cuts
        # A minute before ticks_ms wraps. ticks_us wraps every 18 minutes anyway.
        start_us = (TICKS_PERIOD - 60_000) * 1000
        self.simulator = Simulator(self._board, seed, self._drive, start_us).power_on()
        self._monkey = Monkey(self.simulator, seed)
        self._redraw_at_edge = REDRAW_EVERY
        self._plain_run_once = self.simulator.run_once
        self.simulator.run_once = self._run_once_and_check
        self._entered()

    def _cut_the_power(self) -> None:
        before = self.simulator.saved
        self._summary.power_cuts += 1
        self._power_on()
        after = self.simulator.saved
        if after.notice or _progress(after) != _progress(before):
            raise self._fault("a power cut lost the statistics or the match")

    def _use_until(self, edges: int) -> None:
        monkey = self._monkey
        while monkey.edges < edges:
            name = self.simulator.screen_name
            if name in self._way_out_due:
                self._way_out_due.remove(name)
                if not find_the_title(monkey):
                    raise self._fault("no way out of " + name)
                self._summary.ways_out.add(name)
            elif name in self._mashing_due:
                self._mashing_due.remove(name)
                self._summary.mashed.add(name)
                self._mashing = Mashing(self.simulator)
                self._mashing.run(monkey)
                self._mashing = None
            monkey.act()
            monkey.check_cards()

    def _run_once_and_check(self) -> None:
        writes, save = self._drive.writes, self._drive.files.get(_SAVE)
        self._plain_run_once()
        if self._mashing and self._mashing.lost_something():
            raise self._fault(f"mashing on {self._mashing.first_screen} quit a match or reset the statistics")
        if self._drive.writes != writes:
            self._check_write(save)
        if self.simulator.screen is not self._screen:
            self._entered()
        elif self.simulator.circuit.edges >= self._redraw_at_edge:
            self._redraw_at_edge += REDRAW_EVERY
            self._compare_with_a_redraw()

    def _check_write(self, old_save: bytes | None) -> None:
        was = type(self._screen).__name__
        if was in _IN_A_ROUND and self.simulator.screen_name in (*_IN_A_ROUND, "QuitMenu"):
            raise self._fault("flash was written during a round")
        if self._drive.files.get(_SAVE) == old_save:
            raise self._fault("the save was written unchanged")

    def _entered(self) -> None:
        self._screen: object = self.simulator.screen
        name = self.simulator.screen_name
        visits = self._summary.visits
        visits[name] += 1
        # Leaving abandons the match, so the table's own screens are left more seldom.
        seldom = 10 if name in (*_IN_A_ROUND, "RoundResultScreen", "QuitMenu") else 1
        if visits[name] % (_WAY_OUT_EVERY * seldom) == 1:
            self._way_out_due.add(name)
        if self._mashing:
            self._summary.mashed.add(name)
        elif visits[name] % _MASH_EVERY == 2 or name not in self._summary.mashed:
            self._mashing_due.add(name)
        self._compare_with_a_redraw()

    def _compare_with_a_redraw(self) -> None:
        simulator = self.simulator
        while simulator.screen.work() and not simulator.screen.route:
            pass
        if simulator.screen.route:
            return
        shown = simulator.panel.pixels()
        simulator.dispatcher.draw()
        self._summary.redraws += 1
        if simulator.panel.pixels() != shown:
            raise self._fault(f"{simulator.screen_name} differs from a full redraw")

    def _fault(self, what: str) -> SoakError:
        return SoakError(f"{what}, at edge {self._monkey.edges} after {self._summary.power_cuts} power cuts")


def soak_board(name: str, seed: int, edges: int) -> str:
    summary = Soak(load_board(name), seed).run(edges)
    return (
        f"{name}: no fault in {summary.edges} edges ({summary.hours:.1f} virtual hours) and then "
        f"{summary.power_cuts} power cuts; {summary.visits['WinnerScreen']} matches won, "
        f"{summary.redraws} redraws compared, {len(summary.visits)} kinds of screen seen, "
        f"a way out of {len(summary.ways_out)} and mashing on {len(summary.mashed)}"
    )
