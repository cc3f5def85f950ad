"""Gestures from the pins to the round. What each one means is tested in host_tests/play."""

import pytest

from spit.play.lockouts import FREE
from spit.rules.cards import LEFT, NOBODY, RIGHT
from support.card_reader import read_card
from support.simulated_handheld import MS, SECOND, Handheld

TWO_BUTTONS = "pimoroni-2.8"
BOTH_FIT = (
    "rules classic; left 8C | - | 2C | 9C | -; right 6D | 2D | - | - | -; centre 7H | 7S; reserves 3H | 3S"
)
LAST_CARD = (
    "rules classic; left 8C | - | - | - | -; right 6D | 2D | - | - | -; centre 7H | 7S; reserves 3H | 3S"
)


def with_action(hands, pile):
    hands.press(hands.action, 300 * MS)
    hands._handheld.run_for(50 * MS)
    hands.tap(hands.piles[pile], 400 * MS)


def test_a_pile_plays_near_and_with_action_far():
    handheld = Handheld().start_from(BOTH_FIT)
    handheld.left.tap(handheld.left.piles[0])
    assert handheld.line("centre") == "7H 8C | 7S"
    handheld = Handheld().start_from(BOTH_FIT)
    with_action(handheld.left, 0)
    assert handheld.line("centre") == "7H | 7S 8C"


def test_a_break_in_a_held_action_still_plays_far():
    handheld = Handheld().start_from(BOTH_FIT)
    for level, after_us in ((1, 30_000), (0, 30_050)):
        handheld.set_pin(handheld.left.action, level, handheld.now_us + after_us)
    with_action(handheld.left, 0)
    assert handheld.line("centre") == "7H | 7S 8C"


def test_action_let_go_a_moment_ago_does_not_play_far():
    handheld = Handheld().start_from(BOTH_FIT)
    handheld.left.press(handheld.left.action, 100 * MS)
    handheld.set_pin(handheld.left.piles[0], 0, handheld.now_us + 102 * MS)
    handheld.run_for(200 * MS)
    assert handheld.line("centre") == "7H 8C | 7S"


@pytest.mark.parametrize("board", ["pad", TWO_BUTTONS])
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_pause_hides_the_cards_freezes_time_and_ends_with_a_countdown(board, seat):
    handheld = Handheld(board).start_from(BOTH_FIT.replace("7H", "JH"))
    handheld.hands[seat].pause()
    paused_ms = handheld.round.clock.now_ms
    handheld.run_for(20 * SECOND)
    assert (handheld.screen_name, read_card(handheld.image(), 26, 2)) == ("PauseMenu", "-")
    handheld.pick("Resume")
    handheld.left.tap(handheld.left.piles[0] if board == "pad" else handheld.left.action)
    handheld.run_for(1100 * MS)
    assert (read_card(handheld.image(), 26, 2), handheld.round.clock.now_ms) == ("##", paused_ms)
    handheld.run_for(400 * MS)
    assert (read_card(handheld.image(), 26, 2), handheld.line("centre")) == ("8C", "JH | 7S")
    assert 0 < handheld.round.clock.now_ms - paused_ms < 400


def test_after_5_s_a_held_button_counts_as_up():
    handheld = Handheld(one_hand=1).start_from(BOTH_FIT)
    for gpio in (handheld.left.action, handheld.left.piles[1]):
        handheld.set_pin(gpio, 0)
    handheld.run_for(5100 * MS)
    handheld.left.tap(handheld.left.piles[0])
    assert handheld.line("centre") == "7H 8C | 7S"


def go_out(handheld):
    handheld.left.tap(handheld.left.piles[0] if handheld.left.piles else handheld.left.next)


@pytest.mark.parametrize("board", ["pad", TWO_BUTTONS])
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_a_fresh_press_wins_the_slap(board, seat):
    handheld = Handheld(board, slap=1).start_from(LAST_CARD)
    go_out(handheld)
    handheld.run_for(200 * MS)
    handheld.hands[seat].ready()
    assert handheld.round.phases.slap_race.winner == seat


def test_holding_does_not_win_the_slap():
    handheld = Handheld(slap=1).start_from(LAST_CARD)
    handheld.set_pin(handheld.right.action, 0)
    handheld.run_for(500 * MS)
    go_out(handheld)
    handheld.run_for(2100 * MS)
    assert (handheld.screen_name, handheld.round.phases.slap_race.winner) == ("RoundResultScreen", NOBODY)


ONE_DISCARD = (
    "rules quick; left 6C | - | - | - | -; right 6D | - | - | - | -; centre 8C 2C | 8D 4D; draw KS KC QD"
)


def discard_race(first, gap_us, seed=1):
    handheld = Handheld(game=1, seed=seed).start_from(ONE_DISCARD)
    for seat, length_us in ((first, 100 * MS), (1 - first, 100 * MS + gap_us)):
        handheld.hands[seat].press(handheld.hands[seat].action, length_us)
    handheld.run_for(200 * MS)
    return {"2C": LEFT, "4D": RIGHT}[handheld.line("discard")]


@pytest.mark.parametrize("seat", [LEFT, RIGHT])
@pytest.mark.parametrize("gap_us", [200, 3000, 15000])
def test_the_earlier_release_wins_a_race_to_discard(seat, gap_us):
    assert discard_race(seat, gap_us) == seat


def test_simultaneous_releases_go_by_the_coin():
    assert {discard_race(LEFT, 0, seed) for seed in range(10)} == {LEFT, RIGHT}


def test_a_pause_ignores_presses_already_on_their_way():
    handheld = Handheld(TWO_BUTTONS).start_from(BOTH_FIT)
    right = handheld.right
    handheld.left.pause()
    for gpio in (right.next, right.next, right.action, right.next, right.action):
        right.tap(gpio)
    assert (handheld.screen_name, handheld.screen.row) == ("PauseMenu", 0)


def test_two_contacts_of_one_stick_make_one_press():
    handheld = Handheld("waveshare-1.3").start_from(BOTH_FIT)
    for gpio in handheld.board.left.play:
        handheld.left.press(gpio)
        handheld.run_for(5 * MS)
    assert (handheld.line("centre"), handheld.round.referee.lockouts.reason[LEFT]) == ("7H | 7S 8C", FREE)


@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_the_buttons_of_the_computers_seat_move_nothing(seat):
    handheld = Handheld(computer=1 + seat, step=5).start_from(BOTH_FIT.replace("7H | 7S", "7H | 9S"))
    handheld.round.computers.playing[0].due_ms = 5000
    for gpio in handheld.hands[seat].piles:
        handheld.hands[seat].tap(gpio)
    assert (list(handheld.table.layout_size), list(handheld.round.referee.lockouts.reason)) == (
        [3, 2],
        [0, 0],
    )
    handheld.run_for((5100 - handheld.round.clock.now_ms) * MS)
    assert handheld.round.referee.history.seat_of(1) == seat
