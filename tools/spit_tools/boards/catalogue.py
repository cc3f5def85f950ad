"""Finding a board by its name or its path."""

import functools
import os
import sys
from pathlib import Path

from spit_tools.boards.model import Board
from spit_tools.boards.parse import parse_board
from spit_tools.errors import InputError
from spit_tools.locate import BOARDS_DIR
from spit_tools.typed_text import read_typed_text, unknown


def builtin_names() -> list[str]:
    return sorted(path.stem for path in BOARDS_DIR.glob("*.toml"))


def board_path(name_or_path: str) -> Path:
    name = name_or_path.strip().lower()
    if name in builtin_names():
        return BOARDS_DIR / f"{name}.toml"
    path = Path(os.path.expanduser(name_or_path))
    if name.endswith(".toml") or len(path.parts) > 1 or (name and _exists(path)):
        return path
    raise InputError(f"{unknown('board', name_or_path, builtin_names())} `spit boards` describes them.")


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:  # too long to be a file name
        return False


def load_board(name_or_path: str) -> Board:
    path = board_path(name_or_path)
    board = parse_board(read_typed_text(path), path.stem, str(path))
    if board.pulled_down_gpios:
        _warn_of_pull_downs(path)
    return board


@functools.cache  # a command may load its board several times
def _warn_of_pull_downs(path: Path) -> None:
    print(
        f'spit: warning: {path}: on a Pico 2, a button with pull = "down" can stay pressed (erratum E9). '
        "There, add a resistor of 8.2 kilohms or less from each pin to ground, or wire the buttons to "
        "ground. A Pico or a Pico W needs neither.",
        file=sys.stderr,
    )


def board_listing() -> str:
    boards = [load_board(name) for name in builtin_names()]
    column = max(len(board.name) for board in boards)
    return "\n".join(
        f"{board.name:{column}}  {board.display.width}x{board.display.height}  "
        f"{'pile buttons' if board.left.piles else 'two buttons':12}  {board.title}"
        for board in boards
    )
