"""Opens a file even when the heap is in pieces.

A file takes a kilobyte in one block. The last one is kept after it has been closed, and let go only as the
next is opened, so that there is always such a block.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO

_last: "IO[bytes] | None" = None


def open_file(path: str, mode: str = "rb") -> "IO[bytes]":
    global _last
    _last = None
    _last = open(path, mode)  # noqa: SIM115
    return _last


def give_the_block_back() -> None:
    """A table opens no file, and needs the room."""
    global _last
    _last = None
