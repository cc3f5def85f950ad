"""The names in a compiled build. MicroPython keeps each for good, and they would take a fifth of a small heap."""
