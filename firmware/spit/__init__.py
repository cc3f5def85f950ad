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


def _code_folder() -> str:
    """A compiled build keeps its modules in code.bin. A source build empties that, and has them as files."""
    try:
        file = open("spit/code.bin", "rb")  # noqa: SIM115
    except OSError:
        return __path__  # type: ignore[return-value]
    count = int.from_bytes(file.read(2), "little")
    if not count:
        return __path__  # type: ignore[return-value]
    import vfs  # type: ignore[import-not-found, unused-ignore]

    from spit.bundle import Bundle

    vfs.mount(Bundle(file, count), "/spit.code")
    return "/spit.code"


if sys.implementation.name == "micropython":
    _pin_built_ins()
    __path__ = _code_folder()  # type: ignore[assignment]
del _pin_built_ins, _code_folder
