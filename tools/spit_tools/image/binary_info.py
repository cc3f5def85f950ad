"""What a build of MicroPython says about itself, in the Pico SDK's binary info."""

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass

from spit_tools.image.blocks import FLASH_START

# Between its two markers: where the list of entries starts and ends, and a word that we don't need.
_HEADER = re.compile(rb"\xf2\xeb\x88\x71(.{8}).{4}\x90\xa3\x1a\xe7", re.DOTALL)
_TEXT, _BLOCK_DEVICE = 6, 7
_VERSION_ID, _BOARD_ID = 0x11A9BC3A, 0xB63CFFBB


@dataclass(frozen=True)
class MicroPython:
    version: tuple[int, ...]
    board: str  # the SDK's name for the model, such as pico2_w
    filesystem_offset: int
    filesystem_bytes: int


def describe(flash: bytes) -> MicroPython:
    """ValueError if the program in `flash` is anything else."""
    texts, devices = {}, {}
    try:
        for entry in _entries(flash):
            kind, _, first, second, third = struct.unpack_from("<2H3I", flash, entry)
            if kind == _TEXT:
                texts[first] = _text(flash, second)
            elif kind == _BLOCK_DEVICE:
                devices[_text(flash, first)] = (second - FLASH_START, third)
        version = tuple(map(int, re.findall("[0-9]+", texts[_VERSION_ID])[:3]))
        return MicroPython(version, texts[_BOARD_ID], *devices["MicroPython"])
    except (KeyError, struct.error):
        raise ValueError("it is not MicroPython") from None


def _entries(flash: bytes) -> Iterator[int]:
    if header := _HEADER.search(flash):
        start, end = struct.unpack("<2I", header[1])
        for (address,) in struct.iter_unpack("<I", flash[start - FLASH_START : end - FLASH_START]):
            if 0 <= address - FLASH_START < len(flash):  # the others are in RAM
                yield address - FLASH_START


def _text(flash: bytes, address: int) -> str:
    return flash[address - FLASH_START :].partition(b"\0")[0].decode(errors="replace")
