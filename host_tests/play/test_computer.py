import random

import pytest

from handling import SECOND, Handheld, copy_position
from spit.play.computer import FIRST_SEEN, LEVELS, RUNS, RUNS_AND_DENIAL, Computer
from spit.play.referee import Referee
from spit.rules.cards import CENTRE, DISCARDS, LEFT, QUICK, RIGHT, SPIT, STACK, move_of
from spit.rules.match import Match
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from spit_tools.sim.sparring import Masher, Person, Terms, wins

RUN = (
    "rules classic; left 3C | 2C | KC | - | -; right 6D | 8D | 9D | TD | KD; centre 4S | 7H; reserves 9H | 9S"
)


def against(record, level=2, seed=1):
    referee = Referee(copy_position(record, Table()))
    computer = Computer(referee.table, RIGHT, *LEVELS[level])
    referee.computers = (computer,)
    referee.start_round(Generator(seed))
    return referee, computer


def choices(record, skill):
    found = set()
    for seed in range(20):
        computer = Computer(copy_position(record, Table()), RIGHT, 1000, skill)
        computer.generator.seed(seed)
        computer.react(0)
        found.add(computer.choose())
    return found


def test_low_levels_take_any_card_and_upper_ones_start_the_run():
    assert choices(RUN, FIRST_SEEN) == {move_of(RIGHT, 0), move_of(RIGHT, 1)}
    assert choices(RUN, RUNS) == {move_of(RIGHT, 1)}


def test_upper_levels_cover_the_pile_that_the_opponent_needs():
    record = "rules classic; left 6C | 6H | - | - | -; right 8D | KD | - | - | -; centre 7S | 9H"
    assert choices(record, RUNS) == {move_of(RIGHT, 0)}
    assert choices(record, RUNS_AND_DENIAL) == {move_of(RIGHT, 0, far=1)}


@pytest.mark.parametrize("rules", [0, STACK, QUICK])
def test_it_sees_only_face_up_cards(rules):
    for seed in range(60):
        match = Match()
        match.start(seed, rules, 3)
        match.deal()
        table = match.table
        table.apply(SPIT)
        computer = Computer(table, RIGHT, *LEVELS[4])
        before = computer.choose()
        for stack in range(DISCARDS):
            hidden = table.size[stack] - (stack < CENTRE + 3 and table.size[stack] > 0)
            table.cards[stack][:hidden] = bytes(random.Random(stack).choices(range(52), k=hidden))
        computer.forget_plan()
        assert computer.choose() == before


@pytest.mark.parametrize("level", range(5))
def test_each_card_of_a_run_takes_it_human_time(level):
    referee, _ = against(RUN, level)
    times_ms = [0]
    for now_ms in range(12000):
        cards = referee.table.layout_size[RIGHT]
        referee.advance(now_ms)
        if referee.table.layout_size[RIGHT] < cards:
            times_ms.append(now_ms)
    pace_ms = LEVELS[level][0]
    assert len(times_ms) > 1
    assert all(
        0.75 * pace_ms <= times_ms[i + 1] - times_ms[i] <= 1.25 * pace_ms
        for i in range(min(2, len(times_ms) - 1))
    )


def test_it_reacts_afresh_to_a_new_centre_but_not_to_a_refused_press():
    referee, computer = against(RUN)
    due_ms = computer.due_ms
    referee.touch(100)
    assert not referee.attempt(move_of(LEFT, 2))
    referee.advance(200)
    assert computer.due_ms == due_ms
    referee.touch(due_ms - 200)
    assert referee.attempt(move_of(LEFT, 0))
    referee.advance(due_ms + 500)
    assert referee.table.layout_size[RIGHT] == 5


def test_a_pause_neither_restarts_its_thinking_nor_lets_it_think():
    referee, computer = against(RUN)
    due_ms = computer.due_ms
    referee.advance(due_ms - 1)
    referee.pause()
    referee.advance(due_ms + 5000)
    referee.resume()
    referee.advance(due_ms - 1)
    assert referee.table.layout_size[RIGHT] == 5
    referee.advance(due_ms)
    assert referee.table.layout_size[RIGHT] == 4


def test_nothing_planned_fires_into_the_next_round():
    referee, _ = against(RUN)
    copy_position(RUN.replace("4S | 7H", "- | -").replace("9H | 9S", "4S | 7H"), referee.table)
    referee.start_round(Generator(2))
    referee.advance(2400 + 700)
    assert (referee.table.size[CENTRE], referee.table.layout_size[RIGHT]) == (1, 5)


@pytest.mark.parametrize(("left", "agrees"), [("6C | -", True), ("6C | 6H", False)])
def test_it_agrees_to_a_tie_unless_it_is_ahead(left, agrees):
    record = (
        f"rules quick; left {left} | - | - | -; right 2D | - | - | - | -; centre 7H 9H | 4S 9S; draw KS KC"
    )
    referee, _ = against(record)
    referee.touch(100)
    referee.ask_tie(LEFT)
    referee.advance(2000)
    assert referee.table.tie_called == agrees


def test_a_faster_level_wins_and_mashing_does_not():
    assert wins(20, 10, 10) >= 9
    assert (
        wins(Masher(8), Person(1000), 10) < 3 < 8 < wins(Masher(8), Person(1000), 10, Terms(lock_outs=False))
    )


@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_on_the_handheld_one_tap_starts_and_the_computers_buttons_move_nothing(seat):
    handheld = Handheld(computer=1 + seat, level=0)
    match = handheld.memory.match
    match.deal = lambda: copy_position(RUN, match.table)
    handheld.hands[1 - seat].ready()
    for gpio in handheld.hands[seat].piles:
        handheld.hands[seat].tap(gpio)
    assert (list(handheld.table.layout_size), list(handheld.referee.lockouts.reason)) == ([3, 5], [0, 0])
    handheld.run_for(3.3 * SECOND)
    assert list(handheld.table.layout_size) == [3 - (seat == LEFT), 5 - (seat == RIGHT)]
