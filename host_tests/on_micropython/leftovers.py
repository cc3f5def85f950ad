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


def go(route, *arguments):
    handheld.screen.go(route, arguments)
    flow.follow()


def show_every_screen():
    for route in SCREENS:
        route = route.replace("lesson step", "lesson")
        handheld.memory.in_progress = False
        go("new match", settings)
        handheld.memory.match.winner = 0
        go(route, *ARGUMENTS.get(route, ()))
    go("abandon")


def heap_after(laps):
    for _ in range(laps):
        show_every_screen()
    gc.collect()
    return gc.mem_alloc()


settled = heap_after(3)
print(heap_after(50) - settled)
go("new match", settings)
assert not {"spit.play.ladder", "spit.state.scoring", "spit.shell.ready"} & set(sys.modules)
print(*sys.modules)
