"""No mashing answers yes to a question."""

import random

import pytest

from support.legibility import faults_in_the_text
from support.simulated_handheld import MS, SECOND, Handheld


def before_quit(board):
    return Handheld(board, game=1).start().win(0).press_on().pick("Quit")


def with_a_match(board):
    return Handheld(board).start().restarted()


QUESTIONS = {
    "quit": before_quit,
    "new match": lambda board: with_a_match(board).pick("New match"),
    "reset": lambda board: with_a_match(board).open_menu().pick("Statistics", "Reset"),
    "remove": lambda board: (
        with_a_match(board).open_menu().pick("Players", "Change a player", "Apple", "Remove")
    ),
    "rename": lambda board: (
        with_a_match(board).open_menu().pick("Players", "Change a player", "Apple", "Name", "No name")
    ),
}


@pytest.mark.parametrize("board", ["pad", "pimoroni-2.8"])
@pytest.mark.parametrize("question", QUESTIONS)
def test_a_masher_destroys_nothing(question, board):
    asked = 0
    for seed, gaps_ms in enumerate([(0, 60), (0, 800), (400, 1600)] * 2):
        chance = random.Random(seed)
        handheld = QUESTIONS[question](board).give(name="Ann", best_step=[7])
        hands = handheld.right
        while handheld.now_us < 30 * SECOND and handheld.screen_name != "RoundScreen":
            hands.tap(chance.choice([hands.action, hands.next, *hands.piles]), chance.uniform(30, 900) * MS)
            handheld.run_for(chance.uniform(*gaps_ms) * MS)
            asked += hasattr(handheld.screen, "yes") and handheld.screen.row
            assert handheld.saved.in_progress or "waiting-0-1" in handheld.saved.entries
            assert (handheld.profile().name, handheld.profile().statistics["best_step"][0]) == ("Ann", 7)
    assert asked >= 3


@pytest.mark.parametrize(
    ("length_ms", "other", "screen"),
    [(1900, False, "QuitMenu"), (2100, True, "QuitMenu"), (2100, False, "TitleScreen")],
)
def test_the_yes_takes_two_seconds_with_no_other_button_down(length_ms, other, screen):
    handheld = before_quit("pad")
    handheld.left.tap(handheld.left.next)
    assert "Hold ACTION for 2 seconds" in handheld.texts()
    if other:
        handheld.right.press(handheld.right.piles[0], 3 * SECOND)
        handheld.run_for(50 * MS)
        handheld.left.tap(handheld.left.next)
    handheld.left.tap(handheld.left.action, length_ms * MS)
    assert handheld.screen_name == screen


@pytest.mark.parametrize("question", ["reset", "remove", "rename"])
def test_a_change_that_cannot_be_saved_is_not_made_and_says_so(question):
    handheld = QUESTIONS[question]("pad").give(name="Ann", best_step=[7])
    handheld.saved.save()
    asking, entries = handheld.screen_name, dict(handheld.saved.entries)
    handheld.handheld.storage.protected = True
    assert handheld.pick(handheld.screen.yes).screen_name == asking
    assert "NOT CHANGEDCan't save: storage is full" in handheld.texts()
    assert faults_in_the_text(handheld) == []
    assert handheld.saved.entries == entries
    handheld.handheld.storage.protected = False
    assert handheld.pick(handheld.screen.yes).screen_name != asking
    assert handheld.restarted().saved.entries == handheld.saved.entries != entries
