"""Runs every part, or those named, and fails if a target is missed."""

import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

from spit_tools.bench import (
    countdowns,
    counting,
    fairness,
    first_minutes,
    ladder,
    latency,
    library,
    opponents,
    resources,
    start_up,
    tour,
)
from spit_tools.chip import find_uf2
from spit_tools.errors import SpitError

_ON_CHIP = (
    tour.tour,
    tour.whole_heap_tour,
    latency.baseline,
    latency.fast_bus,
    latency.pad_bus,
    latency.with_house_rules,
    latency.face_to_face,
    latency.higher_or_lower,
    latency.small_glass,
    latency.upright,
    latency.against_the_computer,
    fairness.earlier_wins,
    fairness.simultaneous,
    start_up.power_on,
    resources.a_round,
)
_OPPONENTS = (
    opponents.mashing,
    opponents.planning,
    ladder.levels,
    ladder.newcomers,
    first_minutes.first_win,
    first_minutes.even_up,
    first_minutes.childs_lock_outs,
    counting.erring_child,
    counting.toddler,
    ladder.handicap,
    opponents.lock_outs,
    opponents.idle_pauses,
    opponents.lengths,
    countdowns.countdowns,
)
_PARTS = {part.__name__: part for part in (*_ON_CHIP, *_OPPONENTS, library.library)}
_GROUPS = {"opponents": [part.__name__ for part in _OPPONENTS]}


def main() -> int:
    parser = argparse.ArgumentParser(prog="make bench")
    known = ", ".join([*_PARTS, *_GROUPS])
    parser.add_argument("parts", nargs="*", metavar="PART", help="any of: " + known)
    asked = parser.parse_args().parts or list(_PARTS)
    names = list(dict.fromkeys(name for word in asked for name in _GROUPS.get(word, [word])))
    if unknown := [name for name in names if name not in _PARTS]:
        parser.error(f"no part called {unknown[0]}; the parts are {known}")
    if any(_PARTS[name] in _ON_CHIP for name in names):
        try:
            print(f"On {find_uf2().name} in the emulator. Times are chip time.", flush=True)
        except SpitError as error:
            sys.exit(str(error))
    missed = 0
    with ProcessPoolExecutor() as pool:
        for result in [pool.submit(_PARTS[name]) for name in names]:
            if fault := result.exception():
                traceback.print_exception(fault)
                missed += 1
                continue
            for row in result.result():
                print(row, flush=True)
                missed += not row.met
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
