"""Made-up UF2 files of MicroPython, which describe themselves as the real ones do."""

import random
import struct

from spit_tools import uf2
from support.fake_boot_rom import FLASH_START, MAGICS, PAGE, RP2040, RP2350, SECTOR

# The family, and the filesystem's offset and number of blocks. It runs to the end of the flash.
GEOMETRIES = {
    "pico": (RP2040, 0xA0000, 352),
    "pico-w": (RP2040, 0x12C000, 212),
    "pico2": (RP2350, 0x100000, 768),
    "pico2-w": (RP2350, 0x180000, 640),
}


def block(family, offset, page, number, count, flags=0x2000):
    head = struct.pack("<8I", *MAGICS[:2], flags, FLASH_START + offset, PAGE, number, count, family)
    return head + page.ljust(476, b"\0") + struct.pack("<I", MAGICS[2])


def as_uf2(family, pages):
    return b"".join(block(family, *page, number, len(pages)) for number, page in enumerate(pages.items()))


def pages_of(content, offset=0):
    return {offset + start: content[start : start + PAGE] for start in range(0, len(content), PAGE)}


E10_BLOCK = block(0xE48BFF57, 0xFFFF00, b"\xef" * PAGE + b"\x04\xe3\x57\x99", 0, 2, flags=0xA000)


def program(model, version="v1.28.0", name="MicroPython"):
    """Noise that ends in the middle of a sector, with the SDK's binary info in it."""
    _, offset, blocks = GEOMETRIES[model]
    content = bytearray(random.Random(1).randbytes(2 * SECTOR + 3 * PAGE))

    def at(place, data):
        content[place : place + len(data)] = data
        return FLASH_START + place

    def text(place, words):
        return at(place, words.encode() + b"\0")

    entries = [
        at(1000, struct.pack("<2H2I", 6, 0, 0x11A9BC3A, text(2000, version))),
        at(1020, struct.pack("<2H2I", 6, 0, 0xB63CFFBB, text(2050, model.replace("-", "_")))),
        at(1040, struct.pack("<2H3I", 7, 0, text(2100, name), FLASH_START + offset, blocks * SECTOR)),
        0x20000100,
    ]
    start = at(3000, struct.pack("<4I", *entries))
    at(300, struct.pack("<5I", 0x7188EBF2, start, start + 16, 0, 0xE71AA390))
    return bytes(content)


def stock(model, **traits):
    family = GEOMETRIES[model][0]
    return (E10_BLOCK if family == RP2350 else b"") + as_uf2(family, pages_of(program(model, **traits)))


def cache(model, content):
    uf2.cache_dir().mkdir(exist_ok=True)
    path = uf2.cache_dir() / f"RPI_{model.upper().replace('-', '_')}-{uf2.RELEASE}.uf2"
    path.write_bytes(content)
    return path
