"""Packs the firmware's modules into one file. The firmware's code_bundle.py describes the format."""

import struct
import zlib
from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate
from pathlib import PurePosixPath

from spit_tools.our_files import PACKAGE

BUNDLE = f"{PACKAGE}/code.bin"
_GROUPS = 16
_LARGEST_GROUP = 32


def pack(modules: Mapping[str, bytes]) -> bytes:
    """`modules` go by their paths on the Pico."""
    contents = {name.removeprefix(PACKAGE): code for name, code in modules.items()}
    contents |= {str(folder): b"" for name in list(contents) for folder in PurePosixPath(name).parents}
    paths = sorted(contents, key=_group)
    groups = list(map(_group, paths))
    firsts = bytes(bisect_left(groups, group) for group in range(_GROUPS))
    assert max(map(groups.count, groups)) <= _LARGEST_GROUP
    offsets = accumulate((len(contents[path]) for path in paths), initial=2 + 8 * len(paths) + 4 + _GROUPS)
    numbers = [*(zlib.crc32(path.encode()) for path in paths), *offsets]
    index = struct.pack(f"<H{len(numbers)}I", len(paths), *numbers)
    return b"".join([index, firsts, *(contents[path] for path in paths)])


def _group(path: str) -> int:
    return zlib.crc32(path.encode()) % _GROUPS
