"""Two buttons, one for each centre pile."""

import pytest

from spit.play.keys import ACTION, NEXT
from spit.play.report import BEATEN, CHANGED, DROPPED, MISS, PENALTY, PLAYED
from spit.play.seats import DISCARD_CHOSEN_HELP
from spit.play.two_buttons import OnePressSeat
from spit.rules.cards import CENTRE, LEFT, RIGHT
from support.screenless_round import ScreenlessRound

UPPER, LOWER = NEXT, ACTION
BOTH_FIT = "rules classic; left 2C | - | - | KC | 8C; right 6D | 2D | - | - | -; centre 7H | 7S"
NONE_FITS = "rules classic; left 2C | KC | - | - | -; right 6D | 2D | - | - | -; centre 7H | 7S"
STUCK = (
    "rules quick; left 6C | - | - | - | -; right 2D | - | - | - | -;"
    " centre KH 9H | 4S 9S; draw KS KC QD JD 5S"
)
MAY_DISCARD = STUCK.replace("right 2D | -", "right 8D | 2D")


def sit(record):
    return ScreenlessRound(record, OnePressSeat)


@pytest.mark.parametrize(
    ("seat", "key", "centre"),
    [
        (LEFT, UPPER, "7H 8C | 7S"),
        (LEFT, LOWER, "7H | 7S 8C"),
        (RIGHT, UPPER, "7H 6D | 7S"),
        (RIGHT, LOWER, "7H | 7S 6D"),
    ],
)
def test_each_button_plays_on_its_own_pile_as_it_goes_down(seat, key, centre):
    game = sit(BOTH_FIT).down(seat, key)
    assert game.line("centre") == centre
    assert game.wait(500).up(seat, key).news(seat) == [PLAYED]


def test_a_card_that_fits_only_the_other_pile_is_not_played():
    game = sit(BOTH_FIT.replace("7S", "TS")).down(LEFT, LOWER)
    assert (game.news(LEFT), game.refusals[LEFT].stack) == ([MISS], CENTRE + 1)
    assert game.up(LEFT, LOWER).tap(LEFT, UPPER).news(LEFT) == [DROPPED]
    assert (game.refusals[LEFT].stack, game.line("centre")) == (CENTRE, "7H | TS")


def test_an_empty_centre_pile_costs_nothing():
    assert sit(BOTH_FIT.replace("7S", "-")).tap(LEFT, LOWER).news(LEFT) == [DROPPED]


def test_a_wrong_press_of_the_upper_button_is_a_miss_once_it_is_no_pause():
    game = sit(NONE_FITS).down(LEFT, UPPER).wait(900)
    assert game.news(LEFT) == [DROPPED]
    assert game.up(LEFT, UPPER).news(LEFT) == [MISS]


def test_keeping_a_wrong_guess_down_does_not_buy_a_second():
    game = sit(BOTH_FIT.replace("7H", "TH")).down(LEFT, UPPER).down(LEFT, LOWER)
    assert game.news(LEFT) == [DROPPED, MISS, DROPPED]


@pytest.mark.parametrize("record", [NONE_FITS, STUCK, MAY_DISCARD])
def test_pausing_never_costs_a_miss_a_penalty_or_a_discard(record):
    game = sit(record)
    for _ in range(3):
        assert game.tap(LEFT, UPPER, 1000).round.paused()
        game.resume()
        assert set(game.news(LEFT)) <= {DROPPED}


def test_after_two_pauses_on_wrong_guesses_a_hold_is_no_guess():
    game = sit(NONE_FITS.replace("2C", "5C"))
    for _ in range(2):
        game.tap(LEFT, UPPER, 1000).resume()
    game.tap(RIGHT, UPPER).news(LEFT)
    assert game.tap(LEFT, UPPER, 1000).resume().news(LEFT) == []
    assert game.tap(LEFT, UPPER, 50).news(LEFT) == [PLAYED]


@pytest.mark.parametrize(("record", "news"), [(NONE_FITS, [MISS]), (MAY_DISCARD, [DROPPED, MISS])])
def test_after_two_pauses_on_wrong_guesses_a_wrong_tap_is_still_a_miss(record, news):
    game = sit(record)
    for _ in range(2):
        game.tap(LEFT, UPPER, 1000).resume().news(LEFT)
    assert game.tap(LEFT, UPPER, 50).news(LEFT) == news


def test_a_press_cut_short_by_the_others_pause_is_forgotten():
    game = sit(MAY_DISCARD).down(LEFT, UPPER).wait(500)
    game.round.pause(500)
    game.resume().up(LEFT, UPPER)
    assert game.help(LEFT) != DISCARD_CHOSEN_HELP
    assert game.down(LEFT, LOWER).news(LEFT) == [DROPPED, DROPPED]


def test_a_press_that_finds_no_card_stacks_a_pair_that_fits_nowhere():
    record = "rules classic stack; left 8C | 8D | 4C KC | - | KD; right 2D | - | - | - | -; centre 7H | TS"
    game = sit(record).tap(LEFT, LOWER)
    assert (game.news(LEFT), game.line("left")) == ([PLAYED], "8C | 8D | 4C | - | KD+KC")
    assert sit(record.replace("KD", "QD")).tap(LEFT, LOWER).news(LEFT) == [MISS]


@pytest.mark.parametrize(("record", "seat"), [(STUCK, LEFT), (MAY_DISCARD, LEFT), (STUCK, RIGHT)])
@pytest.mark.parametrize(("key", "card"), [(UPPER, "9H"), (LOWER, "9S")])
@pytest.mark.parametrize("gap_ms", [0, 600])
def test_both_buttons_discard_the_pile_of_the_first(record, seat, key, card, gap_ms):
    game = sit(record).down(seat, key).wait(gap_ms)
    assert (game.help(seat) == DISCARD_CHOSEN_HELP, (CHANGED, seat) in game.reports) == (gap_ms > 0,) * 2
    game.tap(seat, UPPER + LOWER - key).up(seat, key)
    assert (game.line("discard"), game.news(seat)) == (card, [DROPPED, PLAYED])


@pytest.mark.parametrize("key", [UPPER, LOWER])
@pytest.mark.parametrize("early_ms", range(0, 1200, 150))
@pytest.mark.parametrize("length_ms", [400, 650, 900])
def test_a_slow_press_that_began_before_the_card_fitted_costs_nothing(key, early_ms, length_ms):
    game = sit(STUCK).wait(early_ms).tap(LEFT, key, length_ms).wait(1500)
    assert (game.line("discard"), game.news(LEFT)) == ("-", [DROPPED])
    assert game.line("centre") == "KH 9H 5S | 4S 9S JD"


@pytest.mark.parametrize("gap_ms", [30, 150, 300])
def test_eager_tapping_in_a_countdown_neither_discards_nor_delays_the_spit(gap_ms):
    game = sit(STUCK)
    while game.now_ms + 120 < 1200:
        game.tap(LEFT, LOWER, 120).wait(min(gap_ms, 1200 - game.now_ms))
    game.wait(1200 - game.now_ms)
    assert (game.line("centre"), set(game.news(LEFT))) == ("KH 9H 5S | 4S 9S JD", {DROPPED})


def test_a_press_that_the_spit_overtakes_does_nothing():
    game = sit(STUCK.replace("5S", "JS")).wait(1100).tap(LEFT, LOWER, 600)
    assert (game.news(LEFT), game.line("discard")) == ([DROPPED], "-")


def test_a_quick_wrong_tap_is_a_miss_even_where_a_discard_is_allowed():
    game = sit(MAY_DISCARD).tap(LEFT, LOWER, 100).wait(500).tap(LEFT, LOWER, 1100)
    assert (game.news(LEFT), game.line("discard")) == ([DROPPED, MISS, DROPPED, MISS, PENALTY], "-")


def test_a_slow_press_whose_discard_goes_meanwhile_costs_nothing():
    game = sit(MAY_DISCARD.replace("6C", "7C")).down(LEFT, LOWER).wait(200).tap(RIGHT, UPPER).wait(300)
    assert game.up(LEFT, LOWER).news(LEFT) == [DROPPED]


def test_somebody_who_is_beaten_neither_discards_nor_asks_for_a_tie():
    game = sit(MAY_DISCARD.replace("6C", "TC").replace("9S", "QS")).tap(RIGHT, UPPER).wait(50)
    assert game.tap(LEFT, UPPER, 600).news(LEFT) == [BEATEN]
    game = sit(MAY_DISCARD.replace("6C", "TC").replace("9H", "QH")).tap(RIGHT, LOWER).wait(50)
    assert game.tap(LEFT, LOWER, 1100).news(LEFT) == [BEATEN]
    assert game.round.phases.countdown.tie_asked == [False, False]


def test_only_a_race_for_that_pile_excuses_a_press():
    game = sit(BOTH_FIT.replace("7S", "TS").replace("2D", "5D")).tap(RIGHT, UPPER).wait(50)
    assert game.tap(LEFT, LOWER).news(LEFT) == [MISS]


def test_holding_the_lower_button_asks_for_a_tie_and_the_spit_waits():
    game = sit(STUCK).wait(900).tap(LEFT, LOWER, 1100)
    assert (game.round.phases.countdown.tie_asked, game.line("discard")) == ([True, False], "-")
    assert game.wait(1000).tap(RIGHT, LOWER, 1100).table.tie_called


@pytest.mark.parametrize(("key", "news"), [(UPPER, [DROPPED]), (LOWER, [MISS])])
def test_a_wrong_press_whose_end_was_lost_in_a_pause_is_not_charged_later(key, news):
    game = sit(NONE_FITS).down(LEFT, UPPER)
    game.round.pause(0)
    game.resume().up(LEFT, UPPER).news(LEFT)
    assert game.down(LEFT, key).news(LEFT) == news


def test_the_left_seat_does_not_stack_the_right_seats_pair():
    record = "rules classic stack; left 8C | - | - | - | -; right 4C KC | KD | - | - | -; centre 7H | TS"
    assert sit(record).tap(LEFT, LOWER).news(LEFT) == [MISS]
