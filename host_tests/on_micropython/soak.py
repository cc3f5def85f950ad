"""The monkey on the whole app. It counts every byte that is allocated while a round is live."""

import sys

import micropython
from headless import Headless
from monkey import Monkey
from ways_out import idle_in_a_round

handheld = Headless()
player = {"step": 0, "one_press": 1}
for pair in sys.argv[2].split():
    name, choice = pair.split("=")
    chosen = player if name in player else handheld.saved.settings
    assert name in chosen
    chosen[name] = int(choice)
handheld.saved.put("player-0", player)
plain_step = handheld.run_once
counts = {"live steps": 0, "allocated": 0}


def counting_step():
    screen = handheld.screen
    live = handheld.screen_name == "RoundScreen"
    before = micropython.mem_total()
    plain_step()
    allocated = micropython.mem_total() - before
    if live and handheld.screen is screen and not screen.route:
        counts["live steps"] += 1
        counts["allocated"] += allocated


handheld.run_once = counting_step
monkey = Monkey(handheld, 7)
edges = int(sys.argv[1])
for goal in (edges // 2, edges):
    # The monkey may dwell in the menus, so it goes on until it has played enough as well.
    while monkey.edges < goal or (goal == edges and counts["live steps"] <= 2000):
        monkey.act()
        monkey.check_cards()
    assert idle_in_a_round(monkey, 3600 if goal < edges else 0)
print(counts["live steps"], counts["allocated"])
