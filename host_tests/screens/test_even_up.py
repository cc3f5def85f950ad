"""Even up: its offer, its menu, and whom it belongs to."""

import pytest

from spit.rules.cards import LEFT, RIGHT
from support.simulated_handheld import SECOND, Handheld


def after_a_round(winner=LEFT, paces_ms=(1000, 1600), **settings):
    handheld = Handheld(**{"game": 2, "points": 2} | settings)
    for slot, pace_ms in enumerate(paces_ms):
        handheld.give(slot, pace_ms=pace_ms)
    handheld.start().win(winner).run_for(SECOND)
    return handheld.start()


def test_a_one_sided_round_offers_the_quicker_player_a_challenge_from_the_next_round():
    handheld = after_a_round()
    assert "APPLESo speedy! Tryjust 3 piles?" in handheld.texts()
    handheld.pick("Yes, a challenge!")
    assert (list(handheld.table.piles), handheld.saved.match.length) == ([3, 5], 5)
    assert list(handheld.restarted().start().table.piles) == [3, 5]


@pytest.mark.parametrize(("winner", "paces_ms"), [(RIGHT, (1000, 1600)), (LEFT, (1000, 1200))])
def test_luck_between_equals_or_for_the_slower_brings_no_offer(winner, paces_ms):
    assert after_a_round(winner, paces_ms).screen_name == "RoundScreen"


@pytest.mark.parametrize("paces_ms", [(1000, 0), (0, 1600), (0, 0)])
@pytest.mark.parametrize(("winner", "piles"), [(LEFT, [3, 5]), (RIGHT, [5, 3])])
def test_with_no_pace_the_result_alone_brings_the_offer(paces_ms, winner, piles):
    handheld = after_a_round(winner, paces_ms[:: 1 if winner == LEFT else -1]).pick("Yes, a challenge!")
    assert list(handheld.table.piles) == piles


def test_no_is_taken_for_an_answer():
    handheld = after_a_round().pick("No, thanks")
    handheld.win(LEFT).run_for(SECOND)
    assert (handheld.start().screen_name, list(handheld.table.piles)) == ("RoundScreen", [5, 5])


def test_with_a_slow_player_the_challenge_is_short():
    handheld = after_a_round(paces_ms=(1000, 4500), game=0).pick("Yes, a short challenge!")
    assert handheld.restarted().saved.match.length == 3
    assert "1 round" in handheld.restarted().pick("New match", "Drop it for a new one").texts()


@pytest.mark.parametrize("follows", [0, 1])
def test_it_follows_the_results_from_round_to_round_unless_it_is_fixed(follows):
    handheld = Handheld(game=2, points=2).open_menu().pick("Even up", "Even up")
    handheld.pick(*["Follow the results"] * (not follows), "Back", "Back").start()
    for _ in range(4):
        shown = handheld.win(RIGHT).texts()
        handheld.again()
    assert (list(handheld.table.piles), "Cloud: 4 piles" in shown) == ([5, 5 - follows], bool(follows))


def test_it_follows_a_change_of_pace_but_never_against_whoever_lost_the_round():
    handheld = after_a_round(paces_ms=(1000, 2000)).pick("Yes, a challenge!")
    piles = handheld.table.piles[LEFT]
    handheld.give(0, pace_ms=2000).win(LEFT).again()
    assert handheld.table.piles[LEFT] <= piles < 5
    assert list(handheld.win(RIGHT).again().table.piles) == [5, 5]


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
def test_it_is_set_by_hand_and_spares_a_match_against_the_computer(board):
    handheld = Handheld(board).open_menu().pick("Even up")
    for label in ["Harder for Cloud"] * 10 + ["Harder for Apple"] * 13:
        shown = handheld.pick(label).panel.pixels()
        handheld.dispatcher.draw()
        assert handheld.panel.pixels() == shown
    assert "Apple: 3 piles, +2 cards" in handheld.texts()
    assert "Evened up" in handheld.pick("Back", "Back").texts()
    assert list(handheld.restarted().start().table.layout_size) == [17, 15]
    assert list(handheld.restarted().start_alone().table.piles) == [5, 5]


@pytest.mark.parametrize(("left", "piles"), [("Cloud", [5, 3]), ("New player", [5, 5]), ("Guest", [5, 5])])
def test_it_belongs_to_the_pair_whichever_ends_they_sit_at(left, piles):
    handheld = Handheld(even_up=4, lesson_offered=0).pick("Players", "Left", left, "Back")
    assert list(handheld.start().table.piles) == piles
