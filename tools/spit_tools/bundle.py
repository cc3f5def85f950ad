"""Packs the firmware's modules into one file. The firmware's code_bundle.py describes the format."""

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
    checksums = [zlib.crc32(name.encode()) & 0x3FFFFFFF for name in contents]
    offsets = list(accumulate(map(len, contents.values()), initial=2 + 8 * len(contents) + 4))
    index = struct.pack(f"<H{len(checksums + offsets)}I", len(contents), *checksums, *offsets)
    return b"".join([index, *contents.values()])
