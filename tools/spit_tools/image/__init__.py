"""What a Pico's flash memory holds: UF2 files, MicroPython and its filesystem."""
