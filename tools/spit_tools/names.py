"""A module that does nothing, but has every name that the firmware's modules use.

MicroPython keeps each name for good, wherever the heap had room when it first met it. Names that came in with
one screen after another would cut a small heap to pieces, so there the loader takes them all at once.
py/persistentcode.c has the format: four bytes, the counts of names and of constants, and then the names.
"""

from collections.abc import Mapping
from pathlib import PurePosixPath

from spit_tools.our_files import PACKAGE

NAMES_MODULE = f"{PACKAGE}/names.mpy"
_HEADER_BYTES = 4
_MOUNTED_AT = "/~"  # as in the firmware's code_bundle.py


def names_of(modules: Mapping[str, bytes]) -> list[bytes]:
    """`modules` are compiled, and go by their paths on the Pico. An import keeps the path too."""
    names = [name for code in modules.values() for name in _table(code)[0]]
    for path in modules:
        names += [path.replace(PACKAGE, _MOUNTED_AT, 1).encode(), PurePosixPath(path).stem.encode()]
    return list(dict.fromkeys(names))


def with_names(code: bytes, names: list[bytes]) -> bytes:
    count, after_count = _read_number(code, _HEADER_BYTES)
    end = _table(code)[1]
    entries = b"".join(_number(2 * len(name)) + name + b"\0" for name in names)
    return code[:_HEADER_BYTES] + _number(count + len(names)) + code[after_count:end] + entries + code[end:]


def _table(code: bytes) -> tuple[list[bytes], int]:
    """Returns a module's names, and where they end."""
    count, at = _read_number(code, _HEADER_BYTES)
    _, at = _read_number(code, at)
    names = []
    for _ in range(count):
        number, at = _read_number(code, at)
        length, is_built_in = divmod(number, 2)
        if not is_built_in:
            names.append(code[at : at + length])
            at += length + 1
    return names, at


# A number has seven bits in each byte, high ones first. Every byte but its last is 128 or more.


def _read_number(code: bytes, at: int) -> tuple[int, int]:
    number = 0
    while code[at] >= 128:
        number = (number + code[at] - 128) * 128
        at += 1
    return number + code[at], at + 1


def _number(number: int, more: int = 0) -> bytes:
    return (_number(number // 128, more=128) if number >= 128 else b"") + bytes([number % 128 + more])
