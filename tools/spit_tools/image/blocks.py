"""The UF2 format: blocks of 512 bytes, each with a page of flash and its address."""

import struct
from collections.abc import Mapping
from dataclasses import dataclass

FLASH_START = 0x10000000
SECTOR_BYTES = 4096
ERASED = b"\xff"
MAGIC = b"UF2\nWQ]\x9e"

_END_MAGIC = b"0o\xb1\n"
_PAGE_BYTES = 256
_LARGEST_FLASH = 16 << 20
# Magic, flags, address, length of the page, number, count, family, the page, magic.
_BLOCK = struct.Struct("<8s6I476s4s")
_HAS_FAMILY = 0x2000
_ABSOLUTE_FAMILY = 0xE48BFF57


@dataclass(frozen=True)
class Program:
    preamble: bytes  # the block that leads an RP2350's file, against erratum RP2350-E10
    family: int
    content: bytes  # of the flash, from its start


def is_whole_uf2(uf2: bytes) -> bool:
    """Every block is framed, and the last one is the last of its count."""
    if not uf2 or len(uf2) % _BLOCK.size:
        return False
    blocks = list(_BLOCK.iter_unpack(uf2))
    number, count = blocks[-1][4:6]
    return number == count - 1 and all((block[0], block[-1]) == (MAGIC, _END_MAGIC) for block in blocks)


def decode(uf2: bytes) -> Program:
    """From a whole UF2. ValueError if it is not for a Pico's flash."""
    preamble = uf2[: _BLOCK.size] if _BLOCK.unpack_from(uf2)[6] == _ABSOLUTE_FAMILY else b""
    content = bytearray()
    families = set()
    for _, _, address, length, _, _, family, page, _ in _BLOCK.iter_unpack(uf2[len(preamble) :]):
        offset = address - FLASH_START
        if not 0 <= offset < _LARGEST_FLASH:
            raise ValueError("it is not for a Pico's flash")
        content += ERASED * (offset - len(content))
        content[offset : offset + length] = page[:length]
        families.add(family)
    if len(families) != 1:
        raise ValueError("it is not for one chip")
    return Program(preamble, families.pop(), bytes(content))


def encode(family: int, pieces: Mapping[int, bytes]) -> bytes:
    """Each piece goes at its offset in the flash, which must be the start of a sector.

    The boot ROM restarts once it has a whole count, so all the blocks are numbered as one run. It erases
    at every sixteenth number rather than at each new sector (erratum RP2040-E14), so pieces are padded.
    """
    pages = []
    for offset, piece in sorted(pieces.items()):
        padded = piece + ERASED * (-len(piece) % SECTOR_BYTES)
        for start in range(0, len(padded), _PAGE_BYTES):
            pages.append((FLASH_START + offset + start, padded[start : start + _PAGE_BYTES]))
    return b"".join(
        _BLOCK.pack(MAGIC, _HAS_FAMILY, address, _PAGE_BYTES, number, len(pages), family, page, _END_MAGIC)
        for number, (address, page) in enumerate(pages)
    )
