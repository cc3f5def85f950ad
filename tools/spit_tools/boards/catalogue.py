"""Finding a board by its name or its path."""

import functools
import os
import re
import sys
from pathlib import Path

from spit.library.typed_words import quoted
from spit_tools.boards.model import Board
from spit_tools.boards.parse import parse_board
from spit_tools.boards.pinout import ERRATUM_E9, INNER_PINS, pin_list
from spit_tools.errors import InputError
from spit_tools.locate import BOARDS_DIR
from spit_tools.programs import SPIT
from spit_tools.typed_text import read_typed_text

# `spit flash` offers the boards by number, and a number that someone has noted must keep its board.
_NUMBERED = (
    *("pad", "pimoroni-1.14", "pimoroni-2.0", "pimoroni-2.8"),
    *("waveshare-1.14", "waveshare-1.14-v1", "waveshare-1.3", "waveshare-2"),
    *("pico-explorer", "picopad", "picosystem"),
)
_PUNCTUATION = re.compile(r"[\W_]")


def builtin_names() -> list[str]:
    names = {path.stem for path in BOARDS_DIR.glob("*.toml")}
    return [*_NUMBERED, *sorted(names.difference(_NUMBERED))]


def board_path(name_or_path: str) -> Path:
    name = name_or_path.strip().lower()
    if name in builtin_names():
        return BOARDS_DIR / f"{name}.toml"
    path = Path(os.path.expanduser(name_or_path))
    if name.endswith(".toml") or os.path.dirname(name_or_path) or (name and os.path.lexists(path)):
        return path
    raise InputError(_no_such_board(name_or_path))


def _no_such_board(typed: str) -> str:
    """Boards with like names have unlike pins, so a name is suggested only if it differs in punctuation."""
    for name in builtin_names():
        if _PUNCTUATION.sub("", name) == _PUNCTUATION.sub("", typed.lower()):
            return f"unknown board {quoted(typed)}. Did you mean `{name}`?"
    return (
        f"unknown board {quoted(typed)}. Those built in are {', '.join(builtin_names())}, and "
        f"`{SPIT} boards` describes them. Use one only for that very product, because the wrong pins can "
        "short a button. For any other, write a board file (docs/boards.md) and give its path."
    )


def load_board(name_or_path: str) -> Board:
    path = board_path(name_or_path)
    board = parse_board(read_typed_text(path), path.stem, str(path))
    if board.pulled_down_gpios:
        _warn(f"{path}: {ERRATUM_E9} A Pico or a Pico W needs neither.")
    inner = [gpio for gpio in INNER_PINS if gpio in board.gpios]
    if inner and path.parent != BOARDS_DIR:
        _warn(
            f"{path}: a Raspberry Pi Pico has no pin for {pin_list(inner)}. "
            "That is fine on a board that has, such as an RP2040-Zero with its GP29."
        )
    return board


@functools.cache  # a command may load its board several times
def _warn(warning: str) -> None:
    print(f"spit: warning: {warning}", file=sys.stderr)


def board_listing() -> str:
    boards = [load_board(name) for name in builtin_names()]
    column = max(len(board.name) for board in boards)
    return "\n".join(
        f"{board.name:{column}}  {board.display.width}x{board.display.height}  "
        f"{_controls(board):12}  {board.title}"
        for board in boards
    )


def _controls(board: Board) -> str:
    if len(board.seats) == 1:
        return "one player"
    return "pile buttons" if board.left.piles else "two buttons"
