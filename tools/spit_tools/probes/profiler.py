"""Attributes waking chip time to Python functions, by watching the core's calls. It costs no chip time."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager

from spit_tools.chip.chip import Chip
from spit_tools.probes.objects import Objects

# Functions that were entered before the profile began.
OUTSIDE = "<already running>"


class Profile:
    """Time in built-ins, `spi.write` among them, goes to the Python function that called them."""

    def __init__(self, chip: Chip) -> None:
        self.calls: Counter[str] = Counter()
        self.own_us: defaultdict[str, float] = defaultdict(float)
        self.total_us: defaultdict[str, float] = defaultdict(float)
        self._processor = chip.processor
        self._registers = chip.processor.rp2040.core.registers
        self._objects = Objects(chip)
        self._names: dict[int, str] = {}
        self._frames: list[tuple[int, str]] = []
        self._charged_ns = chip.processor.awake_ns

    def report(self, limit: int = 25) -> str:
        lines = [f"{'own us':>10} {'total us':>10} {'calls':>7}  function"]
        for name in sorted(self.own_us, key=self.own_us.__getitem__, reverse=True)[:limit]:
            lines.append(
                f"{self.own_us[name]:10.0f} {self.total_us[name]:10.0f} {self.calls[name]:7}  {name}"
            )
        return "\n".join(lines)

    def on_call(self, _core: object, through_pointer: bool) -> None:
        registers, frames = self._registers, self._frames
        stack_pointer = registers[13]
        # Returns can't be watched, but the next call from higher up the stack reveals one.
        while frames and stack_pointer >= frames[-1][0]:
            self.charge()
            frames.pop()
        if through_pointer and self._objects.is_call(registers[15], registers[0]):
            self.charge()
            name = self._name(registers[0])
            self.calls[name] += 1
            frames.append((stack_pointer, name))

    def charge(self) -> None:
        now_ns = self._processor.awake_ns
        spent_us = (now_ns - self._charged_ns) / 1000
        self._charged_ns = now_ns
        running = [name for _, name in self._frames] or [OUTSIDE]
        self.own_us[running[-1]] += spent_us
        for name in set(running):
            self.total_us[name] += spent_us

    def _name(self, function: int) -> str:
        identity = self._objects.identity(function)
        if identity not in self._names:
            self._names[identity] = self._objects.function_name(function)
        return self._names[identity]


@contextmanager
def profile(chip: Chip) -> Iterator[Profile]:
    core = chip.processor.rp2040.core
    result = Profile(chip)
    unwatched, core.bl_taken = core.bl_taken, result.on_call
    try:
        yield result
    finally:
        core.bl_taken = unwatched
        result.charge()
