"""Seeded matches between two computer players. CPython and MicroPython must print the same."""

import sys

from spit.play.ladder import STEPS, computer_for
from spit.play.referee import OVER, Referee
from spit.rules.cards import NOBODY, QUICK, SPEED
from spit.rules.match import Match
from spit.rules.record import position_lines

LOCKING = sys.implementation.name == "micropython"
if LOCKING:
    import micropython


def play_round(referee):
    if LOCKING:
        micropython.heap_lock()
    while referee.phase != OVER:
        referee.touch(referee.due_ms)
    if LOCKING:
        micropython.heap_unlock()


for index, rules in enumerate((0, 2, 4, 6, 1, 3, 5, 9, 15, 0, 1, 4, 13, 16, 16, 18, 20, 22)):
    match = Match()
    match.start(index * 0x123456789AB, rules, 3 if rules & (QUICK | SPEED) else 0)
    referee = Referee(match.table)
    referee.slap_rule = index % 2 == 1
    referee.computers = tuple(
        computer_for(match.table, seat, (3 * index + seat) % STEPS) for seat in range(2)
    )
    while match.winner == NOBODY:
        match.deal(5 - index % 3, 5)
        referee.start_round(match.generator)
        play_round(referee)
        match.finish_round(referee.slapper)
        print(referee.now_ms, referee.slapper, "; ".join(position_lines(match.table)))
    print("won", match.winner)
