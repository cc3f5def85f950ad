"""Shows every screen, over and over. Prints how many it showed, and how much the heap grew."""

import gc

from headless import Headless

from spit import routes
from spit.play.exercise import Exercise, Lesson
from spit.rules.cards import NOBODY, RIGHT

handheld = Headless()
ALONE = [
    routes.title(),
    routes.opponents(),
    routes.self_test(),
    routes.crash("Error", True),
    routes.main_menu(),
    routes.game_menu(),
    routes.waits_menu(),
    routes.handheld_menu(),
    routes.even_up(),
    routes.medals(),
    routes.statistics(),
    routes.reset(0),
    routes.players(),
    routes.pick_player(),
    routes.player(0),
    routes.remove(0),
    routes.forget(0),
    routes.name(0),
    routes.rename(0, "A"),
    routes.next_round(),
    routes.pause(),
    routes.quit(),
    routes.drop_match(RIGHT, routes.title()),
    routes.round_result([]),
    routes.winner([]),
    routes.last_round([]),
    routes.new_medals(0, 0x3FF),
    routes.lesson_ranks(0),
    routes.set_lesson(0),
    routes.lesson_pause(Lesson(0, Exercise(None, "", ""), 0, 1, 0, 0, -1)),
    routes.leave_lesson(),
    routes.lesson_end(0, 900),
    routes.higher_lower(0, 0),
]
TOGETHER = [routes.even_up_offer(), routes.rivalry([])]
shown = set()


def go(route):
    handheld.screen.go(route)
    handheld.flow.follow()
    shown.add(handheld.screen_name)


def show_every_screen():
    for seat, route in [(RIGHT, route) for route in ALONE] + [(NOBODY, route) for route in TOGETHER]:
        handheld.saved.in_progress = False
        go(routes.new_match(seat))
        handheld.saved.match.winner = 0
        go(route)


def heap_after(laps):
    for _ in range(laps):
        show_every_screen()
    gc.collect()
    return gc.mem_alloc()


settled = heap_after(2)
growth = heap_after(10) - settled
print(*sorted(shown))
print(growth)
