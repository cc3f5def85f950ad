"""What code is in the heap, and what happens before any is loaded."""

import gc
import weakref

import pytest

from spit.rules.cards import LEFT
from support.card_reader import paper_of
from support.simulated_handheld import SECOND, Handheld


def loaded(handheld, package):
    prefix = f"spit.{package}."
    return {name.removeprefix(prefix) for name in handheld.sandbox.load("sys").modules if prefix in name}


def pictures_at_each_load(handheld):
    loader, pictures = handheld.sandbox.load("spit.loader"), []
    load = loader.load
    loader.load = lambda name: (pictures.append(handheld.image()), load(name))[1]
    return pictures


def test_a_menu_keeps_no_other_and_a_table_keeps_no_menu():
    handheld = Handheld().open_menu().pick("Statistics")
    assert loaded(handheld, "screens") == {"statistics"}
    handheld.pick("Back", "Back").start()
    assert loaded(handheld, "screens") == {"round"}
    assert "menu" not in loaded(handheld, "shell")
    handheld.left.pause()
    assert loaded(handheld, "screens") == {"pause"}
    assert "view" not in loaded(handheld, "table")


def test_garbage_is_collected_once_a_press_has_been_answered():
    handheld = Handheld().open_menu()
    before, pictures = handheld.panel.pixels(), []
    handheld.sandbox.load("gc").collect = lambda: pictures.append(handheld.panel.pixels())
    handheld.left.tap(handheld.left.next)
    handheld.run_for(SECOND)
    assert pictures == [handheld.panel.pixels()] != [before]


def test_no_garbage_is_collected_once_a_table_has_been_drawn():
    handheld = Handheld().start()
    collections = []
    handheld.sandbox.load("gc").collect = lambda: collections.append(1)
    for gpio in handheld.until_live().left.piles:
        handheld.left.tap(gpio)
    assert (handheld.screen_name, collections) == ("RoundScreen", [])


def test_the_table_shows_its_places_before_its_screen_is_loaded():
    handheld = Handheld()
    pictures = pictures_at_each_load(handheld)
    corners = handheld.start().card_corners()
    assert {paper_of(pictures[-1], *corner) for corner in corners} == {"empty"}


def test_nothing_keeps_a_screen_that_was_left_or_its_code():
    handheld = Handheld(game=1)
    left = []

    def pick(*labels):
        for label in labels:
            left.append(weakref.ref(type(handheld.screen)))
            handheld.pick(label)

    pick("Menu", "Statistics", "Reset", "Keep the statistics", "Back", "Back", "1 player", "Play!")
    left.append(weakref.ref(type(handheld.screen)))
    handheld.win(LEFT).press_on()
    gc.collect()
    assert handheld.screen_name == "LastRoundMenu"
    assert [screen() for screen in left if screen()] == []


def results(**settings):
    handheld = Handheld(game=1, **settings).start_alone().win(LEFT)
    handheld.run_for(3 * SECOND)
    return handheld


def crashed():
    handheld = Handheld()
    handheld.handheld.recover(ValueError())
    handheld.run_for(SECOND)
    return handheld


@pytest.mark.parametrize(
    ("reach", "gesture"),
    [
        (lambda: Handheld().open_menu(), "ready"),
        (lambda: Handheld().open_menu(), "back"),
        (lambda: Handheld(computer=2), "ready"),
        (lambda: Handheld().pick("1 player"), "ready"),
        (lambda: Handheld().start().until_live(), "pause"),
        (lambda: Handheld().learn(), "pause"),
        (lambda: Handheld().open_menu().pick("Self-test"), "pause"),
        (results, "ready"),
        (results, "back"),
        (lambda: results(points=0), "back"),
        (crashed, "ready"),
    ],
)
def test_a_press_that_leaves_a_screen_changes_the_picture_before_anything_loads(reach, gesture):
    handheld = reach()
    hands, before, pictures = handheld.left, handheld.image(), pictures_at_each_load(handheld)
    {"ready": hands.ready, "pause": hands.pause, "back": lambda: hands.tap(hands.piles[2])}[gesture]()
    assert pictures[0] != before


def test_a_table_that_fails_to_load_is_one_crash_and_the_menus_still_work():
    handheld = Handheld()
    load = handheld.sandbox.load
    handheld.sandbox.load = lambda name: [][0] if name == "spit.table.view" else load(name)
    with pytest.raises(IndexError) as failure:
        handheld.start()
    handheld.handheld.recover(failure.value)
    handheld.run_for(SECOND)
    handheld.left.ready()
    assert handheld.open_menu().screen_name == "MainMenu"


def test_a_screen_that_was_left_holds_nothing():
    handheld = Handheld().open_menu()
    menu = handheld.screen
    assert menu.rows
    handheld.pick("Back")
    assert set(vars(menu).values()) == {None}
