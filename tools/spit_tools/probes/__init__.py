"""Reads MicroPython's heap and calls inside the emulated chip, at no cost in chip time."""
