"""Seeded matches between computers, and against random gestures. Both interpreters must print the same."""

import sys

from spit.play.keys import ACTION, NEXT
from spit.play.opponents import STEPS, computer_for
from spit.play.phases import OVER
from spit.play.round import Round
from spit.play.seats import PileSeat, Seat
from spit.play.setup import Player, Setup
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.cards import LEFT, NOBODY
from spit.rules.games import QUICK, SPEED
from spit.rules.match import Match
from spit.rules.record import position_lines
from spit.rules.shuffle import Generator

LOCKING = sys.implementation.name == "micropython"
if LOCKING:
    import micropython


def fumble(round, chance, now_ms):
    """A tap, a slow press or a hold of any key. Says when it ended."""
    key = chance.below(NEXT) if type(round.seats[LEFT]) is PileSeat else ACTION + chance.below(2)
    length_ms = chance.below(1100)
    round.press(LEFT, key, 1 << key, now_ms)
    round.tick(now_ms + length_ms)
    round.seats[LEFT].help()
    if length_ms < 1000:
        round.tap(LEFT, key, now_ms + length_ms)
    else:
        round.hold(LEFT, key, now_ms + length_ms)
    round.clock.resume()
    round.settle()
    round.think()
    return now_ms + length_ms


def play_round(round, chance):
    now_ms = 0
    if LOCKING:
        micropython.heap_lock()
    while round.phases.phase != OVER:
        if len(round.computers.playing) == 2:
            round.tick(round.due_ms())
        else:
            now_ms = fumble(round, chance, now_ms + chance.below(300))
    if LOCKING:
        micropython.heap_unlock()


for index, rules in enumerate((0, 2, 4, 6, 1, 3, 5, 9, 15, 0, 1, 4, 13, 16, 16, 18, 20, 22)):
    match = Match()
    match.start(index * 0x123456789AB, rules, 3 if rules & (QUICK | SPEED) else 0)
    round = Round(match.table)
    scheme = (Seat, PileSeat, HigherLowerSeat, OnePressSeat)[index % 4]
    left, right = (
        Player(computer=computer_for(match.table, seat, (3 * index + seat) % STEPS)) for seat in range(2)
    )
    while match.winner == NOBODY:
        match.deal(5 - index % 3, 5)
        setup = Setup(left if scheme is Seat else Player(scheme), right, slap=index % 2 == 1, same_match=True)
        round.start(setup, match.generator)
        play_round(round, Generator(index))
        match.finish_round(round.favoured(), round.slapped())
        print(round.clock.now_ms, round.phases.slap_race.winner, "; ".join(position_lines(match.table)))
        print(
            [
                (recap.quickest_ms, recap.usual_ms(), recap.races_won, recap.misses)
                for recap in round.referee.recaps.of
            ]
        )
    print("won", match.winner)
