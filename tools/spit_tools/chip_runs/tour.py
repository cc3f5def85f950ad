"""Every screen, one after another, on a chip whose heap is cut to a Pico W's."""

import operator

from spit.rules.cards import LEFT, RIGHT
from spit_tools.boards import Board
from spit_tools.chip.errors import ChipError
from spit_tools.chip_runs.twin import CUT_HEAP, SMALL_HEAP_BYTES, Twin
from spit_tools.people.hands import Hands
from spit_tools.people.players import pick, play_until
from spit_tools.probes.heap import Heap
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator

_SPARE_GPIO = 22
_COLLECT_AT_AN_EDGE = f"""
import machine
machine.Pin({_SPARE_GPIO}, machine.Pin.IN).irq(lambda _: gc.collect(), machine.Pin.IRQ_RISING)
"""
_LOAD_US = 700_000
_A_FEW_DIGITS = 600  # bytes of pixels: the two clocks may put a reaction time a millisecond apart
_LOOKS = 12  # the two may stand a frame apart while something moves
_HEAVIEST = {"game": 1, "stack": 1, "slap": 1, "seating": 1, "step": 24, "handicap_left": 1, "even_up": 1}


def _interrupted_match(board: Board) -> dict[str, bytes]:
    """Against the computer, which needs two more points."""
    drive = MemoryDrive()
    memory = Simulator(board, drive=drive).power_on().memory
    memory.settings.update(_HEAVIEST)
    memory.start_match(1, memory.settings | {"computer": 1 + RIGHT, "slap": 0})
    memory.match.points[RIGHT] = 1
    memory.save()
    return drive.files


class Tour:
    def __init__(self, board: Board) -> None:
        self.live_bytes: dict[str, int] = {}  # by screen
        self._twin = Twin(board, 1, _interrupted_match(board), CUT_HEAP + _COLLECT_AT_AN_EDGE)
        self._heap = Heap(self._twin.chip)
        self._hands = Hands(self._twin, LEFT)

    def run(self) -> "Tour":
        """Rounds come first and last, so that what any screen leaves in the heap counts against them."""
        twin, hands = self._twin, self._hands
        self._pick("New match", "Keep the old match", "Carry on")
        for screen in ("PickUpScreen", "RoundScreen", "WinnerScreen"):
            play_until(twin, screen, 1, pace_us=900_000)
            self._look()
        twin.run_for(1_000_000)
        hands.tap(hands.next)
        self._look()
        self._pick("Stop playing", "Menu")
        for menu in ("Game and house rules", "Even up", "Waits and lock-outs", "Handheld"):
            self._pick(menu, "Back")
        self._pick("Statistics", "Reset", "Keep the statistics", "Back", "Self-test")
        self._pause()
        self._pick("Learn to play")
        hands.tap(hands.piles[2] if hands.piles else hands.next)
        twin.run_for(1_000_000)
        self._look()  # one table straight after another
        self._pause()
        self._pick("1 player", "Play!")
        self._pause()
        self._pick("Quit", "Keep playing", "Resume")
        routes = twin.sandbox.load("spit.flow").SCREENS
        if unseen := {name.split(".")[1] for name in routes.values()} - {*self.live_bytes, "CrashScreen"}:
            raise ChipError(f"the tour misses {unseen}")
        return self

    def _pick(self, *labels: str) -> None:
        for label in labels:
            pick(self._twin, self._hands, label)
            self._look()

    def _pause(self) -> None:
        self._hands.pause()
        self._look()

    def _used_a_moment_later(self) -> int:
        self._twin.run_for(3000)
        return self._heap.used_bytes - self._heap.size_bytes + SMALL_HEAP_BYTES

    def _look(self) -> None:
        twin = self._twin
        twin.run_for(_LOAD_US)
        twin.chip.set_pin(_SPARE_GPIO, 1)
        live = min(self._used_a_moment_later() for _ in range(15))  # just after the collection
        twin.chip.set_pin(_SPARE_GPIO, 0)
        self.live_bytes[twin.screen_name] = max(self.live_bytes.get(twin.screen_name, 0), live)
        for _ in range(_LOOKS):
            if sum(map(operator.ne, twin.panel.pixels(), twin.chip.panel.pixels())) <= _A_FEW_DIGITS:
                return
            twin.run_for(170_000)
        log = twin.chip.files().get("spit.log", b"").decode()
        raise ChipError(f"the chip's {twin.screen_name} differs from the simulator's\n{log}")
