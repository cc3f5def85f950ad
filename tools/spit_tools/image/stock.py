"""The official MicroPython for a model, checked before it goes anywhere near a Pico."""

from dataclasses import dataclass
from pathlib import Path

from spit_tools import uf2
from spit_tools.build import OLDEST_MICROPYTHON, dotted
from spit_tools.errors import SpitError
from spit_tools.image import blocks
from spit_tools.image.binary_info import MicroPython, describe


@dataclass(frozen=True)
class Stock:
    path: Path
    program: blocks.Program
    micropython: MicroPython


def stock_micropython(model: str) -> Stock:
    """`model` is a key of uf2.MODELS."""
    path = uf2.obtain_uf2(model)
    try:
        program = blocks.decode(path.read_bytes())
        stock = Stock(path, program, describe(program.content))
        _check_suits(stock, model)
    except ValueError as error:
        raise SpitError(f"can't use {path}: {error}. Remove it, and try again.") from None
    return stock


def _check_suits(stock: Stock, model: str) -> None:
    wanted = model.removeprefix("RPI_").lower()
    if stock.micropython.board != wanted:
        raise ValueError(f"it is for `{stock.micropython.board}`, not `{wanted}`")
    if stock.micropython.version < OLDEST_MICROPYTHON:
        raise ValueError(f"Spit needs MicroPython {dotted(OLDEST_MICROPYTHON)} or later")
    if len(stock.program.content) > stock.micropython.filesystem_offset:
        raise ValueError("it has files in it already")
