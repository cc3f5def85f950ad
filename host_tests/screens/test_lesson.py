"""The lesson."""

import pytest

from handling import MS, SECOND, Handheld, narrow_pad
from spit.play.referee import LIVE
from spit.rules.cards import LEFT, RIGHT
from spit_tools.boards import builtin_names, load_board
from spit_tools.sim.players import button_toward_a_move

SCHEMES = [(name, 0) for name in builtin_names()] + [("waveshare-1.3", 1), (narrow_pad(), 0)]


def learn(handheld, hands):
    """Do what each step says, at a learner's pace."""
    while handheld.screen_name == "LessonScreen":
        screen = handheld.screen
        words = handheld.texts()
        handheld.run_for(4 * SECOND)
        if "how to pause" in words:
            hands.pause()
        while handheld.screen is screen:
            if handheld.referee.phase == LIVE:
                obey(handheld, hands, words)
            handheld.run_for(1100 * MS)
        yield words


def obey(handheld, hands, words):
    player = handheld.context.round.seats[hands.seat]
    if "Try a King" in words:
        hands.tap(hands.piles[0] if hands.piles else hands.action)
    elif "Try it" in words:
        hands.tap(hands.next if "press \x02" in words else hands.action)
    elif "far pile" in words and hands.piles:
        hands.press(hands.action, 300 * MS)
        handheld.run_for(50 * MS)
        hands.tap(hands.piles[2])
    elif "far pile" in words:
        while not player.far:
            hands.tap(hands.next)
        hands.ready()
    elif "The 8 fits" in words:
        hands.tap(hands.next if "press \x02" in words else hands.action)
    elif (gpio := button_toward_a_move(handheld, hands)) is not None:
        hands.tap(gpio)
        if gpio == hands.next and player.stop >= 0:
            obey(handheld, hands, words)


@pytest.mark.parametrize(("board", "cursor"), SCHEMES)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_the_lesson_can_be_finished_and_is_then_no_longer_offered(board, cursor, seat):
    handheld = Handheld(board, cursor=cursor).open_menu()
    hands = handheld.hands[seat]
    handheld.pick("Learn to play", hands=hands)
    start_us = handheld.now_us
    steps = [words[:8] for words in learn(handheld, hands)]
    assert len(steps) == len(set(steps)) == (8 if hands.piles or cursor else 7)
    assert 35 * SECOND < handheld.now_us - start_us < 75 * SECOND
    assert handheld.screen_name == "TitleScreen"
    assert not handheld.restarted().memory.settings["lesson_offered"]


def test_the_lesson_waits_for_a_learner_who_has_walked_away():
    handheld = Handheld().open_menu().pick("Learn to play")
    handheld.run_for(40 * SECOND)
    assert handheld.screen_name == "LessonScreen"


def test_the_lesson_names_a_keyboards_keys():
    board = load_board("pad")
    labels = {board.left.piles[2]: "E", board.left.action: "C"}
    handheld = Handheld(board)
    handheld.context.key_labels = [labels.get(gpio, "") for gpio in handheld.context.controls.gpios]
    handheld.flow.go("lesson", LEFT, 5)
    assert "Hold C andpress E" in handheld.texts()


def test_a_slow_learner_is_not_thrown_out_for_holding_action():
    handheld = Handheld()
    handheld.flow.go("lesson", LEFT, 5)
    handheld.left.pause()
    assert "Hold ACTION and" in handheld.texts()
    handheld.left.pause()
    assert handheld.screen_name == "TitleScreen"


@pytest.mark.parametrize(("board", "cursor"), SCHEMES)
def test_the_pause_gesture_leaves_the_first_step_even_if_its_press_plays_the_card(board, cursor):
    handheld = Handheld(board, cursor=cursor).open_menu().pick("Learn to play")
    handheld.left.pause()
    assert handheld.screen_name == "TitleScreen"
