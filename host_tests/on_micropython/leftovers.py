"""Follows those routes, over and over. Prints how much the heap grew, and what stays loaded."""

import gc
import sys

from headless import Headless

from spit.play.lesson_step import Lesson, Step

handheld = Headless()
flow = handheld.flow
ARGUMENTS = {
    "set_lesson": (0,),
    "round_result": ([],),
    "winner": ([],),
    "last_round": ([],),
    "lesson_ranks": (0,),
    "lesson_end": (0, 900),
    "new_medals": (0, 0x3FF),
    "player": (0,),
    "name": (0,),
    "rename": (0, "A"),
    "remove": (0,),
    "reset": (0,),
    "lesson_pause": (Lesson(0, Step(None, "", ""), 0, 1, 0, 0),),
    "crash": ("Error", True),
}


def go(route, *arguments):
    handheld.screen.go(route, *arguments)
    flow.follow()


def show_every_screen():
    for route in sys.argv[1:]:
        handheld.saved.in_progress = False
        go("new_match", 2 if route == "even_up_offer" else 1)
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
go("new_match", 1)
print(*sys.modules)
