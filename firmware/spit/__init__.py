"""Spit, the handheld."""

import sys

_BUILT_INS = ("array", "binascii", "io", "json", "machine", "os", "struct", "time")


def _pin_built_ins() -> None:
    """MicroPython searches the filesystem at every import of these, in case a file overrides one.

    That is slow on littlefs, and somebody's own json.py would break the game. An empty path skips the search.
    """
    path = sys.path[:]
    try:
        sys.path[:] = []
        for name in _BUILT_INS:
            if name not in sys.modules:
                sys.modules[name] = __import__(name)
    finally:
        sys.path[:] = path


if sys.implementation.name == "micropython":
    _pin_built_ins()
