"""Draws the firmware's fonts and pictures. `make art` rewrites firmware/spit/draw/art.bin."""
