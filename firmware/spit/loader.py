"""Decides what code is in the heap, because all of it at once would not fit a Pico's.

The rule: before a screen's module is imported, all code is dropped but what start-up imported. The parts
that most menus are made of count as start-up's, except at a table, which needs their room.
"""

import gc
import sys

LEAST_HEAP_BYTES = 225_000
LEAST_HEAP_FROM_SOURCE_BYTES = 242_000  # The compiler needs room, and keeps the names of local variables.

_AT_A_TABLE = ("spit.screens.laying", "spit.screens.round", "spit.screens.lesson")
_BUILT_INS = ("array", "binascii", "collections", "io", "json", "machine", "os", "struct", "time")
_WITH_A_COPY_FOR_ARM = ("spit.device.edges", "spit.draw.kernels", "spit.draw.face")
# A Pico's stack holds only seven imports inside each other, so these are imported from the bottom up.
_LOWER_LAYERS = ("spit.rules.match", "spit.play.referee", "spit.play.round", "spit.shell.context")
_MENU_PARTS = ("spit.shell.menu", "spit.draw.pictures", "spit.state.matches", "spit.state.pairs")
_FROM_SOURCE = __file__.endswith(".py")

# Imports leave garbage between the code. If that reached the heap's end, no large block would be left free.
_most_garbage_bytes = 8000  # A larger heap adds its spare room, unless the compiler needs that.
# These make objects that outlast a screen, so they stay once they have been imported.
_kept_at_a_table = {"spit.play.two_buttons", "spit.table.table_map"}
_kept_in_menus = set(_kept_at_a_table)


def register_built_ins() -> None:
    # MicroPython searches the filesystem at every import of a built-in, in case a file overrides it. That is
    # slow on littlefs, and somebody's own json.py would break the game. An empty path skips the search.
    path = sys.path[:]
    try:
        sys.path[:] = []
        for name in _BUILT_INS:
            if name not in sys.modules:  # The page has put its own there, which an empty path would hide.
                sys.modules[name] = __import__(name)
    finally:
        sys.path[:] = path


def load_the_lower_layers() -> None:
    """Raises MemoryError now, rather than in a round, if the heap is too small."""
    global _most_garbage_bytes
    least = LEAST_HEAP_FROM_SOURCE_BYTES if _FROM_SOURCE else LEAST_HEAP_BYTES
    heap = gc.mem_free() + gc.mem_alloc()
    if heap < least:
        raise MemoryError(f"Heap of {heap // 1000} kB, needs {least // 1000}: run `spit flash`")
    if _FROM_SOURCE:
        gc.threshold(_most_garbage_bytes)
    else:
        _most_garbage_bytes += heap - least
    try:
        for name in _WITH_A_COPY_FOR_ARM:
            __import__(name + "_arm")
            sys.modules[name] = sys.modules[name + "_arm"]
    except (ImportError, ValueError):  # A source build has none, and some MicroPythons refuse them.
        pass
    for name in _LOWER_LAYERS:
        __import__(name)
        gc.collect()


def finish_start_up() -> None:
    _kept_at_a_table.update(sys.modules)
    for name in _MENU_PARTS:
        __import__(name)
    _kept_in_menus.update(sys.modules)


def finish_loading() -> None:
    gc.threshold(-1)


def collect_garbage() -> None:
    gc.collect()


def load(name: str) -> object:
    """Returns that module. Nothing may hold on to the last screen, or it would stay in the heap."""
    kept = _kept_at_a_table if name in _AT_A_TABLE else _kept_in_menus
    gc.threshold(_most_garbage_bytes)
    if name in kept or name not in sys.modules:
        for unwanted in [each for each in sys.modules if each not in kept]:
            _drop(unwanted)
    if name not in sys.modules:
        gc.collect()  # Collect first, so that two screens are never in the heap at once.
        __import__(name)
    return sys.modules[name]


def _drop(name: str) -> None:
    package, _, member = name.rpartition(".")
    if name.startswith("spit.") and not hasattr(sys.modules[name], "__path__"):  # A package is tiny.
        # The collector takes any stale word on the stack for a reference. Emptied, a module keeps no other.
        sys.modules.pop(name).__dict__.clear()
        delattr(sys.modules[package], member)
