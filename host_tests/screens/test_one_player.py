"""A board with one player's controls plays the ladder, and offers nothing for two."""

import re

import pytest

from spit.rules.cards import LEFT, RIGHT
from support.glasses import for_one_player
from support.legibility import faults_in_the_text
from support.simulated_handheld import SECOND, Handheld

FOR_TWO = re.compile("2 players|friend|Even up|Waits|Seating|Right|Both")
BOARDS = ("pad", "pimoroni-2.8", "waveshare-1.3", "pimoroni-1.14")


def assert_for_one(handheld):
    assert not FOR_TWO.search(handheld.texts() + " ".join(handheld.labels()))
    assert faults_in_the_text(handheld) == []


@pytest.mark.parametrize("name", BOARDS)
def test_no_menu_offers_a_second_player(name):
    handheld = Handheld(for_one_player(name))
    for label in ("Opponents", "Back", "Menu", "Players", "Back", "Handheld", "Back", "Back"):
        assert_for_one(handheld.pick(label))
    handheld.flow.go(handheld.routes.lesson_end(LEFT, 0))
    assert_for_one(handheld)


@pytest.mark.parametrize("name", BOARDS)
def test_one_press_starts_the_ladder_and_one_goes_on(name):
    handheld = Handheld(for_one_player(name), game=1)
    handheld.left.ready()
    assert handheld.until_live().screen.table_map.computer == RIGHT
    handheld.win(LEFT).run_for(SECOND)
    assert faults_in_the_text(handheld) == []
    handheld.left.ready()
    assert handheld.screen_name == "RoundScreen"
    assert handheld.restarted().labels()[0] == "Carry on"
