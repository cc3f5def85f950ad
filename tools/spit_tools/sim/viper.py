"""Stands in for `micropython.viper`, and remembers what the pixel kernels paint.

As plain Python their loops would take half of the simulator's time. A painting kernel writes into its first
argument and never reads it, so the other arguments decide all that it does. For new ones, the kernel runs.
"""

import re
from collections.abc import Callable, Sequence
from copy import copy
from types import CodeType
from typing import Any, NamedTuple

Kernel = Callable[..., int]
_Contents = tuple[int | str | bytes, ...]

PAINTING_KERNELS = ("clear", "fill", "expand_runs", "write", "write_face")
_MOST_REMEMBERED = 20_000


class _Painting(NamedTuple):
    result: int
    strokes: list[tuple[slice, bytes]]
    changed_arguments: list[tuple[int, Any]]  # with their positions. Writing moves the pen.


_paintings: dict[tuple[CodeType, int, _Contents], _Painting] = {}


def viper(kernel: Kernel) -> Kernel:
    if kernel.__name__ not in PAINTING_KERNELS:
        return kernel

    def paint(pixels: bytearray | memoryview, *arguments: Any) -> int:  # noqa: ANN401
        contents = _contents(arguments)
        key = (kernel.__code__, len(pixels), contents)
        painting = _paintings.get(key)
        if painting is None:
            if len(_paintings) == _MOST_REMEMBERED:
                _paintings.clear()
            painting = _paintings[key] = _try_out(kernel, len(pixels), arguments)
        for place, stroke in painting.strokes:
            pixels[place] = stroke
        if _contents(arguments) != contents:  # A font or a picture may lie in the same buffer.
            raise ValueError(f"{kernel.__name__} painted over what it reads")
        for position, changed in painting.changed_arguments:
            arguments[position][:] = changed
        return painting.result

    return paint


def _contents(arguments: Sequence[Any]) -> _Contents:
    return tuple([each if isinstance(each, (int, str)) else bytes(each) for each in arguments])


def _try_out(kernel: Kernel, size: int, arguments: Sequence[Any]) -> _Painting:
    """Runs it on black and on white. The bytes that come out alike are those that it paints."""
    black, white = bytearray(size), bytearray(b"\xff" * size)
    for paper in (black, white):
        copies = [bytearray(each) if isinstance(each, memoryview) else copy(each) for each in arguments]
        result = kernel(paper, *copies)
    difference = (int.from_bytes(black) ^ int.from_bytes(white)).to_bytes(size)
    if difference.translate(None, b"\x00\xff"):
        raise ValueError(f"{kernel.__name__} reads its pixels, so it can't be one of PAINTING_KERNELS")
    places = [slice(*alike.span()) for alike in re.finditer(b"\x00+", difference)]
    return _Painting(
        result,
        [(place, bytes(black[place])) for place in places],
        [(position, after) for position, after in enumerate(copies) if after != arguments[position]],
    )
