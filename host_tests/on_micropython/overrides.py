"""Boots among somebody's own files that have the names of built-in modules, and prints the screen."""

import sys

from headless import Headless

for name in sys.argv[1:]:
    with open(name + ".py", "w") as file:
        file.write("raise RuntimeError(__file__)")
path = sys.path[:]
print(Headless().screen_name, sys.path == path)
