"""Two buttons, for a card that is one higher and one that is one lower."""

import pytest

from spit.play.keys import ACTION, NEXT
from spit.play.report import BEATEN, DROPPED, MISS, PLAYED
from spit.play.two_buttons import HigherLowerSeat
from spit.rules.cards import CENTRE, LEFT, RIGHT
from support.screenless_round import ScreenlessRound

UPPER, LOWER = NEXT, ACTION


def sit(hand, centre, rules="classic", other="2D | 2H | - | - | -", seat=LEFT, more=""):
    left, right = (hand, other) if seat == LEFT else (other, hand)
    return ScreenlessRound(
        f"rules {rules}; left {left}; right {right}; centre {centre}{more}", HigherLowerSeat
    )


def test_the_upper_button_takes_the_run_and_the_lower_the_six():
    game = sit("6C | 8C | 9C | TC | JC", "7H | 4S")
    for _ in range(4):
        game.tap(LEFT, UPPER)
    assert game.line("centre") == "7H 8C 9C TC JC | 4S"
    assert sit("6C | 8C | 9C | TC | JC", "7H | 4S").down(LEFT, LOWER).line("centre") == "7H 6C | 4S"


@pytest.mark.parametrize(
    ("seat", "key", "before", "after"),
    [
        (LEFT, UPPER, "7H | 7S", "7H 8C | 7S"),
        (RIGHT, UPPER, "7H | 7S", "7H | 7S 8C"),
        (RIGHT, LOWER, "9H | 9S", "9H | 9S 8C"),
        (LEFT, UPPER, "9H | 7S", "9H | 7S 8C"),
        (LEFT, LOWER, "9H | 7S", "9H 8C | 7S"),
        (LEFT, UPPER, "- | 7S", "- | 7S 8C"),
        (LEFT, UPPER, "9H | 7S | 9S", "9H | 7S 8C | 9S"),
        (LEFT, UPPER, "5H | 9S | 7S", "5H | 9S | 7S 8C"),
        (RIGHT, UPPER, "7H | 7S | 5S", "7H | 7S 8C | 5S"),
    ],
)
def test_a_card_goes_on_the_nearest_pile_that_takes_it_in_that_direction(seat, key, before, after):
    rules = "quick three" if before.count("|") == 2 else "classic"
    assert sit("QC | - | 8C | - | -", before, rules, seat=seat).down(seat, key).line("centre") == after


@pytest.mark.parametrize(("card", "under", "key"), [("AC", "KH", UPPER), ("KC", "AH", LOWER)])
def test_an_ace_is_one_higher_than_a_king_only_if_the_ranks_wrap(card, under, key):
    def news(rules, key):
        return sit(f"{card} | 6C | - | - | -", f"{under} | 3S", rules).tap(LEFT, key).news(LEFT)[-1]

    assert news("classic", key) == PLAYED
    assert (news("classic", UPPER + LOWER - key), news("classic nowrap", key)) == (MISS, MISS)


@pytest.mark.parametrize(("centre", "shown_at"), [("7H | 4S", CENTRE), ("- | 7S", CENTRE + 1)])
def test_the_wrong_direction_is_a_miss_even_with_one_live_pile(centre, shown_at):
    game = sit("8C | QC | - | - | -", centre).tap(LEFT, LOWER)
    assert (game.news(LEFT), game.refusals[LEFT].stack) == ([MISS], shown_at)
    assert (game.tap(LEFT, UPPER).news(LEFT), game.line("centre")) == ([DROPPED], centre)


@pytest.mark.parametrize(("centre", "lost"), [("7H | JS", CENTRE), ("JH | 7S", CENTRE + 1)])
def test_a_race_for_either_pile_is_lost_without_a_miss(centre, lost):
    game = sit("8C | 2C | - | - | -", centre, other="6D | 5D | - | - | -").tap(RIGHT, LOWER).wait(48)
    assert game.tap(LEFT, UPPER).news(LEFT) == [BEATEN]
    assert (game.refusals[LEFT].stack, game.refusals[LEFT].late_ms) == (lost, 48)


def test_an_older_move_on_the_near_pile_does_not_hide_a_race_for_the_far_one():
    game = sit("8C | QC | - | - | -", "JH | 7S", other="TD | 8D | 9D | - | -")
    game.tap(RIGHT, LOWER).wait(600).tap(RIGHT, UPPER).wait(30)
    assert (game.tap(LEFT, UPPER).news(LEFT), game.refusals[LEFT].late_ms) == ([BEATEN], 30)


@pytest.mark.parametrize("key", [UPPER, LOWER])
def test_a_press_that_finds_no_card_stacks_a_pair(key):
    game = sit("4C KC | - | KD | - | -", "7H | TS", "classic stack").tap(LEFT, key)
    assert (game.news(LEFT), game.line("left")) == ([PLAYED], "4C | - | KD+KC | - | -")


@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize(("key", "card"), [(UPPER, "9H"), (LOWER, "9S")])
def test_both_buttons_discard_the_first_or_the_last_of_three_piles(seat, key, card):
    centre = "KH 9H | KD 9D | 4S 9S"
    game = sit("6C | - | - | - | -", centre, "quick three", seat=seat, more="; draw KS KC QD JD")
    assert game.down(seat, key).tap(seat, UPPER + LOWER - key).line("discard") == card


def test_holding_the_lower_button_asks_for_a_tie():
    game = sit("6C | - | - | - | -", "KH 9H | 4S 9S", "quick", more="; draw KS KC QD JD")
    assert game.tap(LEFT, LOWER, 1100).tap(RIGHT, LOWER, 1100).table.tie_called
