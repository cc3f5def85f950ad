"""What a round costs the chip in heap and in waking time."""

from collections.abc import Callable
from typing import NamedTuple

from spit.play.phases import OVER
from spit.rules.cards import LEFT, RIGHT
from spit_tools.chip_runs.twin import Twin
from spit_tools.people.hands import Hands
from spit_tools.people.players import play_until
from spit_tools.probes.heap import Heap


class RoundUsage(NamedTuple):
    length_us: float
    asleep_us: float
    allocated_bytes: int


def play_a_round(twin: Twin, pace_us: int, watch: Callable[[], None] | None = None) -> RoundUsage:
    """From the title to the pick-up, with some misses on the way. It counts from the opening countdown."""
    chip = twin.chip
    heap = Heap(chip)
    hands = [Hands(twin, seat) for seat in (LEFT, RIGHT)]
    for seat in hands:
        seat.ready()
    twin.run_for(100_000)
    start_us, slept_us = chip.now_us, chip.asleep_us
    heap.start_counting()
    twin.run_for(2_500_000)
    for seat in hands:
        for gpio in seat.piles or (seat.action, seat.next) * 2:
            seat.tap(gpio)
    usage = RoundUsage(0, 0, 0)

    def read_meters() -> None:
        nonlocal usage
        if watch:
            watch()
        if twin.round.phases.phase != OVER:
            usage = RoundUsage(chip.now_us - start_us, chip.asleep_us - slept_us, heap.allocated_bytes)

    play_until(twin, "RoundResultScreen", 1, read_meters, pace_us)
    return usage
