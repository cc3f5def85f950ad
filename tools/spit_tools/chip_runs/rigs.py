"""Chips that run one of the measuring programs as their main.py."""

from pathlib import Path

from spit_tools.boards.model import Board
from spit_tools.build import build_files
from spit_tools.chip.chip import Chip
from spit_tools.chip_runs.twin import boot
from spit_tools.people import rigged

_PROGRAMS = Path(__file__).parent / "programs"


def chip_running(program: str, board: Board) -> Chip:
    """Booted as far as its first picture."""
    ours = {
        "main.py": (_PROGRAMS / f"{program}.py").read_bytes(),
        "rigged.py": Path(rigged.__file__).read_bytes(),
    }
    chip = Chip(board, build_files(board) | ours)
    boot(chip)
    return chip
