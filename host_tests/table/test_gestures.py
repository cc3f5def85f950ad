"""What each gesture does at the table, on the pad and with two buttons."""

import pytest

from artwork import read_card
from handling import MS, SECOND, Handheld
from spit.play.lockouts import FREE, MISSED
from spit.rules.cards import LEFT, NOBODY, RIGHT

TWO_BUTTONS = "pimoroni-2.8"
BOTH_FIT = (
    "rules classic; left 8C | - | 2C | 9C | -; right 6D | 2D | - | - | -; centre 7H | 7S; reserves 3H | 3S"
)
FULL = (
    "rules quick; left 6C | - | - | - | -; right 2D | - | - | - | -;"
    " centre KH 9H | 4S 9S; draw KS KC QD JD JS"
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


def test_action_let_go_a_moment_ago_does_not_play_far():
    handheld = Handheld().start_from(BOTH_FIT)
    handheld.left.press(handheld.left.action, 100 * MS)
    handheld.set_pin(handheld.left.piles[0], 0, handheld.now_us + 102 * MS)
    handheld.run_for(200 * MS)
    assert handheld.line("centre") == "7H 8C | 7S"


def test_a_tap_of_action_discards_near_on_release_and_is_harmless_in_classic():
    handheld = Handheld(game=1).start_from(FULL)
    handheld.right.press(handheld.right.action, 300 * MS)
    handheld.run_for(290 * MS)
    assert handheld.line("discard") == "-"
    handheld.run_for(60 * MS)
    assert handheld.line("discard") == "9S"
    handheld = Handheld().start_from(BOTH_FIT)
    handheld.left.ready()
    assert handheld.referee.lockouts.reason[LEFT] == FREE


def test_action_and_a_pile_discards_far_and_only_once():
    handheld = Handheld(game=1).start_from(FULL.replace("KH 9H", "3C KH 9H"))
    with_action(handheld.right, 4)
    assert handheld.line("discard") == "9H"


def test_the_labelled_pile_button_asks_for_a_tie():
    handheld = Handheld(game=1).start_from(FULL)
    assert "\x03 asks for a tie" in handheld.texts()
    for hands in handheld.hands:
        assert handheld.screen_name == "RoundScreen"
        hands.tap(hands.piles[2])
    assert "A TIE" in handheld.texts()
    assert list(handheld.memory.match.points) == [0, 0]


def test_the_cursor_skips_empty_piles_and_wraps():
    handheld = Handheld(TWO_BUTTONS).start_from(BOTH_FIT)
    cursor = handheld.screen.view.cursors[LEFT]
    stops = []
    for _ in range(4):
        handheld.left.tap(handheld.left.next)
        stops.append(cursor.stop)
    handheld.left.ready()
    assert (stops, handheld.line("centre"), cursor.stop) == ([0, 2, 3, 0], "7H 8C | 7S", 2)


@pytest.mark.parametrize(("steps", "label", "discard"), [(1, "DiscardNEAR", "9H"), (2, "DiscardFAR", "9S")])
def test_the_cursor_has_stops_for_discarding(steps, label, discard):
    handheld = Handheld(TWO_BUTTONS, game=1).start_from(FULL)
    for _ in range(steps):
        handheld.left.tap(handheld.left.next)
    assert label in handheld.texts()
    handheld.left.ready()
    assert handheld.line("discard") == discard


def test_the_cursor_has_a_stop_for_a_tie():
    handheld = Handheld(TWO_BUTTONS, game=1).start_from(FULL)
    for hands in handheld.hands:
        for _ in range(3):
            hands.tap(hands.next)
        hands.ready()
    assert "A TIE" in handheld.texts()


@pytest.mark.parametrize("board", ["pad", TWO_BUTTONS])
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_pause_hides_the_cards_freezes_time_and_ends_with_a_countdown(board, seat):
    handheld = Handheld(board).start_from(BOTH_FIT)
    handheld.hands[seat].pause()
    paused_ms = handheld.referee.now_ms
    handheld.run_for(20 * SECOND)
    assert (handheld.screen_name, read_card(handheld.image(), 25, 2)) == ("PauseMenu", "-")
    handheld.pick("Resume")
    handheld.left.tap(handheld.left.piles[0] if board == "pad" else handheld.left.action)
    handheld.run_for(1100 * MS)
    assert (read_card(handheld.image(), 25, 2), handheld.referee.now_ms) == ("##", paused_ms)
    handheld.run_for(400 * MS)
    assert (read_card(handheld.image(), 25, 2), handheld.line("centre")) == ("8C", "7H | 7S")
    assert 0 < handheld.referee.now_ms - paused_ms < 400


def test_holding_action_for_a_far_play_does_not_pause():
    handheld = Handheld().start_from(BOTH_FIT)
    handheld.left.press(handheld.left.action, 2 * SECOND)
    handheld.run_for(500 * MS)
    handheld.left.tap(handheld.left.piles[0], 2 * SECOND)
    assert handheld.screen_name == "RoundScreen"


@pytest.mark.parametrize(("one_hand", "centre"), [(0, "7H 8C | 7S"), (1, "7H | 7S")])
def test_one_hand_ignores_a_press_while_another_pile_is_held(one_hand, centre):
    handheld = Handheld(one_hand=one_hand).start_from(BOTH_FIT)
    handheld.set_pin(handheld.left.piles[1], 0)
    handheld.run_for(100 * MS)
    handheld.left.tap(handheld.left.piles[0])
    assert (handheld.line("centre"), handheld.referee.lockouts.reason[LEFT]) == (centre, FREE)


def test_after_5_s_a_held_button_counts_as_up():
    handheld = Handheld(one_hand=1).start_from(BOTH_FIT)
    for gpio in (handheld.left.action, handheld.left.piles[1]):
        handheld.set_pin(gpio, 0)
    handheld.run_for(5100 * MS)
    handheld.left.tap(handheld.left.piles[0])
    assert handheld.line("centre") == "7H 8C | 7S"


def go_out(handheld):
    handheld.left.tap(handheld.left.piles[0] if handheld.left.piles else handheld.left.action)


@pytest.mark.parametrize("board", ["pad", TWO_BUTTONS])
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_a_fresh_press_wins_the_slap(board, seat):
    handheld = Handheld(board, slap=1).start_from(LAST_CARD)
    go_out(handheld)
    assert "SLAP!" in handheld.texts()
    handheld.run_for(200 * MS)
    handheld.hands[seat].ready()
    assert f"{('Left', 'Right')[seat]} slapped first" in handheld.texts()


def test_a_press_of_play_that_lands_a_card_is_no_early_slap():
    handheld = Handheld(TWO_BUTTONS, slap=1).start_from(LAST_CARD)
    handheld.right.ready()
    go_out(handheld)
    handheld.right.ready()
    assert handheld.referee.slapper == RIGHT


@pytest.mark.parametrize("board", ["pad", TWO_BUTTONS])
def test_mashing_does_not_win_the_slap(board):
    handheld = Handheld(board, slap=1).start_from(LAST_CARD.replace("6D", "QD"))
    for _ in range(5):
        handheld.right.ready()
    go_out(handheld)
    while handheld.screen_name == "RoundScreen":
        handheld.right.ready()
    assert handheld.referee.slapper == NOBODY


def test_holding_does_not_win_the_slap():
    handheld = Handheld(slap=1).start_from(LAST_CARD)
    handheld.set_pin(handheld.right.action, 0)
    handheld.run_for(500 * MS)
    go_out(handheld)
    handheld.run_for(2100 * MS)
    assert (handheld.screen_name, handheld.referee.slapper) == ("PickUpScreen", NOBODY)


def test_a_miss_and_a_handicap_show_on_the_table():
    handheld = Handheld(handicap_left=4).start_from(BOTH_FIT)
    handheld.left.tap(handheld.left.piles[0])
    handheld.right.tap(handheld.right.piles[1])
    assert handheld.referee.lockouts.reason[RIGHT] == MISSED
    assert "WAIT2MISS2" in handheld.texts()
    handheld.run_for(2 * SECOND)
    assert "LEFT2RIGHT2" in handheld.texts()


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


def test_a_tap_that_began_in_a_countdown_or_a_lock_out_is_dropped():
    handheld = Handheld(game=1).start()
    handheld.run_for((1950 - handheld.referee.now_ms) * MS)
    handheld.left.tap(handheld.left.action, 300 * MS)
    assert (handheld.table.opened(), handheld.referee.lockouts.reason[LEFT]) == (True, FREE)
    handheld = Handheld(game=1).start_from(FULL.replace("6C", "8C"))
    handheld.left.ready()
    assert handheld.referee.lockouts.reason[LEFT] == MISSED
    handheld.left.tap(handheld.left.action, 600 * MS)
    assert handheld.referee.lockouts.reason[LEFT] == FREE


def test_play_meant_for_a_discard_that_has_just_gone_is_dropped():
    handheld = Handheld(TWO_BUTTONS, game=1).start_from(ONE_DISCARD.replace("8D", "7D"))
    for hands in handheld.hands:
        hands.tap(hands.next)
    handheld.right.ready()
    handheld.left.ready()
    assert handheld.line("centre") == "8C 2C | 7D"
    handheld.run_for(400 * MS)
    handheld.left.ready()
    assert handheld.line("centre") == "8C 2C | 7D 6C"


def test_being_beaten_to_a_pile_does_not_ask_for_a_tie():
    record = (
        "rules quick; left 8C | 2C | - | - | -; right - | - | 8D | - | -; centre KH 7H | 4S JS; draw KS KC"
    )
    handheld = Handheld(game=1).start_from(record)
    handheld.left.tap(handheld.left.piles[0])
    for asked in (False, True):
        handheld.right.tap(handheld.right.piles[2], 400 * MS)
        assert handheld.referee.tie_asked[RIGHT] == asked


def test_a_pause_keeps_the_cursors_and_ignores_presses_already_on_their_way():
    handheld = Handheld(TWO_BUTTONS).start_from(BOTH_FIT)
    right = handheld.right
    right.tap(right.next)
    right.tap(right.next)
    handheld.left.pause()
    for gpio in (right.next, right.next, right.action, right.next, right.action):
        right.tap(gpio)
    assert (handheld.screen_name, handheld.screen.row) == ("PauseMenu", 0)
    assert handheld.pick("Resume").screen.view.cursors[RIGHT].stop == 1


def test_two_contacts_of_one_stick_make_one_press():
    handheld = Handheld("waveshare-1.3").start_from(BOTH_FIT)
    for gpio in handheld.board.left.play:
        handheld.left.press(gpio)
        handheld.run_for(5 * MS)
    assert (handheld.line("centre"), handheld.referee.lockouts.reason[LEFT]) == ("7H 8C | 7S", FREE)
