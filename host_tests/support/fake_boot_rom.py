"""What the RP2040's boot ROM does to the flash with a UF2 that is dropped on its drive.

The emulator's own loader never erases, so it would accept files that ruin a real Pico.
"""

import struct

RP2040, RP2350 = 0xE48BFF56, 0xE48BFF59
FLASH_START, SECTOR, PAGE = 0x10000000, 4096, 256
MAGICS = (0x0A324655, 0x9E5D5157, 0x0AB16F30)
NOT_FOR_FLASH, HAS_FAMILY = 0x1, 0x2000


def drop(uf2, flash, family=RP2040):
    """The flash as it is when the ROM restarts the chip. Fails if it never does."""
    flash = bytearray(flash)
    expected, written, erased = None, set(), set()
    for start in range(0, len(uf2), 512):
        block = uf2[start : start + 512]
        *magics, flags, address, length, number, count, its_family = struct.unpack_from("<8I", block)
        framed = (*magics, *struct.unpack_from("<I", block, 508)) == MAGICS
        if not framed or flags & (NOT_FOR_FLASH | HAS_FAMILY) != HAS_FAMILY:
            continue
        if (its_family, length) != (family, PAGE):
            continue
        offset = address - FLASH_START
        assert offset in range(0, len(flash), PAGE)
        assert number < count
        if count != expected:  # taken for a new file
            expected, written, erased = count, set(), set()
        if number in written:
            continue
        written.add(number)
        # Erratum RP2040-E14: whether to erase goes by the block's number, and where by its address.
        if number * PAGE // SECTOR not in erased:
            erased.add(number * PAGE // SECTOR)
            sector = offset - offset % SECTOR
            flash[sector : sector + SECTOR] = b"\xff" * SECTOR
        # Programming only clears bits.
        page = int.from_bytes(flash[offset : offset + PAGE]) & int.from_bytes(block[32 : 32 + PAGE])
        flash[offset : offset + PAGE] = page.to_bytes(PAGE)
        if len(written) == count:
            return bytes(flash)
    raise AssertionError("the boot ROM is still waiting for blocks")
