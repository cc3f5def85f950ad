"""Who wins when both go for one centre pile, on the chip's real interrupts."""

import random

from spit.rules.cards import LEFT, RIGHT
from spit_tools.bench.report import Row, share
from spit_tools.boards import load_board
from spit_tools.chip_runs.rigs import chip_running
from spit_tools.people.contest import Contest

RACES = 120
TIES = 400


def _contest() -> Contest:
    return Contest(chip_running("contest_main", load_board("pad")))


def earlier_wins() -> list[Row]:
    contest = _contest()
    chance = random.Random(1)
    firsts = [LEFT, RIGHT] * (RACES // 2)
    at_rest = sum(contest.race(first, 200, chance.uniform(0, 20_000)) == [first] for first in firsts)
    drawing = sum(
        contest.race_during_a_draw(first, 200, chance.uniform(300, 9000)) == [first] for first in firsts
    )
    return [
        Row(f"Presses 200 us apart{when}: the earlier wins", f"{wins} of {RACES}", "all", wins == RACES)
        for when, wins in (("", at_rest), (", in the middle of a draw", drawing))
    ]


def simultaneous() -> list[Row]:
    contest = _contest()
    chance = random.Random(1)
    winners = [contest.race(LEFT, 0, chance.uniform(0, 2000)) for _ in range(TIES)]
    return [
        share(f"{TIES} simultaneous presses: {name} wins", winners.count([seat]), TIES, 42, 58)
        for seat, name in ((LEFT, "left"), (RIGHT, "right"))
    ]
