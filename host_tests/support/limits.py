"""Limits of a Pico that a host test holds the firmware to, and that a chip test confirms."""

DEEPEST_IMPORTS = 5  # inside each other
