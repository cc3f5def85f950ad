"""The save file and the crash log.

A save is b"SPIT", a version byte, the payload, and the CRC-32 of all that, low byte first.
"""

import os
import struct
from binascii import crc32

from micropython import const

SAVE = "spit.sav"
LOG = "spit.log"
_LOG_LIMIT = const(4096)
_MAGIC = b"SPIT"
_SAVE_LIMIT = const(32768)
_PART_BYTES = const(512)  # The heap may have no room for a whole save in one piece.
_ENOENT = const(2)


def exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def checksum(parts: list[bytes]) -> int:
    so_far = 0
    for part in parts:
        so_far = crc32(part, so_far)
    return so_far


def _replace(path: str, parts: list[bytes]) -> bool:
    """All or nothing: littlefs renames atomically."""
    draft = path + ".new"
    try:
        with open(draft, "wb") as file:
            for part in parts:
                file.write(part)
        os.rename(draft, path)
    except OSError:
        try:
            os.remove(draft)
        except OSError:
            pass
        return False
    return True


class Storage:
    def __init__(self) -> None:
        self.protected = False  # The file is one that must not be written over.
        self.last_log = b""  # whether or not it could be written
        self._log_is_written = False

    def load(self, path: str = SAVE) -> tuple[int, list[bytes]] | None:
        """Returns its version and its payload in parts, or None if there is none. Damage is a ValueError."""
        try:
            with open(path, "rb") as file:
                end = min(os.stat(path)[6], _SAVE_LIMIT) - 4
                head = file.read(5)
                parts = [file.read(min(_PART_BYTES, end - start)) for start in range(5, end, _PART_BYTES)]
                tail = file.read(5)
        except OSError as error:
            if error.errno == _ENOENT:
                return None
            raise ValueError("unreadable save")  # noqa: B904
        if head[:4] != _MAGIC or tail != struct.pack("<I", checksum([head] + parts)):
            raise ValueError("damaged save")
        return head[4], parts

    def save(self, version: int, parts: list[bytes], path: str = SAVE) -> bool:
        parts = [_MAGIC + bytes([version])] + parts
        return not self.protected and _replace(path, parts + [struct.pack("<I", checksum(parts))])

    def log(self, text: str) -> bool:
        """Replace the crash log with the end of `text`, in whole lines."""
        content = text.encode()
        if len(content) > _LOG_LIMIT:
            content = content[content.find(b"\n", len(content) - _LOG_LIMIT - 1) + 1 :]
        if content != self.last_log or not self._log_is_written:
            self.last_log = content
            self._log_is_written = _replace(LOG, [content])
        return self._log_is_written
