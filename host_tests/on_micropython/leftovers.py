"""Loads every screen's code, over and over. Prints how much the heap grew, and what stays loaded."""

import gc
import sys

from headless import Headless

app = Headless().app
from spit.ui import settings  # noqa: E402

app.memory.settings[settings.COMPUTER] = 1


def load_every_screen():
    app.open_menu()
    app.open_self_test()
    app.open_lesson(0)
    app.new_match()
    app.pause([0, 0])
    app.screen.back()
    app.finish_round()
    app.ask_to_quit(app.screen)
    app.position()
    app.show_crash("Error", True)
    app.abandon_match()


def heap_after(laps):
    for _ in range(laps):
        load_every_screen()
    gc.collect()
    return gc.mem_alloc()


settled = heap_after(3)
print(heap_after(100) - settled)
print(" ".join(name for name in sys.modules if name.startswith(("spit.ui.", "spit.play.", "spit.rules."))))
