"""A module that does nothing, but has every name that the others use.

MicroPython puts a name wherever the heap has room when it first meets it. Names that came in with one screen
after another would cut a small heap to pieces, so there the loader takes them all at once.
"""

from collections import Counter
from collections.abc import Mapping
from pathlib import PurePosixPath

from spit_tools.names.table import Name, names_in, with_names
from spit_tools.our_files import PACKAGE

GATHERED = f"{PACKAGE}/names.mpy"
_MOUNTED_AT = "/~"  # as in the firmware's code_bundle.py
# A Pico loads these only at power-on, if at all.
_LEFT_OUT = tuple(f"{PACKAGE}/{name}" for name in ("front_end", "state/rescue", "state/format_"))
_LOADED_ONCE = tuple(f"{PACKAGE}/{layer}/" for layer in ("device", "rules", "play"))
# An import looks each name up, starting with about this many of the newest. So the most used go there.
_SEARCHED_FIRST = 1000


def gathered(empty_module: bytes, files: Mapping[str, bytes]) -> bytes:
    """An import keeps a module's path and its own name too."""
    modules = {
        path: code for path, code in files.items() if path.endswith(".mpy") and not path.startswith(_LEFT_OUT)
    }
    uses: Counter[Name] = Counter()
    for path, code in modules.items():
        own = [path.replace(PACKAGE, _MOUNTED_AT, 1), PurePosixPath(path).stem]
        uses.update(dict.fromkeys(names_in(code) + own, int(not path.startswith(_LOADED_ONCE))))
    by_use = [name for name, _ in uses.most_common() if isinstance(name, str)]
    ordered = by_use[_SEARCHED_FIRST:] + by_use[:_SEARCHED_FIRST]
    return with_names(empty_module, [*names_in(empty_module), *ordered])
