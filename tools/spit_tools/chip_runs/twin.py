"""The built firmware on the emulated chip, with the simulator beside it getting the same edges.

The simulator says what is on the table, so nothing has to look inside the chip.
"""

from spit.loader import LEAST_HEAP_BYTES
from spit_tools.boards.model import Board
from spit_tools.build import build_files
from spit_tools.chip.chip import Chip
from spit_tools.chip.errors import ChipError
from spit_tools.probes.heap import Heap
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.simulator import Simulator

BOOT_TIMEOUT_US = 3_000_000
_INTERPRETER_STARTS_US = 5000
_SETTLE_US = 50_000  # The title is followed by a garbage collection.
_TABLE_TIMEOUT_US = 3_000_000
_TABLE_POLL_US = 100
_SCRATCH_REGISTER = 0x4005800C  # The watchdog's first, which the game doesn't use. It counts the tables.
_MAIN = """{prelude}
from spit import handheld
import machine
def start_the_clock(loop, plain=handheld.Loop.start_the_clock):
    plain(loop)
    machine.mem32[{scratch}] += 1
handheld.Loop.start_the_clock = start_the_clock
seeds = iter(range({seed}, 1 << 29))
handheld.run(lambda: next(seeds))
"""


def boot(chip: Chip) -> float:
    """Run until the first picture is lit, and say when that was."""
    chip.run_until(lambda: chip.backlight > 0 and chip.windows, BOOT_TIMEOUT_US)
    return chip.now_us


def cut_the_heap(chip: Chip, size_bytes: int) -> None:
    """Call it straight after power-on."""
    chip.run_for(_INTERPRETER_STARTS_US)
    Heap(chip).cut_to(size_bytes)


class Twin(Simulator):
    """The chip has the smallest heap that Spit supports, unless it is asked to keep the whole of its own."""

    def __init__(
        self,
        board: Board,
        seed: int,
        save: dict[str, bytes] | None = None,
        prelude: str = "",
        whole_heap: bool = False,
    ) -> None:
        """`prelude` runs on the chip before the game. Its main.py also fixes the seed and counts tables."""
        super().__init__(board, seed, MemoryDrive(save))
        main = _MAIN.format(prelude=prelude, seed=seed, scratch=_SCRATCH_REGISTER)
        self.chip = Chip(board, build_files(board) | (save or {}) | {"main.py": main.encode()})
        if not whole_heap:
            cut_the_heap(self.chip, LEAST_HEAP_BYTES)
        boot(self.chip)
        self.chip.run_for(_SETTLE_US)
        self.power_on()
        self._chip_ahead_us = self.chip.now_us - self.now_us
        self._tables = 0
        self._start_the_clock = self.handheld.loop.start_the_clock
        self.handheld.loop.start_the_clock = self._start_both_clocks

    def on_chip(self, time_us: float) -> float:
        """The chip's time at that time of the simulator's."""
        return time_us + self._chip_ahead_us

    def set_pin(self, gpio: int, level: int, at_us: float | None = None) -> None:
        super().set_pin(gpio, level, at_us)
        # The chip finishes its instruction, so it can stand a few nanoseconds past the simulator's now.
        self.chip.set_pin(gpio, level, None if at_us is None else max(self.on_chip(at_us), self.chip.now_us))

    def run_for(self, length_us: float, /) -> None:
        super().run_for(length_us)
        self.chip.run_for(self.on_chip(self.now_us) - self.chip.now_us)

    def chip_log(self) -> str:
        return self.chip.files().get("spit.log", b"").decode()

    def _start_both_clocks(self) -> None:
        """The simulator loads a table in no time, so it waits here until the chip has done the same."""
        self._start_the_clock()
        self._tables += 1
        chip = self.chip
        chip.run_for(self.on_chip(self.now_us) - chip.now_us)
        try:
            chip.run_until(
                lambda: chip.processor.rp2040.read_uint32(_SCRATCH_REGISTER) == self._tables,
                _TABLE_TIMEOUT_US,
                _TABLE_POLL_US,
            )
        except ChipError:
            raise ChipError(f"the chip has not opened its {self.screen_name}\n{self.chip_log()}") from None
        self._chip_ahead_us = chip.now_us - self.now_us
