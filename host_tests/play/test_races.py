"""The photo finish and the recap."""

import pytest

from spit.play.keys import ACTION
from spit.play.referee import BEATEN, BY_THE_COIN, COUNTDOWN, DROPPED, MISS, NO_RACE, OVER, PENALTY, PLAYED
from spit.rules.cards import LEFT, PILES, RIGHT
from support.screenless_round import ScreenlessRound

RACE = "rules classic; left 6H 8C | 5C | - | - | -; right 6D | 2D | - | - | -; centre 7H | 4S"


def verdict(sitting, seat):
    return sitting.news(seat), sitting.referee.late_ms[seat]


@pytest.mark.parametrize(
    ("late_ms", "news", "told_ms"),
    [
        (0, BEATEN, 0),
        (48, BEATEN, 48),
        (400, BEATEN, 400),
        (401, MISS, 401),
        (999, MISS, 999),
        (1000, MISS, NO_RACE),
    ],
)
def test_the_loser_learns_by_how_much(late_ms, news, told_ms):
    sitting = ScreenlessRound(RACE).wait(700).tap(LEFT, 0).wait(late_ms).tap(RIGHT, 0)
    assert verdict(sitting, RIGHT) == ([news], told_ms)
    assert sitting.referee.refused[RIGHT] == PILES


def test_a_later_move_does_not_hide_the_race():
    sitting = (
        ScreenlessRound(RACE.replace("5C", "KC 3C"))
        .tap(LEFT, 0)
        .wait(100)
        .tap(LEFT, 1)
        .wait(30)
        .tap(RIGHT, 0)
    )
    assert verdict(sitting, RIGHT) == ([BEATEN], 130)


def test_a_card_that_never_fitted_was_in_no_race():
    assert verdict(ScreenlessRound(RACE).tap(LEFT, 0).tap(RIGHT, 1), RIGHT) == ([MISS], NO_RACE)


def test_covering_ones_own_pile_is_no_race_and_no_miss():
    sitting = (
        ScreenlessRound(RACE.replace("5C", "6C").replace("2D", "3D")).tap(LEFT, 0).wait(400).tap(LEFT, 1)
    )
    assert verdict(sitting, LEFT) == ([PLAYED, DROPPED], NO_RACE)


@pytest.mark.parametrize(("left", "phase"), [("8C | -", OVER), ("8C | KC", COUNTDOWN)])
def test_the_loser_is_told_when_the_winning_card_ends_the_round_or_starts_a_countdown(left, phase):
    record = (
        f"rules classic; left {left} | - | - | -; right 6D | - | - | - | -; centre 7H | 4S; reserves JD | -"
    )
    sitting = ScreenlessRound(record).tap(LEFT, 0).wait(450).tap(RIGHT, 0)
    assert (verdict(sitting, RIGHT), sitting.referee.phase) == (([BEATEN], 450), phase)


def test_the_coin_is_named_only_for_the_presses_that_it_ordered():
    sitting = ScreenlessRound(RACE)
    sitting.referee.toss()
    assert verdict(sitting.down(LEFT, 0, settle=False).down(RIGHT, 0), RIGHT) == ([BEATEN], BY_THE_COIN)
    sitting = ScreenlessRound(RACE)
    sitting.referee.toss()
    sitting.down(LEFT, 4, settle=False).down(RIGHT, 4)
    assert verdict(sitting.down(LEFT, 0, settle=False).down(RIGHT, 0), RIGHT) == ([DROPPED, BEATEN], 0)
    sitting = ScreenlessRound(RACE).down(LEFT, 0, settle=False)
    sitting.referee.toss()
    assert verdict(sitting.down(RIGHT, 0), RIGHT) == ([BEATEN], 0)


DRAWS_AN_EIGHT = (
    "rules quick; left 2C | - | - | - | -; right 6D | QD | - | - | -; centre KH 7H | 4S JS; draw KS KC 8D"
)


def test_a_card_drawn_by_a_discard_has_no_grace():
    sitting = ScreenlessRound(DRAWS_AN_EIGHT).tap(LEFT, ACTION)
    assert sitting.line("left") == "2C | 8D | - | - | -"
    assert verdict(sitting.tap(LEFT, 1), LEFT) == ([PLAYED, MISS], NO_RACE)


def test_a_penalty_card_has_no_grace():
    sitting = ScreenlessRound(DRAWS_AN_EIGHT).tap(LEFT, 0).wait(500).tap(RIGHT, 0).tap(LEFT, 0)
    sitting.referee.lockouts.clear()
    assert verdict(sitting.tap(LEFT, 1), LEFT) == ([MISS, MISS, PENALTY, MISS, PENALTY], NO_RACE)


def test_a_stacking_move_covers_nothing_so_it_renews_no_grace():
    record = "rules classic stack; left JC 8C | 4C KC | KD | - | -; right 6D | 2D | - | - | -; centre 7H | 3S"
    sitting = ScreenlessRound(record).tap(LEFT, 0).wait(2000).tap(LEFT, 1)
    assert sitting.news(LEFT) == [PLAYED, PLAYED]
    assert verdict(sitting.tap(RIGHT, 0), RIGHT) == ([MISS], NO_RACE)


def figures(recap):
    return recap.quickest_ms, recap.typical_ms(), recap.longest_run, recap.misses


def test_a_race_counts_once_however_often_the_loser_presses():
    recaps = ScreenlessRound(RACE).tap(LEFT, 0).tap(RIGHT, 0).wait(100).tap(RIGHT, 0).referee.recaps
    assert [(recap.races_won, recap.races_lost, recap.misses) for recap in recaps] == [(1, 0, 0), (0, 1, 0)]


def test_the_recap_times_reactions_from_when_the_card_came_to_fit():
    record = (
        "rules classic; left QC JC 8C | 2D 9C | 2C | KC | -; right TD | KD | - | - | -;"
        " centre 5H | 4S; reserves 7H | -"
    )
    sitting = ScreenlessRound(record).wait(1500)
    sitting.wait(700).tap(LEFT, 0)  # after the spit
    sitting.wait(200).tap(LEFT, 1)  # lay in sight, so it is no reaction
    sitting.wait(450).tap(RIGHT, 0)
    sitting.wait(900).tap(LEFT, 0)
    sitting.wait(300).tap(LEFT, 0)  # newly turned up
    sitting.wait(100).tap(RIGHT, 1)  # too soon to be a reaction
    assert [figures(recap) for recap in sitting.referee.recaps] == [(300, 700, 2, 0), (450, 450, 1, 0)]


def test_the_recap_is_whole_when_a_round_ends_with_no_idle_moment():
    run = " ".join(rank + "C" for rank in "KQJT98765432")
    sitting = ScreenlessRound(
        f"rules classic; left {run} | - | - | - | -; right 9D | - | - | - | -; centre AH | -"
    )
    for play in range(1, 13):
        sitting.round.press(LEFT, 0, 1, 200 * play + play * play)
    sitting.round.settle()
    assert figures(sitting.referee.recaps[LEFT]) == (201, 213, 12, 0)
    sitting.referee.start_round(sitting.referee.coin)
    assert figures(sitting.referee.recaps[LEFT]) == (0, 0, 0, 0)


def test_a_toss_is_forgotten_once_time_has_passed():
    sitting = ScreenlessRound(RACE)
    sitting.referee.toss()
    sitting.round.tick(0)
    assert verdict(sitting.down(LEFT, 0, settle=False).down(RIGHT, 0), RIGHT) == ([BEATEN], 0)


def test_a_spit_ends_a_run():
    record = (
        "rules classic; left 8C | 5C | KC | - | -; right 2D | - | - | - | -; centre 7H | -; reserves 4H | -"
    )
    sitting = ScreenlessRound(record).tap(LEFT, 0).wait(1800).tap(LEFT, 1)
    assert figures(sitting.referee.recaps[LEFT]) == (300, 300, 1, 0)


def test_a_refused_discard_is_no_race():
    sitting = ScreenlessRound(RACE.replace("classic", "quick") + "; draw KS KC").tap(LEFT, 0).tap(RIGHT, 0)
    assert verdict(sitting.tap(RIGHT, ACTION), RIGHT) == ([BEATEN, MISS], NO_RACE)
