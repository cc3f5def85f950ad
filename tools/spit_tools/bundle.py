"""Packs the firmware's modules into one file. The firmware's bundle.py describes the format."""

import struct
import zlib
from collections.abc import Mapping
from itertools import accumulate
from pathlib import PurePosixPath

from spit_tools.our_files import PACKAGE

BUNDLE = f"{PACKAGE}/code.bin"


def pack(modules: Mapping[str, bytes]) -> bytes:
    """`modules` go by their paths on the Pico."""
    contents = {name.removeprefix(PACKAGE): code for name, code in modules.items()}
    contents |= {str(folder): b"" for name in list(contents) for folder in PurePosixPath(name).parents}
    _, *ends = accumulate(map(len, contents.values()), initial=2 + 8 * len(contents))
    index = [
        struct.pack("<II", zlib.crc32(name.encode()), end) for name, end in zip(contents, ends, strict=True)
    ]
    return b"".join([struct.pack("<H", len(contents)), *index, *contents.values()])
