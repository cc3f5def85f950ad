"""Shows every screen, over and over. Prints how much the heap grew, and what stays loaded."""

import gc
import sys

from headless import Headless

handheld = Headless()
from spit.flow import SCREENS  # noqa: E402

flow = handheld.flow
settings = handheld.memory.settings
settings["computer"] = 1
ARGUMENTS = {
    "lesson": (0,),
    "pick-up": ([],),
    "winner": ([],),
    "last round": ([], settings),
    "crash": ("Error", True),
}


def show_every_screen():
    for route in SCREENS:
        handheld.memory.in_progress = False
        flow.go("new match", settings)
        handheld.memory.match.winner = 0
        flow.go(route, *ARGUMENTS.get(route, ()))
    flow.go("abandon")


def heap_after(laps):
    for _ in range(laps):
        show_every_screen()
    gc.collect()
    return gc.mem_alloc()


settled = heap_after(3)
print(heap_after(50) - settled)
flow.go("new match", settings)
assert not {"spit.play.ladder", "spit.state.scoring", "spit.shell.ready"} & set(sys.modules)
print(*sys.modules)
