"""The arguments of the larger subcommands."""

import argparse
import os
from pathlib import Path
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

BOARD_HELP = "a name from `spit boards`, or the path of your own board file"


def typed_path(typed: str) -> Path:
    """A shell leaves the ~ of `--out=~/pico` alone."""
    return Path(os.path.expanduser(typed))
