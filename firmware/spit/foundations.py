"""Importing this loads the lower layers, in the order that suits a Pico. handheld.py imports it first."""

from spit import loader

loader.load_the_lower_layers()
