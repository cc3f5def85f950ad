"""The arguments of the larger subcommands."""

import argparse
from typing import TypeAlias

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

BOARD_HELP = "a name from `spit boards`, or the path of your own board file"
