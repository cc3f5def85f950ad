"""The Pico, as far as the firmware uses it, for MicroPython in a browser. Importing it puts it in place."""

import builtins
import sys

from port import clock, drive, machine, pointers

sys.modules.update({"machine": machine, "os": drive, "time": clock})
for _name in ("ptr8", "ptr16", "ptr32", "uint"):
    setattr(builtins, _name, getattr(pointers, _name))
builtins.open = drive.open_file  # type: ignore[assignment]
