"""The lesson."""

import pytest

from handling import MS, SECOND, Handheld
from spit.play.referee import LIVE
from spit.rules.cards import LEFT, PILES, RIGHT
from spit_tools.boards import builtin_names

every_board = pytest.mark.parametrize("board", builtin_names())


def learn(handheld, hands):
    """Do what each step says, at a learner's pace."""
    while handheld.screen_name == "LessonScreen":
        screen = handheld.screen
        words = handheld.texts()
        handheld.run_for(4 * SECOND)
        if "pause a" in words.replace("pausea", "pause a") and "Try it" in words.replace("Tryit", "Try it"):
            hands.pause()
        while handheld.screen is screen:
            pile = 0 if "wrong" in words else handheld.referee.movable[hands.seat] % PILES
            if handheld.referee.phase == LIVE:
                if "far pile" in words or "farpile" in words:
                    hands.press(hands.action, 300 * MS)
                    handheld.run_for(50 * MS)
                while not hands.piles and screen.view.cursors[hands.seat].stop != pile:
                    hands.tap(hands.next)
                hands.tap(hands.piles[pile] if hands.piles else hands.action)
            handheld.run_for(1100 * MS)
        yield words


@every_board
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_the_lesson_can_be_finished_and_is_then_no_longer_offered(board, seat):
    handheld = Handheld(board).open_menu()
    hands = handheld.hands[seat]
    handheld.pick("Learn to play", hands=hands)
    start_us = handheld.now_us
    steps = list(learn(handheld, hands))
    count = 8 if board == "pad" else 7
    assert [words[:13] for words in steps] == [f"Lesson {n} of {count}" for n in range(1, count + 1)]
    assert ("NEXT" in steps[0], "ACTION" in steps[0]) == (board != "pad", board == "pad")
    assert 35 * SECOND < handheld.now_us - start_us < 75 * SECOND
    assert handheld.screen_name == "TitleScreen"
    assert "Learn in a minute" not in handheld.restarted().texts()


def test_a_slow_learner_is_not_thrown_out_for_holding_action():
    handheld = Handheld()
    handheld.flow.go("lesson", LEFT, 5)
    handheld.left.pause()
    assert "Hold ACTION and" in handheld.texts()
    handheld.left.pause()
    assert handheld.screen_name == "TitleScreen"
