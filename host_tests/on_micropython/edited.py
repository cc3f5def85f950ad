"""Boots a source build, after the edits that are named. Prints the files that MicroPython compiled."""

import os
import sys

from headless import Headless


def replace(path, old, new):
    with open(path) as file:
        code = file.read()
    with open(path, "w") as file:
        file.write(code.replace(old, new))


if "heading" in sys.argv:
    replace("spit/screens/player.py", '"PLAYER"', '"PERSON"')  # The file keeps its size.
if "module" in sys.argv:
    os.mkdir("spit/mine")
    with open("spit/mine/words.py", "w") as file:
        file.write('HEADING = "MINE"')
    replace("spit/screens/player.py", '"PLAYER"', "HEADING")
    replace(
        "spit/screens/player.py", "from spit import", "from spit.mine.words import HEADING\nfrom spit import"
    )

handheld = Headless()
handheld.flow.go(handheld.routes.player(0))
print(handheld.screen.heading)
for module in sys.modules.values():
    if getattr(module, "__file__", "").endswith(".py"):
        print(module.__name__)
