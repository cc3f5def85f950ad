"""Boots among the files of an older source build, and prints the screen."""

import os

from headless import Headless

os.mkdir("spit/rules")
for name in ("handheld", "rules/cards"):
    with open(f"spit/{name}.py", "w") as file:
        file.write("raise RuntimeError(__file__)")
print(Headless().screen_name)
