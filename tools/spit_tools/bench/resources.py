"""Heap and sleep."""

from spit_tools.bench.report import Row, share
from spit_tools.boards import load_board
from spit_tools.chip_runs.twin import Twin
from spit_tools.chip_runs.usage import play_a_round
from spit_tools.sim.presets import save_with

HUMAN_PACE_US = 1_000_000


def _everything_on() -> dict[str, bytes]:
    return save_with(game=1, three=1, stack=1, slap=1, computer=2, step=24, handicap_left=2, seating=1)


def a_round() -> list[Row]:
    rows = []
    for name, save in (("Classic", None), ("Quick with step 25 and house rules", _everything_on())):
        usage = play_a_round(Twin(load_board("pad"), 1, save), HUMAN_PACE_US)
        rows += [
            Row(
                f"{name}: heap allocated in a round",
                f"{usage.allocated_bytes} B",
                "0 B",
                not usage.allocated_bytes,
            ),
            share(f"{name}: asleep, at 1 s a move", usage.asleep_us, usage.length_us, least=80),
        ]
    return rows
