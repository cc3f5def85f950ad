"""A screen stays as it stands when the phone is turned, and when Back leads to it again."""

import pytest

from spit.rules.cards import LEFT
from support.screen_scenes import SCREENS, family, seasoned
from support.touch_screen import BY_TOUCH, UPRIGHT, WIDE, Phone

by_touch = pytest.mark.parametrize("glass", BY_TOUCH.values(), ids=BY_TOUCH)


def as_a_phone(handheld):
    handheld.__class__ = Phone
    return handheld


def tap_target(phone, name):
    target = phone.page.targets()[name]
    return phone.tap_at(target.x + target.width // 2, target.y + target.height // 2)


STATES = {
    "opponent": lambda glass: as_a_phone(seasoned(glass)).tap("1 player", "Opponent", "Step"),
    "statistics": lambda glass: as_a_phone(family(glass)).tap("Menu", "Statistics", "Player", "Next page"),
    "medal": lambda glass: as_a_phone(family(glass)).tap("Menu", "Medals", "Player", "Next medal"),
    "letters": lambda glass: as_a_phone(SCREENS["name"](glass)),
    "ready on the title": lambda glass: tap_target(Phone(glass), "Right ready"),
    "ready on a result": lambda glass: tap_target(
        Phone(glass).start().win(LEFT).tap("More", "Back to the match").tap_at(0, 0, then_us=3_000_000),
        "Right ready",
    ),
}


@by_touch
@pytest.mark.parametrize("state", STATES)
def test_turning_there_and_back_changes_nothing(glass, state):
    phone = STATES[state](glass)
    assert "ready" not in state or phone.screen.ready.seats == [False, True]
    before = phone.panel.pixels()
    phone.turn(WIDE if glass.upright else UPRIGHT).turn(glass)
    assert phone.panel.pixels() == before


def test_turning_keeps_a_list_where_it_was_scrolled_to():
    phone = Phone(WIDE).tap("Menu")
    for rows in (3, -2):
        phone.front_end.act(phone.sandbox.load("spit.web.menu_targets").scroll, phone.screen, rows)
    assert phone.screen.in_sight()[0] == 1
    assert phone.turn(UPRIGHT).screen.in_sight()[0] == 1
    assert phone.turn(WIDE).screen.in_sight()[0] == 1


@by_touch
@pytest.mark.parametrize(
    ("state", "away_and_back"),
    [("opponent", ("Player", "Back")), ("statistics", ("Reset", "Keep the statistics"))],
)
def test_back_finds_a_screen_as_it_was_left(glass, state, away_and_back):
    phone = STATES[state](glass)
    before = phone.panel.pixels()
    assert phone.tap(*away_and_back).panel.pixels() == before


def test_turning_keeps_the_menu_and_the_way_back():
    phone = Phone(UPRIGHT).tap("Menu", "Waits").turn(WIDE)
    assert phone.labels() == ["Left waits", "Right waits"]
    assert phone.tap("Back").screen_name == "MainMenu"
    assert not phone.front_end.at_rest() and phone.tap("Back").front_end.at_rest()


def test_turning_keeps_a_name_that_is_half_spelt():
    phone = Phone(UPRIGHT).tap("Menu", "Players", "Add a player", "Name", "U V W X Y Z", "Z").turn(WIDE)
    phone.tap("K L M N O", "O").turn(UPRIGHT).tap("Done")
    assert phone.screen.warning.endswith("becomes Zo")
