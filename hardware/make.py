"""Checks the pad's design, and makes its pictures, Gerbers, drill files and STLs."""

import argparse
import sys
from pathlib import Path

from spit_hardware import HARDWARE, programs
from spit_tools.boards import load_board
from spit_tools.errors import SpitError


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    default_out = HARDWARE.parent / "build" / "hardware"
    parser.add_argument(
        "--out", type=Path, default=default_out, metavar="DIR", help="default: build/hardware"
    )
    parser.add_argument(
        "--update-manual", action="store_true", help="also refresh the manual and the files to order"
    )
    arguments = parser.parse_args()
    out = arguments.out.resolve()
    try:
        programs.require_all()
        from spit_hardware import build  # needs the packages that were just looked for

        build.build(load_board("pad"), out)
        if arguments.update_manual:
            build.update_manual(out)
    except (SpitError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    print(f"Checked, and written to {out}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
