"""The save file and the crash log.

A save is b"SPIT", a version byte, the payload, and the CRC-32 of all that, low byte first.
"""

import os
import struct
from binascii import crc32

from micropython import const

SAVE = "spit.sav"
LOG = "spit.log"
LOG_LIMIT = 4096
_MAGIC = b"SPIT"
_SAVE_LIMIT = const(16384)
_ENOENT = const(2)


def _exists(path: str) -> bool:
    try:
        os.stat(path)
    except OSError:
        return False
    return True


def _replace(path: str, *parts: bytes) -> bool:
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
        self._protected = False
        self.last_log = b""  # whether or not it could be written
        self._log_is_written = False

    def load(self) -> tuple[int, bytes] | None:
        """The save's version and payload, or None if there is none. ValueError if it is damaged."""
        try:
            with open(SAVE, "rb") as file:
                content = file.read(min(os.stat(SAVE)[6], _SAVE_LIMIT))
        except OSError as error:
            if error.errno == _ENOENT:
                return None
            content = b""
        if (
            len(content) < 9
            or content[:4] != _MAGIC
            or content[-4:] != struct.pack("<I", crc32(content[:-4]))
        ):
            raise ValueError("damaged save")
        return content[4], content[5:-4]

    def save(self, version: int, payload: bytes) -> bool:
        head = _MAGIC + bytes([version])
        checksum = struct.pack("<I", crc32(payload, crc32(head)))
        return not self._protected and _replace(SAVE, head, payload, checksum)

    def set_aside(self) -> None:
        """Keep a save that can't be used under a new name. If that fails, never write over it."""
        number = 1
        while _exists(f"{SAVE}.{number}"):
            number += 1
        try:
            os.rename(SAVE, f"{SAVE}.{number}")
        except OSError:
            self._protected = True

    def log(self, text: str) -> bool:
        """Replace the crash log with the end of `text`, in whole lines."""
        content = text.encode()
        if len(content) > LOG_LIMIT:
            content = content[content.find(b"\n", len(content) - LOG_LIMIT - 1) + 1 :]
        if content != self.last_log or not self._log_is_written:
            self.last_log = content
            self._log_is_written = _replace(LOG, content)
        return self._log_is_written
