import random
from itertools import pairwise

import pytest

from spit.play.computer import FIRST_SEEN, RUNS, RUNS_AND_DENIAL, Computer, Habits
from spit.play.opponents import computer_for
from spit.play.phases import OVER
from spit.play.round import Round
from spit.play.setup import Player, Setup
from spit.rules.cards import CENTRE, DISCARDS, LEFT, RIGHT, SPIT, move_of
from spit.rules.games import QUICK, SPEED, STACK
from spit.rules.match import Match
from spit.rules.record import position_lines
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from spit_tools.people.sparring import Masher, Person, Terms, wins
from support.screenless_round import touch
from support.simulated_handheld import copy_position

RUN = (
    "rules classic; left 3C | 2C | KC | - | -; right 6D | 8D | 9D | TD | KD; centre 4S | 7H; reserves 9H | 9S"
)


def habits(chooses=RUNS, **others):
    return Habits(chooses, **{"blocks_at_cards": 0} | others)


def against(record, pace_ms=1300, slap=False, wait_ms=0, **its_habits):
    round = Round(copy_position(record, Table()))
    computer = Computer(round.table, RIGHT, pace_ms, habits(**its_habits))
    round.start(Setup(Player(), Player(computer=computer, wait_ms=wait_ms), slap=slap), Generator(1))
    return round, computer


def choices(record, skill, seat=RIGHT):
    found = set()
    for seed in range(20):
        computer = Computer(copy_position(record, Table()), seat, 1000, habits(skill))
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


@pytest.mark.parametrize("rules", [0, STACK, QUICK, SPEED])
def test_it_sees_only_face_up_cards(rules):
    for seed in range(60):
        match = Match()
        match.start(seed, rules, 3)
        match.deal()
        table = match.table
        table.apply(SPIT)
        computer = Computer(table, RIGHT, 600, habits(RUNS_AND_DENIAL))
        before = computer.choose()
        for stack in range(DISCARDS):
            hidden = table.size[stack] - (stack < CENTRE + 3 and table.size[stack] > 0)
            table.cards[stack][:hidden] = bytes(random.Random(stack).choices(range(52), k=hidden))
        computer.forget_plan()
        assert computer.choose() == before


def times_ms(pace_ms, habits, cause=0):
    computer = Computer(Table(), RIGHT, pace_ms, habits)
    found = []
    for _ in range(3000):
        computer.react(5000, cause)
        found.append(computer.due_ms - 5000)
    return found


@pytest.mark.parametrize(("cause", "usual_ms"), [(0, 1000), (1, 600), (2, 800)])
def test_a_move_takes_half_to_one_and_a_half_of_its_usual_time(cause, usual_ms):
    found = times_ms(1000, habits(after_its_own_percent=60, after_a_spit_percent=80), cause)
    assert (min(found), max(found)) == (usual_ms // 2, usual_ms * 3 // 2)


def test_it_hesitates_as_often_as_its_habit_and_is_never_quicker_than_a_person():
    assert sum(times_ms(1000, habits(hesitates_percent=20))) / 3000 == pytest.approx(1200, rel=0.03)
    assert min(times_ms(300, habits())) == 220


def test_each_card_of_a_run_takes_its_own_time():
    round, computer = against(
        RUN, 1000, time_percent=1000, after_its_own_percent=100, after_a_spit_percent=500
    )
    assert 2500 <= computer.due_ms <= 7500
    for cards in (4, 3, 2):
        round.clock.advance(computer.due_ms)
        assert round.table.layout_size[RIGHT] == cards
        assert 500 <= computer.due_ms - round.clock.now_ms <= 1500


def test_a_slip_is_a_miss_and_it_plays_on_afterwards():
    round, computer = against(RUN, slips_percent=100)
    round.clock.advance(computer.due_ms)
    assert (round.referee.recaps.of[RIGHT].misses, round.table.layout_size[RIGHT]) == (1, 5)
    computer.habits = habits()
    round.clock.advance(round.clock.now_ms + 1950)
    assert round.table.layout_size[RIGHT] < 5


@pytest.mark.parametrize(("early_ms", "lost"), [(150, 1), (151, 0)])
def test_it_can_lose_a_race_by_a_whisker(early_ms, lost):
    record = "rules classic; left 8C | 9C | - | - | -; right 2D | - | - | 6D | -; centre 7H | JS"
    round, computer = against(record)
    due_ms = computer.due_ms
    touch(round, due_ms - early_ms)
    round.referee.attempt(move_of(LEFT, 0))
    round.clock.advance(due_ms)
    assert (round.referee.recaps.of[LEFT].races_won, round.referee.recaps.of[RIGHT].misses) == (lost, 0)
    assert not lost or (round.referee.late_ms[RIGHT], round.report.stack) == (early_ms, 8)


@pytest.mark.parametrize(
    ("left", "blocks_at", "discarded"),
    [("8C | -", 1, "9H"), ("QC | -", 1, "KS"), ("8C | 2C", 1, "-"), ("8C | 2C", 2, "9H")],
)
def test_in_quick_it_discards_what_an_opponent_needs_to_go_out(left, blocks_at, discarded):
    record = (
        f"rules quick; left {left} | - | - | -; right 5D | - | - | - | -; centre 7H 9H | 4S KS; draw JS JC"
    )
    round, computer = against(record, blocks_at_cards=blocks_at)
    round.clock.advance(computer.due_ms)
    assert position_lines(round.table)[-1] == "discard " + discarded


def test_stacking_does_not_restart_its_thinking():
    round, computer = against(RUN.replace("classic", "classic stack").replace("2C | KC", "QC KH | KC"))
    due_ms = computer.due_ms
    assert round.referee.attempt(move_of(LEFT, 1))
    round.clock.advance(100)
    assert computer.due_ms == due_ms


def test_a_person_with_no_card_that_fits_is_not_paused_for():
    record = "rules classic; left 2C | - | - | - | -; right QD JD TD 9D 8D | - | - | - | -; centre 7H | -"
    round, _ = against(record, 10000)
    round.clock.advance(200_000)
    assert (round.phases.phase, round.phases.out_ms > 30000) == (OVER, True)


def test_a_person_who_leaves_a_card_unplayed_is_paused_for():
    round, _ = against(RUN, 100_000)
    round.clock.advance(200_000)
    assert (round.clock.paused, round.clock.now_ms) == (True, 30000)


def test_it_slaps_by_reflex():
    round, _ = against(
        "rules classic; left 8C | - | - | - | -; right 2D | - | - | - | -; centre 7H | 9S", 1200, slap=True
    )
    round.referee.attempt(move_of(LEFT, 0))
    round.clock.advance(499)
    assert round.phases.phase != OVER
    round.clock.advance(700)
    assert round.phases.slap_race.winner == RIGHT


def test_it_reacts_afresh_to_a_new_centre_but_not_to_a_refused_press():
    round, computer = against(RUN, 3000)
    due_ms = computer.due_ms
    touch(round, 100)
    assert not round.referee.attempt(move_of(LEFT, 2))
    round.clock.advance(200)
    assert computer.due_ms == due_ms
    touch(round, due_ms - 200)
    assert round.referee.attempt(move_of(LEFT, 0))
    round.clock.advance(due_ms + 400)
    assert round.table.layout_size[RIGHT] == 5


def test_a_pause_neither_restarts_its_thinking_nor_lets_it_think():
    round, computer = against(RUN)
    due_ms = computer.due_ms
    round.clock.advance(due_ms - 1)
    round.pause(due_ms - 1)
    round.clock.advance(due_ms + 5000)
    round.clock.resume()
    round.clock.advance(due_ms - 1)
    assert round.table.layout_size[RIGHT] == 5
    round.clock.advance(due_ms)
    assert round.table.layout_size[RIGHT] == 4


def test_nothing_planned_fires_into_the_next_round():
    round, computer = against(RUN)
    copy_position(RUN.replace("4S | 7H", "- | -").replace("9H | 9S", "4S | 7H"), round.table)
    round.start(Setup(Player(), Player(computer=computer)), Generator(2))
    round.clock.advance(2400 + 600)
    assert (round.table.size[CENTRE], round.table.layout_size[RIGHT]) == (1, 5)


@pytest.mark.parametrize(("left", "agrees"), [("6C | -", True), ("6C | 6H", False)])
def test_it_agrees_to_a_tie_unless_it_is_ahead(left, agrees):
    record = (
        f"rules quick; left {left} | - | - | -; right 2D | - | - | - | -; centre 7H 9H | 4S 9S; draw KS KC"
    )
    round, _ = against(record)
    touch(round, 100)
    round.referee.ask_tie(LEFT)
    round.clock.advance(2000)
    assert round.table.tie_called == agrees


def test_a_faster_level_wins_and_mashing_does_not():
    assert wins(20, 10, 10) >= 9
    assert (
        wins(Masher(8), Person(1000), 10) < 3 < 8 < wins(Masher(8), Person(1000), 10, Terms(lock_outs=False))
    )


def test_it_counts_the_opponents_replies_on_both_piles_but_prefers_a_run():
    record = "rules classic; left 7C | 9C | KC | - | 9H; right 8D | 6D | - | - | -; centre 7H | QS"
    assert choices(record, RUNS_AND_DENIAL) == {move_of(RIGHT, 1)}
    assert choices(
        record.replace("9C | KC | - | 9H; right 8D | 6D | -", "9C | KC | - | -; right 8D | 6D | 9D"),
        RUNS_AND_DENIAL,
    ) == {move_of(RIGHT, 0)}


def test_a_run_is_made_of_its_own_cards():
    record = "rules classic; left 8C | 6C | - | - | -; right 9D | TD | JD | - | -; centre 7H | KS"
    assert choices(record, RUNS, LEFT) == {move_of(LEFT, 0), move_of(LEFT, 1)}


def test_it_sits_out_a_wait_and_then_plays():
    round, computer = against(RUN, 1000, wait_ms=4000)
    first_ms = computer.due_ms
    round.clock.advance(first_ms + 3999)
    assert round.table.layout_size[RIGHT] == 4
    round.clock.advance(first_ms + 4000)
    assert round.table.layout_size[RIGHT] == 3


def test_two_computers_that_are_due_together_go_by_the_coin():
    first = set()
    for seed in range(10):
        round = Round(copy_position(RUN, Table()))
        left, right = (Player(computer=Computer(round.table, seat, 100, habits())) for seat in (LEFT, RIGHT))
        round.start(Setup(left, right), Generator(seed))
        round.clock.advance(220)
        first.add(round.referee.history.seat_of(1))
    assert first == {LEFT, RIGHT}


def test_a_chance_that_it_takes_away_within_2_s_is_no_idling():
    record = "rules classic; left 2C | - | - | - | -; right KD 5D 6D 7D 8D | - | - | - | -; centre 9H | 3S"
    round, computer = against(record, 3000)
    moves_ms = [0]
    for _ in range(3):
        moves_ms.append(computer.due_ms)
        round.clock.advance(computer.due_ms)
    computer.due_ms = 999_000
    round.clock.advance(900_000)
    assert round.clock.paused
    assert round.clock.now_ms == 30000 + sum(
        min(later - earlier, 2000) for earlier, later in pairwise(moves_ms)
    )


@pytest.mark.parametrize(("own", "due_ms"), [("8C", 2000 + 2 * 4000), ("2C", 1500)])
def test_a_gentle_computer_leaves_time_for_a_card_and_keeps_nobody_waiting(own, due_ms):
    table = copy_position(
        f"rules classic; left {own} | - | - | - | -; right 6D | - | - | - | -; centre 7H | JS", Table()
    )
    computer = computer_for(table, RIGHT, 0, gentle_to_ms=4000)
    Round(table).start(Setup(Player(), Player(computer=computer)), Generator(1))
    assert computer.due_ms == due_ms
