"""Serves the game's modules from one file, as a filesystem that imports can read.

An import from littlefs looks its path up four times, which takes 10 to 25 ms; from here it takes under 2.
The file has a 16-bit count, and then for each path its CRC-32 and the 32-bit offset where its content
ends. The contents follow in the same order, and a folder's is empty. Numbers are low byte first.
"""

import gc
import io
import struct
from binascii import crc32

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

_ENOENT = const(2)
_FOLDER = const(0x4000)
_FILE = const(0x8000)
_GET_BUFFER_SIZE = const(11)
_BYTES_FOR_EACH_COLLECTION = const(8000)


class _Part(io.IOBase):
    """The next `size` bytes of a file. An import reads one to its end before it opens the next."""

    def __init__(self, file: "IO[bytes]", size: int) -> None:
        self._file = file
        self._left = size

    def readinto(self, buffer: bytearray) -> int:
        size = min(len(buffer), self._left)
        count: int = self._file.readinto(buffer, size)  # type: ignore[attr-defined, assignment, unused-ignore]
        self._left -= count
        return count

    def ioctl(self, request: int, argument: int) -> int:
        return 255 if request == _GET_BUFFER_SIZE else 0


class Bundle:
    def __init__(self, file: "IO[bytes]", count: int) -> None:
        self._file = file
        self._served = 0
        self._index = struct.pack("<I", 2 + 8 * count) + file.read(8 * count)

    def _place(self, path: str) -> tuple[int, int]:
        at = self._index.find(struct.pack("<I", crc32(path.encode())))
        return (self._absent, self._entry)[at % 8 == 4](at)

    def _absent(self, at: int) -> tuple[int, int]:
        raise OSError(_ENOENT)

    def _entry(self, at: int) -> tuple[int, int]:
        start, _, end = struct.unpack_from("<3I", self._index, at - 4)
        return start, end - start

    def stat(self, path: str) -> tuple[int, ...]:
        """It must not branch. Ctrl-C is raised at a branch, and an import swallows whatever this raises."""
        return ((_FOLDER, _FILE)[self._place(path)[1] > 0],) + (0,) * 9

    def open(self, path: str, mode: str) -> _Part:
        start, size = self._place(path)
        # Loading leaves garbage between the code. Uncollected, it would leave no large block free.
        self._served += size
        if self._served > _BYTES_FOR_EACH_COLLECTION:
            self._served = size
            gc.collect()
        self._file.seek(start)
        return _Part(self._file, size)

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def ilistdir(self, path: str) -> object:
        """Only the paths' checksums are known, so it lists nothing."""
        return iter(())
