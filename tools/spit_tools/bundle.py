"""Packs the firmware's modules into one file. The firmware's code_bundle.py describes the format."""

import struct
import zlib
from collections.abc import Mapping
from itertools import accumulate
from pathlib import PurePosixPath

from spit_tools.our_files import PACKAGE

BUNDLE = f"{PACKAGE}/code.bin"


def pack_copies(sources: Mapping[str, bytes], compiled: Mapping[str, bytes]) -> bytes:
    """A source build's bundle. The firmware's edited_files.py says how it knows what a copy was made from."""
    marks = [f"{name} {zlib.crc32(code)}" for name, code in sources.items()]
    return pack({**compiled, **dict.fromkeys([f"{PACKAGE}/source", *marks], b"")})


def pack(modules: Mapping[str, bytes]) -> bytes:
    """`modules` go by their paths on the Pico."""
    contents = {name.removeprefix(PACKAGE): code for name, code in modules.items()}
    contents |= {str(folder): b"" for name in list(contents) for folder in PurePosixPath(name).parents}
    paths = sorted(contents)
    offsets = accumulate((len(contents[path]) for path in paths), initial=2 + 8 * len(paths) + 4)
    numbers = [*(zlib.crc32(path.encode()) for path in paths), *offsets]
    index = struct.pack(f"<H{len(numbers)}I", len(paths), *numbers)
    return b"".join([index, *(contents[path] for path in paths)])
