"""Limits of a Pico that a host test holds the firmware to, and that a chip test confirms."""

DEEPEST_IMPORTS = 7  # inside each other
