"""The ladder. `make bench PARTS=opponents` measures how well they balance."""

from itertools import pairwise, product

import pytest

from spit.play import ladder
from spit.play.computer import AFTER_A_SPIT, AFTER_ITS_OWN, AFTER_THE_OTHERS, RUNS_AND_DENIAL
from spit.play.opponents import OPPONENTS, STEPS, computer_for, opponent_at, pace_ms
from spit.rules.cards import DECK, LEFT, RIGHT
from spit.rules.games import GAMES, QUICK
from spit.rules.match import Match
from spit.rules.table import Table
from spit_tools.people.household import Household
from spit_tools.people.sparring import Person


def classic(left_holds, rounds, left_behind=10):
    match = Match()
    match.owner[:] = bytes([LEFT] * left_holds + [RIGHT] * (DECK - left_holds))
    match.rounds_played = rounds
    match.table.layout_size[RIGHT] = left_behind
    match.winner = LEFT if left_holds < DECK // 2 else RIGHT
    return match


def quick(left, right, left_behind=3):
    match = Match()
    match.start(0, QUICK, max(left, right))
    match.points[:] = bytes((left, right))
    match.table.layout_size[LEFT] = left_behind
    match.winner = LEFT if left > right else RIGHT
    return match


def test_each_step_is_about_a_tenth_faster_and_each_opponent_has_five():
    paces_ms = [pace_ms(step) for step in range(STEPS)]
    assert (paces_ms[0], paces_ms[-1]) == (5300, 480)
    assert all(0.88 < faster / slower < 0.93 for slower, faster in pairwise(paces_ms))
    assert [OPPONENTS.index(opponent_at(step)) for step in range(STEPS)] == sorted([*range(5)] * 5)
    assert all(len(opponent.description) <= 28 for opponent in OPPONENTS)


def test_a_reaction_points_to_the_step_of_that_pace():
    steps = range(STEPS)
    assert [ladder.step_for(pace_ms(step), GAMES[0]) for step in steps] == list(steps)
    assert [ladder.step_for(time_ms, GAMES[0]) for time_ms in (7999, 150)] == [0, 24]
    assert [ladder.step_for(590, game) for game in GAMES] == [22, 21, 22]


def test_the_opponents_have_the_habits_that_they_are_known_by():
    snail, tortoise, owl, fox, cheetah = (computer_for(Table(), RIGHT, 5 * index) for index in range(5))
    assert snail.habits.slips_percent >= 10
    assert (tortoise.habits.hesitates_percent, tortoise.habits.slips_percent) == (0, 0)
    assert owl.habits.percent_after[AFTER_ITS_OWN] < owl.habits.percent_after[AFTER_THE_OTHERS] / 2
    assert (fox.habits.chooses, fox.habits.blocks_at_cards) == (RUNS_AND_DENIAL, 2)
    assert cheetah.habits.percent_after[AFTER_A_SPIT] < 0.6 * cheetah.habits.percent_after[AFTER_THE_OTHERS]
    assert (fox.seat, fox.pace_ms) == (RIGHT, pace_ms(15))


@pytest.mark.parametrize(
    ("match", "played", "stride"),
    [
        (classic(0, 3), 0, 9),
        (classic(0, 3), 1, 7),
        (classic(0, 3), 2, 5),
        (classic(0, 3), 3, 3),
        (classic(0, 3), 50, 2),
        (classic(0, 3, left_behind=1), 0, 7),
        (classic(0, 5, left_behind=5), 0, 5),
        (classic(0, 12, left_behind=1), 0, 1),
        (classic(24, 1, left_behind=1), 0, 1),
        (classic(52, 3), 0, -9),
        (classic(52, 9), 50, -1),
        (quick(3, 0), 0, 9),
        (quick(3, 0, left_behind=1), 0, 7),
        (quick(3, 2), 0, 5),
        (quick(1, 0), 0, 5),
        (quick(4, 5), 50, -1),
    ],
)
def test_with_no_pace_clear_results_move_further_and_most_for_a_newcomer(match, played, stride):
    assert ladder.next_step(12, match, LEFT, played, 0, 0) == 12 + stride
    assert ladder.next_step(12, match, RIGHT, played, 0, 0) == 12 - stride


CLEAR, NARROW = classic(0, 3), classic(0, 12, left_behind=1)


@pytest.mark.parametrize(
    ("match", "played", "timings", "ahead", "stride"),
    [
        (CLEAR, 0, 3, 12, 12),
        (CLEAR, 0, 3, 4, 4),
        (NARROW, 0, 3, 12, 3),
        (CLEAR, 4, 3, 12, 6),
        (CLEAR, 0, 2, 12, 9),  # too few timings to go further than the result would
        (NARROW, 0, 2, 12, 1),
        (CLEAR, 0, 3, 0, 1),  # already there
        (CLEAR, 0, 3, -2, 1),
        (CLEAR, 0, 3, -12, 2),  # the pace is against the result
        (NARROW, 0, 3, -12, 1),
        (CLEAR, 5, 9, 12, 2),  # settled
        (CLEAR, 5, 9, 1, 1),
    ],
)
def test_the_pace_says_how_far_to_go_and_the_result_how_far_one_may(match, played, timings, ahead, stride):
    assert ladder.next_step(12, match, LEFT, played, pace_ms(12 + ahead), timings) == 12 + stride
    assert ladder.next_step(12, match, RIGHT, played, pace_ms(12 - ahead), timings) == 12 - stride


@pytest.mark.parametrize(("seat", "way"), [(LEFT, 1), (RIGHT, -1)])
def test_whatever_the_pace_a_win_goes_up_a_loss_down_and_a_clearer_one_no_less_far(seat, way):
    matches = (NARROW, classic(0, 5, left_behind=5), CLEAR)
    for played, usual_ms, timings in product(range(7), (0, *range(150, 8000, 250)), (1, 3)):
        strides = [way * (ladder.next_step(12, one, seat, played, usual_ms, timings) - 12) for one in matches]
        assert 1 <= strides[0] <= strides[1] <= strides[2] <= (12 if played < 5 else 2)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_in_real_play_a_quick_newcomer_goes_further_than_a_result_alone_could_take_them(game):
    for seed in (0, 1):  # in each seat
        first, second = Household(game).climb(Person(600), range(seed, seed + 1))
        assert first + 9 < second


@pytest.mark.parametrize("usual_ms", [0, 150, 7999])
def test_the_ladder_has_two_ends(usual_ms):
    for step, seat, end in ((0, RIGHT, 0), (1, RIGHT, 0), (23, LEFT, 24), (24, LEFT, 24)):
        assert ladder.next_step(step, quick(3, 0), seat, 0, usual_ms, 3) == end


def test_a_gentle_win_leads_to_just_under_the_step_of_the_pace():
    assert [ladder.first_step(0, usual_ms, GAMES[0]) for usual_ms in (0, 7000, pace_ms(16))] == [1, 1, 15]
