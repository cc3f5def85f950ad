"""Reads MicroPython's objects from outside, far enough to recognise a function and find its name.

The layouts are those of py/obj.h, py/objfun.h and py/qstr.h on a 32-bit port.
"""

from collections.abc import Callable, Iterator

from spit_tools.chip.chip import Chip
from spit_tools.chip.errors import ChipError
from spit_tools.probes.heap import RAM_START, Heap

_FLASH_START, _FLASH_END = 0x10000000, 0x10200000
# Byte offsets in a type: its name, the one-based numbers of two of its slots, and the slots.
_TYPE_NAME, _CALL_SLOT, _LOCALS_SLOT, _SLOTS = 6, 10, 19, 20
# Byte offsets in a pool of interned strings.
_POOL_FIRST, _POOL_COUNT, _POOL_LENGTHS, _POOL_TEXTS = 4, 12, 20, 24


class Objects:
    def __init__(self, chip: Chip) -> None:
        mcu = chip.processor.rp2040
        self._word: Callable[[int], int] = mcu.read_uint32
        self._half: Callable[[int], int] = mcu.read_uint16
        self._byte: Callable[[int], int] = mcu.read_uint8
        self._heap = Heap(chip)
        self._newest_pool_at = self._find_newest_pool()
        self._entry_points: dict[int, int | None] = {}

    def is_call(self, target: int, argument: int) -> bool:
        """Whether a jump to `target` with this first argument enters a bytecode, native or viper function."""
        if argument & 15 or not self._heap.start <= argument < self._heap.end:
            return False
        kind = self._word(argument)
        if kind not in self._entry_points:
            if kind & 3 or not _FLASH_START <= kind < _FLASH_END:
                return False
            is_function = self._type_name(kind) == "function"
            self._entry_points[kind] = self._slot(kind, _CALL_SLOT) & ~1 if is_function else None
        return self._entry_points[kind] == target

    def identity(self, function: int) -> int:
        """The address of its code, which outlasts the function object."""
        return self._word(function + 12)

    def function_name(self, function: int) -> str:
        """Found by looking through its module, because viper code carries no name."""
        members = dict(self._items(self._word(self._word(function + 4) + 4)))
        module = self._text(members.get("__name__", 0) >> 3)
        for name, value in members.items():
            if value == function:
                return f"{module}.{name}"
        for name, value in members.items():
            if self._in_heap(value) and self._type_name(self._word(value)) == "type":
                for method, member in self._items(self._slot(value, _LOCALS_SLOT)):
                    # A static method or a property holds its function in its second word.
                    if member == function or (self._in_heap(member) and self._word(member + 4) == function):
                        return f"{module}.{name}.{method}"
        return f"{module}.<unnamed>"

    def _in_heap(self, address: int) -> bool:
        return not address & 15 and self._heap.start <= address < self._heap.end

    def _readable(self, address: int) -> bool:
        return not address & 3 and (
            _FLASH_START <= address < _FLASH_END or RAM_START <= address < self._heap.end
        )

    def _type_name(self, kind: int) -> str:
        return self._text(self._half(kind + _TYPE_NAME))

    def _slot(self, kind: int, number_at: int) -> int:
        number = self._byte(kind + number_at)
        return self._word(kind + _SLOTS + 4 * (number - 1)) if number else 0

    def _items(self, dictionary: int) -> Iterator[tuple[str, int]]:
        if not self._readable(dictionary):
            return
        table = self._word(dictionary + 12)
        for entry in range(table, table + 8 * self._word(dictionary + 8), 8):
            key = self._word(entry)
            if key & 7 == 2:  # An interned string.
                yield self._text(key >> 3), self._word(entry + 4)

    def _first_number(self, pool: int) -> int:
        return self._word(pool + _POOL_FIRST) & 0x7FFFFFFF

    def _text(self, number: int) -> str:
        pool = self._word(self._newest_pool_at)
        while number < self._first_number(pool):
            pool = self._word(pool)
        index = number - self._first_number(pool)
        if index >= self._word(pool + _POOL_COUNT):
            return "?"
        start = self._word(pool + _POOL_TEXTS + 4 * index)
        length = self._byte(self._word(pool + _POOL_LENGTHS) + index)
        return bytes(self._byte(start + n) for n in range(length)).decode(errors="replace")

    def _find_newest_pool(self) -> int:
        newest = max(range(RAM_START, self._heap.table_start - 3, 4), key=self._pools_behind)
        if self._pools_behind(newest) < 2:
            raise ChipError("can't find the interpreter's strings")
        return newest

    def _pools_behind(self, address: int) -> int:
        """The length of the chain of pools that a word points to, each numbered on from the one before."""
        pool, count = self._word(address), 1
        while self._readable(pool):
            older, first = self._word(pool), self._first_number(pool)
            if older == 0 and first == 0:
                return count
            if not self._readable(older):
                break
            older_count = self._word(older + _POOL_COUNT)
            if older_count == 0 or first != self._first_number(older) + older_count:
                break
            pool, count = older, count + 1
        return 0
