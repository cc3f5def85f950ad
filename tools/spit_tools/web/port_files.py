"""The files that MicroPython has in the page: a pad's build, the port, and a geometry for each glass."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from spit_tools.boards import device_config, load_board
from spit_tools.build import FOR_THE_PAGE, lacks_compiler, loose_files
from spit_tools.geometry.model import Geometry
from spit_tools.geometry.packing import pack
from spit_tools.geometry.touch import TOUCH_UPRIGHT, TOUCH_WIDE
from spit_tools.geometry.upright import UPRIGHT
from spit_tools.geometry.wide import WIDE
from spit_tools.locate import FIRMWARE_DIR, PACKAGE_DIR

_MACHINE_CODE = re.compile(rb"@micropython\.(viper|native)")
PAGE_BOARD = replace(load_board("pad"), battery=False)


class Glass(NamedTuple):
    upright: bool
    touch: bool

    @property
    def name(self) -> str:
        """port/game.py finds its files by this."""
        return ("upright" if self.upright else "wide") + ("-touch" if self.touch else "")

    @property
    def geometry(self) -> Geometry:
        return ((WIDE, TOUCH_WIDE), (UPRIGHT, TOUCH_UPRIGHT))[self.upright][self.touch]

    def config(self) -> dict[str, Any]:
        """Returns its board.json."""
        size = {"width": self.geometry.width, "height": self.geometry.height}
        return device_config(PAGE_BOARD, simulated=True) | size | {"touch": self.touch}


GLASSES = [Glass(upright, touch) for upright in (False, True) for touch in (False, True)]


def device_files() -> dict[str, bytes]:
    """WebAssembly has no viper, so those functions run as plain Python."""
    files = {
        name: _MACHINE_CODE.sub(b"", content) if name.endswith(".py") else content
        for name, content in loose_files(PAGE_BOARD, lacks_compiler()).items()
        if not name.endswith("_arm.mpy")
    }
    sources = {f"port/{path.name}": path for path in (Path(__file__).parent / "port").glob("*.py")}
    sources |= {path.relative_to(FIRMWARE_DIR).as_posix(): path for path in PACKAGE_DIR.rglob("[!.]*.py")}
    for name in sorted(sources):
        if name.startswith(("port/", *FOR_THE_PAGE)):
            files[name] = sources[name].read_text(encoding="utf-8").encode()
    for glass in GLASSES:
        files[f"spit/glass/{glass.name}.json"] = json.dumps(glass.config()).encode()
        files[f"spit/glass/{glass.name}.bin"] = pack(glass.geometry)
    return files
