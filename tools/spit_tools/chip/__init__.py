"""Stock MicroPython on an emulated RP2040, with the board's panel and buttons wired to it."""

from spit_tools.chip.bridge import serial_bridge
from spit_tools.chip.chip import Chip
from spit_tools.chip.errors import ChipError
from spit_tools.chip.release import find_uf2
from spit_tools.sim.panel import Window

__all__ = ["Chip", "ChipError", "Window", "find_uf2", "serial_bridge"]
