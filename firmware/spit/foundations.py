"""Importing this loads the lower layers, in the way that suits a Pico. handheld.py imports it first."""

from spit import loader

loader.load_foundations()
