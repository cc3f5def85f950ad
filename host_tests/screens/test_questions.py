"""No mashing answers yes to a question."""

import random

import pytest

from support.simulated_handheld import MS, SECOND, Handheld


def before_quit(board):
    return Handheld(board, game=1).start().win(0)


def before_new_match(board):
    return Handheld(board).start().restarted().pick("New match")


def before_reset(board):
    handheld = Handheld(board).start().restarted()
    return handheld.open_menu().pick("Statistics", "Reset")


@pytest.mark.parametrize("board", ["pad", "pimoroni-2.8"])
@pytest.mark.parametrize("scene", [before_quit, before_new_match, before_reset])
def test_a_masher_neither_quits_nor_resets(scene, board):
    asked = 0
    for seed, gap_ms in enumerate((30, 160, 400) * 3):
        chance = random.Random(seed)
        handheld = scene(board)
        handheld.saved.statistics["seat_wins"][0] = 7
        hands = handheld.right
        while handheld.now_us < 15 * SECOND and handheld.screen_name != "RoundScreen":
            hands.tap(chance.choice([hands.action, hands.next, *hands.piles]))
            handheld.run_for(chance.uniform(0, 2 * gap_ms) * MS)
            asked += hasattr(handheld.screen, "yes")
            assert handheld.saved.interrupted()
            assert handheld.saved.statistics["seat_wins"][0] == 7
    assert asked >= 5


def test_the_yes_appears_after_a_quiet_second_and_goes_if_it_is_passed_over():
    handheld = before_new_match("pimoroni-2.8")
    offered = ["Drop it" in handheld.texts()]
    handheld.run_for(1100 * MS)
    for _ in range(3):
        offered.append("Drop it" in handheld.texts())
        handheld.left.tap(handheld.left.next)
    assert offered == [False, True, True, False]
