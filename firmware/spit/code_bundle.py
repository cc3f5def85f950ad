"""Serves the game's modules from one file, as a filesystem that imports can read.

An import from littlefs looks its path up four times, which takes 10 to 25 ms; from here it takes under 2.
The file has a 16-bit count, and then 32-bit numbers: each path's CRC-32, the offset of each path's content,
and the file's size. A folder's content is empty. Numbers are low byte first. In a source build it also has an
empty "/source", and the entries that edited_files.py describes.
"""

import io
from array import array
from binascii import crc32

import vfs  # type: ignore[import-not-found, unused-ignore]
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

_FOLDER_NAME = "/~"  # It is short, because the path of every module that is ever loaded stays in the heap.
_STATS = ((0x4000,) + (0,) * 9, (0x8000,) + (0,) * 9)  # of a folder and of a file
_GET_BUFFER_SIZE = const(11)
_EINVAL = const(22)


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
        self._checksums = file.read(4 * count)  # A dictionary would take three times the room.
        self._offsets = array("I", file.read(4 * count + 4))
        # MicroPython's reader of compiled code can loop for ever, deaf to Ctrl-C, at an early end.
        if len(self._offsets) <= count or file.seek(0, 2) < self._offsets[-1]:
            raise ValueError("spit/code.bin is cut off")

    def _number(self, path: str) -> int:
        checksum = crc32(path).to_bytes(4, "little")  # type: ignore[arg-type, unused-ignore]
        return self._checksums.index(checksum) // 4

    def holds(self, path: str) -> bool:
        return crc32(path).to_bytes(4, "little") in self._checksums  # type: ignore[arg-type, unused-ignore]

    def stat(self, path: str) -> tuple[int, ...]:
        """An import takes any exception from this as "no such file", and so would swallow a Ctrl-C.

        That is raised only at a branch, so this has none, and an unknown path is a ValueError.
        """
        number = self._number(path)
        return _STATS[self._offsets[number + 1] > self._offsets[number]]

    def open(self, path: str, mode: str) -> _Part:
        number = self._number(path)
        self._file.seek(self._offsets[number])
        return _Part(self._file, self._offsets[number + 1] - self._offsets[number])

    def mount(self, read_only: bool, make: bool) -> None:
        pass

    def umount(self) -> None:
        self._file.close()

    def statvfs(self, path: str) -> tuple[int, ...]:
        """It has no blocks of its own, and so `mpremote df` passes over it."""
        return (0,) * 10

    def rmdir(self, path: str) -> None:
        """`mpremote rm -r` passes over a mount that answers this."""
        raise OSError(_EINVAL)

    def ilistdir(self, path: str) -> object:
        """Only the paths' checksums are known, so it lists nothing."""
        return iter(())


def find() -> Bundle | None:
    """A build that was made with no compiler has an empty code.bin."""
    try:
        file = open("spit/code.bin", "rb")  # noqa: SIM115
    except OSError:
        return None
    count = int.from_bytes(file.read(2), "little")
    return Bundle(file, count) if count else None


def mount(server: object) -> str:
    """Returns the folder that now serves the modules."""
    vfs.mount(server, _FOLDER_NAME)
    return _FOLDER_NAME
