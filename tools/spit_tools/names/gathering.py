"""A module that does nothing, but has every name that the others use.

MicroPython puts a name wherever the heap has room when it first meets it. Names that came in with one screen
after another would cut a small heap to pieces, so there the loader takes them all at once.
"""

from collections.abc import Mapping
from pathlib import PurePosixPath

from spit_tools.names.table import names_in, with_names
from spit_tools.our_files import PACKAGE

GATHERED = f"{PACKAGE}/names.mpy"
_MOUNTED_AT = "/~"  # as in the firmware's code_bundle.py
_NEVER_LOADED = f"{PACKAGE}/front_end.mpy"


def gathered(empty_module: bytes, files: Mapping[str, bytes]) -> bytes:
    """An import keeps a module's path and its own name too."""
    modules = {path: code for path, code in files.items() if path.endswith(".mpy") and path != _NEVER_LOADED}
    names = [name for code in modules.values() for name in names_in(code)]
    for path in modules:
        names += [path.replace(PACKAGE, _MOUNTED_AT, 1), PurePosixPath(path).stem]
    return with_names(empty_module, names_in(empty_module) + list(dict.fromkeys(names)))
