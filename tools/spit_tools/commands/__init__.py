"""The arguments of the larger subcommands."""

import argparse
import os
from pathlib import Path
from typing import TypeAlias

from spit_tools.programs import SPIT

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

# argparse takes a % in a help text for a field.
BOARD_HELP = f"a name from `{SPIT} boards`, or the path of your own board file".replace("%", "%%")


def typed_path(typed: str) -> Path:
    """A shell leaves the ~ of `--out=~/pico` alone."""
    return Path(os.path.expanduser(typed))
