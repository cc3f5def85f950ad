"""`os` and `open`. The firmware's own folder is in memory; what it writes goes to the browser's storage."""

import builtins
import io
from binascii import hexlify, unhexlify
from errno import ENOENT

import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

_ENOSPC = 28
_LOOSE = "memory/"  # Files in this folder last until the page is closed.
_open_in_memory = builtins.open
_unstored: dict[str, bytes] = {}  # by path


def _read(path: str) -> bytes:
    if path in _unstored:
        return _unstored[path]
    text = None if path.startswith(_LOOSE) else page.load(path)
    if text is None:
        raise OSError(ENOENT)
    try:
        return unhexlify(text)
    except ValueError:
        return text.encode()  # the firmware finds it damaged, and sets it aside


def _write(path: str, content: bytes) -> None:
    if path.startswith(_LOOSE):
        _unstored[path] = content
        return
    # A file that waits may be the only other copy of what this write replaces, so it goes first.
    for waiting in [each for each in _unstored if each != path and not each.startswith(_LOOSE)]:
        _store(waiting, _unstored[waiting])
    _store(path, content)


def _store(path: str, content: bytes) -> None:
    if not page.store(path, hexlify(content).decode()):
        raise OSError(_ENOSPC)
    forget_unstored(path)


def put_in_place(path: str, content: bytes) -> bool:
    """Returns False if the browser won't store it. It then waits in memory, where it can be read."""
    try:
        _write(path, content)
    except OSError:
        _unstored[path] = content
    return path not in _unstored


def forget_unstored(path: str) -> None:
    _unstored.pop(path, None)


class _Writer:
    def __init__(self, path: str) -> None:
        self._path = path
        self._content = b""

    def write(self, content: bytes) -> None:
        self._content += content

    def __enter__(self) -> "_Writer":
        return self

    def __exit__(self, *_: object) -> None:
        _write(self._path, self._content)


def open_file(path: str, mode: str = "r") -> "IO[Any] | _Writer":
    if path.startswith("spit/"):
        return _open_in_memory(path, mode)
    return _Writer(path) if mode == "wb" else io.BytesIO(_read(path))


def stat(path: str) -> tuple[int, ...]:
    return (0,) * 6 + (len(_read(path)),)


def rename(old: str, new: str) -> None:
    _write(new, _read(old))
    remove(old)


def remove(path: str) -> None:
    forget_unstored(path)
    page.remove(path)
