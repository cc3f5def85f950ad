"""Serves a source build. A module comes from its compiled copy in the bundle, until its file is edited.

Compiling the whole game on a Pico would fill the heap. Such a bundle has an empty entry for each file
that it has a copy of, named by the file's path, a space, and the CRC-32 of its content.
"""

import os
from binascii import crc32

from spit.code_bundle import Bundle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_FOLDER = 0x4000


class _Files:
    """The package's own folder. It has the same paths as the bundle."""

    def stat(self, path: str) -> object:
        return os.stat("spit" + path)

    def open(self, path: str, mode: str) -> object:
        return open("spit" + path, mode)


class EditedFirst:
    def __init__(self, bundle: Bundle) -> None:
        self._bundle = bundle
        self._servers: dict[str, _Files | Bundle] = dict.fromkeys(_not_in(bundle, ""), _Files())

    def stat(self, path: str) -> object:
        """It has no branch, for the reason that `Bundle.stat` gives."""
        return self._servers.get(path, self._bundle).stat(path)

    def open(self, path: str, mode: str) -> object:
        return self._servers.get(path, self._bundle).open(path, mode)

    def __getattr__(self, name: str) -> object:
        return getattr(self._bundle, name)


def _not_in(bundle: Bundle, folder: str) -> "Iterator[str]":
    """Yields the paths of the files and folders in that folder which are new or have been edited."""
    for entry in os.ilistdir("spit" + folder):
        path = folder + "/" + entry[0]
        if entry[1] == _FOLDER:
            if not bundle.holds(path):
                yield path
            yield from _not_in(bundle, path)
        elif path.endswith(".py"):
            with open("spit" + path, "rb") as file:
                if not bundle.holds(f"{path} {crc32(file.read())}"):
                    yield path
