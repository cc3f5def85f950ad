"""`spit build --uf2`: MicroPython and the game as one file, to drag onto a Pico."""

import os
from collections.abc import Mapping
from pathlib import Path

from littlefs import LittleFSError

from spit_tools import uf2
from spit_tools.boards import Board
from spit_tools.build import dotted, files_to_install
from spit_tools.errors import InputError, SpitError
from spit_tools.image import blocks, filesystem
from spit_tools.image.binary_info import MicroPython
from spit_tools.image.stock import stock_micropython
from spit_tools.output import check_replaceable, write_output
from spit_tools.programs import SPIT


def write_uf2(board: Board, model: str, out: Path, source: bool = False) -> None:
    """`model` is a key of uf2.MODELS."""
    _check_nothing_is_lost(out)
    files = files_to_install(board, source)
    stock = stock_micropython(model)
    content = _combined(stock.program, stock.micropython, files)
    write_output(out, content)
    print(
        f"Wrote {out}, {len(content) / 1e6:.1f} MB: MicroPython {dotted(stock.micropython.version)} "
        f"and Spit, for a {uf2.MODELS[model]} on {board.name} ({board.title}).\n"
        f"{_how_to_get_a_drive(board)}, and drag the file onto the drive that appears.\n"
        f"It REPLACES EVERYTHING on the Pico: programs, files and Spit's saves. `{SPIT} flash` keeps them."
    )


def _how_to_get_a_drive(board: Board) -> str:
    if board.display.tuning == "picosystem":  # An edited copy of its board file has this too.
        return "Plug the PicoSystem in, hold X while you switch it on"
    return "Hold BOOTSEL while you plug the Pico in"


def _check_nothing_is_lost(out: Path) -> None:
    check_replaceable(out, "--uf2", "a UF2 file", lambda content: content.startswith(blocks.MAGIC))
    if os.path.dirname(os.path.realpath(out)) == os.path.realpath(uf2.cache_dir()):
        raise InputError(f"{out.parent} is for MicroPython's own files. Give --uf2 another folder.")


def _combined(program: blocks.Program, micropython: MicroPython, files: Mapping[str, bytes]) -> bytes:
    try:
        image = filesystem.pack_start(files, micropython.filesystem_bytes)
    except LittleFSError as error:
        raise SpitError(f"the game doesn't fit in this Pico's filesystem ({error.name}).") from None
    pieces = {0: program.content, micropython.filesystem_offset: image}
    return program.preamble + blocks.encode(program.family, pieces)
