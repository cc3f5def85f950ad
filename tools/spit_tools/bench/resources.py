"""Heap and sleep."""

from spit.rules.cards import LEFT
from spit_tools.bench.report import Row, share
from spit_tools.boards import load_board
from spit_tools.chip import Heap
from spit_tools.chip.twin import CUT_HEAP, SMALL_HEAP_BYTES, Twin
from spit_tools.chip.usage import play_a_round
from spit_tools.sim.hands import Hands
from spit_tools.sim.presets import save_with

HUMAN_PACE_US = 1_000_000
_LOAD_US = 1_200_000
_SPARE_GPIO = 22  # on the pad
_COLLECT_US = 60_000
_COLLECT_AT_AN_EDGE = f"""
import gc, machine
machine.Pin({_SPARE_GPIO}, machine.Pin.IN).irq(lambda _: gc.collect(), machine.Pin.IRQ_RISING)
"""


def _everything_on() -> dict[str, bytes]:
    return save_with(game=1, three=1, stack=1, slap=1, computer=2, level=4, handicap_left=2, seating=1)


def a_round() -> list[Row]:
    rows = []
    for name, save in (("Classic", None), ("Quick with level 5 and house rules", _everything_on())):
        usage = play_a_round(Twin(load_board("pad"), 1, save), HUMAN_PACE_US)
        rows += [
            Row(
                f"{name}: heap allocated in a round",
                f"{usage.allocated_bytes} B",
                "0 B",
                not usage.allocated_bytes,
            ),
            share(f"{name}: asleep, at 1 s a move", usage.asleep_us, usage.length_us, least=90),
        ]
    return rows


def _tour() -> tuple[dict[str, int], bool]:
    """The live heap on each kind of screen, and whether the chip showed every one as the simulator did.

    A round comes first and last, so that what one screen leaves in the heap counts against the others.
    """
    twin = Twin(load_board("pad"), 1, _everything_on(), CUT_HEAP + _COLLECT_AT_AN_EDGE)
    heap = Heap(twin.chip)
    hands = Hands(twin, LEFT)
    live: dict[str, int] = {}
    alike = True

    def look() -> None:
        nonlocal alike
        twin.run_for(_LOAD_US)
        alike &= twin.panel.pixels() == twin.chip.panel.pixels()
        for level in (1, 0):
            twin.chip.set_pin(_SPARE_GPIO, level)
            twin.run_for(_COLLECT_US / 2)
        live[twin.screen_name] = max(
            live.get(twin.screen_name, 0), heap.used_bytes - heap.size_bytes + SMALL_HEAP_BYTES
        )

    def pick(row: int) -> None:
        while twin.screen.row != row:
            hands.tap(hands.next)
        hands.ready()
        look()

    play_a_round(twin, 200_000)
    look()
    for seat in (0, 1):
        Hands(twin, seat).ready()
    look()
    hands.pause()
    look()
    pick(3)  # Quit
    pick(1)
    for row in (5, 0, 4):  # the self-test, the lesson and the statistics
        hands.tap(hands.next)
        look()
        pick(row)
        if row != 4:
            hands.pause()
            look()
    for row in (0, 6):  # Back, twice
        pick(row)
    hands.ready()
    look()
    return live, alike


def small_heap() -> list[Row]:
    live, alike = _tour()
    fullest = max(live, key=lambda name: live[name])
    return [
        Row(
            f"With the heap cut to 180 kB: {len(live)} screens", "plays" if alike else "fails", "plays", alike
        ),
        Row("The same: live heap in a round", f"{live['RoundScreen'] / 1000:.1f} kB"),
        Row(f"The same: on the fullest screen ({fullest})", f"{live[fullest] / 1000:.1f} kB"),
    ]
