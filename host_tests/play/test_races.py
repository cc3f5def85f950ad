"""The photo finish and the recap."""

import pytest

from spit.play.keys import ACTION, NEXT
from spit.play.phases import COUNTDOWN, OVER
from spit.play.report import BEATEN, BY_THE_COIN, DROPPED, MISS, NO_RACE, PENALTY, PLAYED
from spit.play.seats import PileSeat
from spit.play.setup import Player, Setup
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.cards import LEFT, PILES, RIGHT
from support.screenless_round import ScreenlessRound

RACE = "rules classic; left 6H 8C | 5C | - | - | -; right 6D | 2D | - | - | -; centre 7H | 4S"


def verdict(game, seat):
    return game.news(seat), game.round.referee.late_ms[seat]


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
    game = ScreenlessRound(RACE).wait(700).tap(LEFT, 0).wait(late_ms).tap(RIGHT, 0)
    assert verdict(game, RIGHT) == ([news], told_ms)
    assert game.refusals[RIGHT].stack == PILES


def test_a_later_move_does_not_hide_the_race():
    game = (
        ScreenlessRound(RACE.replace("5C", "KC 3C"))
        .tap(LEFT, 0)
        .wait(100)
        .tap(LEFT, 1)
        .wait(30)
        .tap(RIGHT, 0)
    )
    assert verdict(game, RIGHT) == ([BEATEN], 130)


def test_a_card_that_never_fitted_was_in_no_race():
    assert verdict(ScreenlessRound(RACE).tap(LEFT, 0).tap(RIGHT, 1), RIGHT) == ([MISS], NO_RACE)


def test_covering_ones_own_pile_is_no_race_and_no_miss():
    game = ScreenlessRound(RACE.replace("5C", "6C").replace("2D", "3D")).tap(LEFT, 0).wait(400).tap(LEFT, 1)
    assert verdict(game, LEFT) == ([PLAYED, DROPPED], NO_RACE)


@pytest.mark.parametrize(("left", "phase"), [("8C | -", OVER), ("8C | KC", COUNTDOWN)])
def test_the_loser_is_told_when_the_winning_card_ends_the_round_or_starts_a_countdown(left, phase):
    record = (
        f"rules classic; left {left} | - | - | -; right 6D | - | - | - | -; centre 7H | 4S; reserves JD | -"
    )
    game = ScreenlessRound(record).tap(LEFT, 0).wait(450).tap(RIGHT, 0)
    assert (verdict(game, RIGHT), game.round.phases.phase) == (([BEATEN], 450), phase)


def test_the_coin_is_named_only_for_the_presses_that_it_ordered():
    game = ScreenlessRound(RACE)
    game.round.toss()
    assert verdict(game.down(LEFT, 0, settle=False).down(RIGHT, 0), RIGHT) == ([BEATEN], BY_THE_COIN)
    game = ScreenlessRound(RACE)
    game.round.toss()
    game.down(LEFT, 4, settle=False).down(RIGHT, 4)
    assert verdict(game.down(LEFT, 0, settle=False).down(RIGHT, 0), RIGHT) == ([DROPPED, BEATEN], 0)
    game = ScreenlessRound(RACE).down(LEFT, 0, settle=False)
    game.round.toss()
    assert verdict(game.down(RIGHT, 0), RIGHT) == ([BEATEN], 0)


DRAWS_AN_EIGHT = (
    "rules quick; left 2C | - | - | - | -; right 6D | QD | - | - | -; centre KH 7H | 4S JS; draw KS KC 8D"
)


def test_a_card_drawn_by_a_discard_has_no_grace():
    game = ScreenlessRound(DRAWS_AN_EIGHT).tap(LEFT, ACTION)
    assert game.line("left") == "2C | 8D | - | - | -"
    assert verdict(game.tap(LEFT, 1), LEFT) == ([PLAYED, MISS], NO_RACE)


def test_a_penalty_card_has_no_grace():
    game = ScreenlessRound(DRAWS_AN_EIGHT).tap(LEFT, 0).wait(500).tap(RIGHT, 0).tap(LEFT, 0)
    game.round.referee.lockouts.clear()
    assert verdict(game.tap(LEFT, 1), LEFT) == ([MISS, MISS, PENALTY, MISS, PENALTY], NO_RACE)


def test_a_stacking_move_covers_nothing_so_it_renews_no_grace():
    record = "rules classic stack; left JC 8C | 4C KC | KD | - | -; right 6D | 2D | - | - | -; centre 7H | 3S"
    game = ScreenlessRound(record).tap(LEFT, 0).wait(2000).tap(LEFT, 1)
    assert game.news(LEFT) == [PLAYED, PLAYED]
    assert verdict(game.tap(RIGHT, 0), RIGHT) == ([MISS], NO_RACE)


def figures(recap):
    return recap.quickest_ms, recap.usual_ms(), recap.longest_run, recap.misses


def test_a_race_counts_once_however_often_the_loser_presses():
    recaps = ScreenlessRound(RACE).tap(LEFT, 0).tap(RIGHT, 0).wait(100).tap(RIGHT, 0).round.referee.recaps.of
    assert [(recap.races_won, recap.races_lost, recap.misses) for recap in recaps] == [(1, 0, 0), (0, 1, 0)]


def test_the_recap_times_reactions_from_when_the_card_came_to_fit():
    record = (
        "rules classic; left QC JC 8C | 2D 9C | 2C | KC | -; right TD | KD | - | - | -;"
        " centre 5H | 4S; reserves 7H | -"
    )
    game = ScreenlessRound(record).wait(1500)
    game.wait(700).tap(LEFT, 0)  # after the spit
    game.wait(200).tap(LEFT, 1)  # lay in sight, so it is no reaction
    game.wait(450).tap(RIGHT, 0)
    game.wait(900).tap(LEFT, 0)
    game.wait(300).tap(LEFT, 0)  # newly turned up
    game.wait(100).tap(RIGHT, 1)  # too soon to be a reaction
    assert [figures(recap) for recap in game.round.referee.recaps.of] == [
        (300, 700, 2, 0),
        (450, 450, 1, 0),
    ]


def test_the_recap_is_whole_when_a_round_ends_with_no_idle_moment():
    run = " ".join(rank + "C" for rank in "KQJT98765432")
    game = ScreenlessRound(
        f"rules classic; left {run} | - | - | - | -; right 9D | - | - | - | -; centre AH | -"
    )
    for play in range(1, 13):
        game.round.press(LEFT, 0, 1, 200 * play + play * play)
    game.round.settle()
    assert figures(game.round.referee.recaps.of[LEFT]) == (201, 213, 12, 0)
    game.round.start(Setup(Player(), Player()), game.round.referee.coin)
    assert figures(game.round.referee.recaps.of[LEFT]) == (0, 0, 0, 0)


def test_a_toss_is_forgotten_once_time_has_passed():
    game = ScreenlessRound(RACE)
    game.round.toss()
    game.round.tick(0)
    assert verdict(game.down(LEFT, 0, settle=False).down(RIGHT, 0), RIGHT) == ([BEATEN], 0)


def test_a_spit_ends_a_run():
    record = (
        "rules classic; left 8C | 5C | KC | - | -; right 2D | - | - | - | -; centre 7H | -; reserves 4H | -"
    )
    game = ScreenlessRound(record).tap(LEFT, 0).wait(1800).tap(LEFT, 1)
    assert figures(game.round.referee.recaps.of[LEFT]) == (300, 300, 1, 0)


def test_a_refused_discard_is_no_race():
    game = ScreenlessRound(RACE.replace("classic", "quick") + "; draw KS KC").tap(LEFT, 0).tap(RIGHT, 0)
    assert verdict(game.tap(RIGHT, ACTION), RIGHT) == ([BEATEN, MISS], NO_RACE)


BOTH_STUCK = (
    "rules quick; left 6C | - | - | - | -; right 4D | - | - | - | -;"
    " centre 7H 9H | 2S 9S; draw KS KC QD JD JS"
)


def discard(game, seat):
    if isinstance(game.seats[seat], PileSeat):
        return game.tap(seat, ACTION)
    return game.down(seat, NEXT).down(seat, ACTION).up(seat, ACTION).up(seat, NEXT)


@pytest.mark.parametrize("scheme", [PileSeat, OnePressSeat, HigherLowerSeat])
def test_the_second_of_two_discards_is_a_lost_race(scheme):
    game = ScreenlessRound(BOTH_STUCK, scheme)
    discard(discard(game, LEFT).wait(150), RIGHT)
    recap = game.round.referee.recaps.of[RIGHT]
    assert game.round.referee.late_ms[RIGHT] == 150
    assert (recap.races_lost, recap.misses, game.round.referee.lockouts.reason[RIGHT]) == (1, 0, 0)


def moves_and_strays(game):
    recap = game.round.referee.recaps.of[LEFT]
    return recap.moves, recap.strays


@pytest.mark.parametrize(("later_ms", "moves"), [(699, 0), (700, 1)])
def test_a_move_straight_after_a_stray_press_is_only_a_guess(later_ms, moves):
    game = ScreenlessRound(RACE).tap(LEFT, 4).wait(later_ms).tap(LEFT, 0)
    assert (game.news(LEFT), moves_and_strays(game)) == ([DROPPED, PLAYED], (moves, 1))


@pytest.mark.parametrize(("later_ms", "moves"), [(149, 1), (150, 2)])
def test_a_move_too_soon_after_the_last_to_have_seen_it_is_only_luck(later_ms, moves):
    game = ScreenlessRound(RACE).wait(500).tap(LEFT, 0).wait(later_ms).tap(LEFT, 1)
    assert (game.news(LEFT), moves_and_strays(game)) == ([PLAYED, PLAYED], (moves, 0))


def test_a_hint_that_plays_itself_is_no_move_of_the_players():
    game = ScreenlessRound(RACE.replace("6D", "QD")).wait(16_000)
    assert (game.news(LEFT), moves_and_strays(game)) == ([PLAYED], (0, 0))


@pytest.mark.parametrize("scheme", [PileSeat, OnePressSeat])
def test_a_discard_is_neither_a_move_nor_a_stray_press(scheme):
    game = discard(ScreenlessRound(BOTH_STUCK, scheme), LEFT)
    assert (game.news(LEFT)[-1], moves_and_strays(game)) == (PLAYED, (0, 0))


@pytest.mark.parametrize("record", [BOTH_STUCK, RACE.replace("7H", "JH")])
def test_a_wrong_tap_of_one_press_is_one_stray_press(record):
    assert moves_and_strays(ScreenlessRound(record, OnePressSeat).tap(LEFT, NEXT)) == (0, 1)
