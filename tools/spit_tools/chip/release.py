"""Which MicroPython the emulator boots."""

import os
from pathlib import Path

from spit_tools import uf2
from spit_tools.errors import SpitError
from spit_tools.image.blocks import is_whole_uf2

_MODEL = "RPI_PICO"


def find_uf2() -> Path:
    """The file that SPIT_UF2 names, else the newest in the user's cache, else a fresh download."""
    if named := os.environ.get("SPIT_UF2"):
        path = Path(named)
        if not path.is_file() or not is_whole_uf2(path.read_bytes()):
            raise SpitError(
                f"SPIT_UF2 names {path}, which is not a whole UF2 file. "
                f"Get one from {uf2.download_page(_MODEL)}"
            )
        return path
    try:
        return uf2.obtain_uf2(_MODEL)
    except SpitError as error:
        raise SpitError(f"{error} Or set SPIT_UF2 to the path of a MicroPython UF2 for the Pico.") from None
