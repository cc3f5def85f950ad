"""Reads MicroPython's heap from outside, at no cost in chip time. The layouts are those of py/mpstate.h."""

import math

from spit_tools.chip.chip import Chip
from spit_tools.chip.errors import ChipError

RAM_START = 0x20000000
BLOCK_BYTES = 16

_FREE = 0
_BLOCKS_PER_TABLE_BYTE = 4
# Words from gc_alloc_table_start to gc_alloc_amount, past the rest of the area and the mark stack.
_AMOUNT_WORD = 41
_NO_THRESHOLD = 0xFFFFFFFF
# Added to the allocation counter. A collection zeroes the counter, and so gives itself away.
_MARK = 1 << 30


class Heap:
    """Make one once the interpreter has started."""

    def __init__(self, chip: Chip) -> None:
        self._ram = chip.processor.rp2040.sram
        self._words = memoryview(self._ram).cast("B").cast("I")
        self._area = self._find_area()
        self.table_start, self._table_bytes, _, self.start, self.end = self._words[self._area :][:5]
        self._used_at_start: int | None = None

    @property
    def size_bytes(self) -> int:
        return self.end - self.start

    @property
    def used_bytes(self) -> int:
        """What `gc.mem_alloc()` would say: live objects and garbage."""
        states = self._block_states()
        return (len(states) - states.count(_FREE)) * BLOCK_BYTES

    def cut_to(self, size_bytes: int) -> None:
        """Move the heap's end, as a build with less RAM would have it. Nothing may lie beyond it yet."""
        table_bytes = math.ceil(size_bytes / (_BLOCKS_PER_TABLE_BYTE * BLOCK_BYTES))
        if table_bytes > self._table_bytes or any(
            self._block_states()[table_bytes * _BLOCKS_PER_TABLE_BYTE :]
        ):
            raise ChipError(f"the heap can't be cut to {size_bytes} bytes")
        self._table_bytes = self._words[self._area + 1] = table_bytes
        self.end = self._words[self._area + 4] = (
            self.start + table_bytes * _BLOCKS_PER_TABLE_BYTE * BLOCK_BYTES
        )

    def start_counting(self) -> None:
        if self._words[self._area + _AMOUNT_WORD + 1] != _NO_THRESHOLD:
            raise ChipError(
                "can't count allocations: gc.threshold is set, or this MicroPython is laid out anew"
            )
        self._words[self._area + _AMOUNT_WORD] = _MARK
        self._used_at_start = self.used_bytes

    @property
    def allocated_bytes(self) -> int:
        """All allocation since `start_counting`, including blocks that were freed again at once."""
        if self._used_at_start is None:
            raise ChipError("call start_counting() first")
        blocks = self._words[self._area + _AMOUNT_WORD] - _MARK
        if blocks < 0:
            raise ChipError("a collection ran while allocations were being counted")
        # The interpreter's counter misses a block that grows in place.
        return max(blocks * BLOCK_BYTES, self.used_bytes - self._used_at_start)

    def _find_area(self) -> int:
        """Find the five words that describe the heap by the arithmetic that ties them together."""
        words = self._words.tolist()
        for index in range(len(words) - 4):
            table, table_bytes, finalisers, start, end = words[index : index + 5]
            if (
                RAM_START < table < finalisers < start < end <= RAM_START + len(self._ram)
                and end - start == table_bytes * _BLOCKS_PER_TABLE_BYTE * BLOCK_BYTES
            ):
                return index
        raise ChipError("no heap yet: let the chip run first")

    def _block_states(self) -> bytes:
        table = self._ram[self.table_start - RAM_START :][: self._table_bytes]
        return bytes(byte >> shift & 3 for byte in table for shift in (0, 2, 4, 6))
