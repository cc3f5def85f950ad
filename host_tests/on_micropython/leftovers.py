"""Follows those routes, over and over. Prints how much the heap grew, and what stays loaded."""

import gc
import sys

from headless import Headless

from spit.play.lesson_step import Lesson, Step

handheld = Headless()
flow = handheld.flow
settings = handheld.saved.settings
settings["computer"] = 1
ARGUMENTS = {
    "set_lesson": (0,),
    "round_result": ([],),
    "winner": ([],),
    "last_round": ([], settings),
    "lesson_pause": (Lesson(0, Step(None, "", ""), 0, 1),),
    "crash": ("Error", True),
}


def go(route, *arguments):
    handheld.screen.go(route, *arguments)
    flow.follow()


def show_every_screen():
    for route in sys.argv[1:]:
        handheld.saved.in_progress = False
        go("new_match", settings)
        handheld.saved.match.winner = 0
        go(route, *ARGUMENTS.get(route, ()))
    go("abandon")


def heap_after(laps):
    for _ in range(laps):
        show_every_screen()
    gc.collect()
    return gc.mem_alloc()


settled = heap_after(3)
print(heap_after(50) - settled)
go("new_match", settings)
print(*sys.modules)
