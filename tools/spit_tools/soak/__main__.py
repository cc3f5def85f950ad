"""Soaks every board, and fails if any has a fault."""

import argparse
import sys
import traceback
from concurrent.futures import ProcessPoolExecutor

from spit_tools.boards import builtin_names
from spit_tools.soak.run import soak_board


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m spit_tools.soak")
    parser.add_argument("--edges", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=1, help="the first board's; the rest count on from it")
    args = parser.parse_args()
    failed = False
    with ProcessPoolExecutor() as pool:
        runs = [
            (name, seed, pool.submit(soak_board, name, seed, args.edges))
            for seed, name in enumerate(builtin_names(), args.seed)
        ]
        for name, seed, run in runs:
            if fault := run.exception():
                traceback.print_exception(fault)
                print(f"{name}: FAILED with seed {seed}: {fault!r}", flush=True)
                failed = True
            else:
                print(run.result(), flush=True)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
