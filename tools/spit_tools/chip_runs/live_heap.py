"""How much of the smallest heap each screen keeps alive."""

from spit_tools.boards import Board
from spit_tools.chip_runs.tour import Tour, tours_save
from spit_tools.chip_runs.twin import Twin
from spit_tools.probes.heap import Heap

_SPARE_GPIO = 22
_COLLECT_AT_AN_EDGE = f"""
import gc, machine
machine.Pin({_SPARE_GPIO}, machine.Pin.IN).irq(lambda _: gc.collect(), machine.Pin.IRQ_RISING)
"""
_SAMPLE_US = 3000
_SAMPLES = 20  # One of them comes just after the collection.


def live_bytes_by_screen(board: Board) -> dict[str, int]:
    twin = Twin(board, 1, tours_save(board), _COLLECT_AT_AN_EDGE, small_heap=True)
    heap = Heap(twin.chip)
    live: dict[str, int] = {}

    def collect_and_measure() -> None:
        twin.chip.set_pin(_SPARE_GPIO, 1)
        samples = []
        for _ in range(_SAMPLES):
            twin.run_for(_SAMPLE_US)
            samples.append(heap.used_bytes)
        twin.chip.set_pin(_SPARE_GPIO, 0)
        live[twin.screen_name] = max(live.get(twin.screen_name, 0), min(samples))

    Tour(twin, collect_and_measure).run()
    return live
