"""One gesture makes one choice, or none."""

import random

import pytest

from spit.rules.cards import LEFT, NOBODY, RIGHT
from support.screen_scenes import SCREENS
from support.simulated_handheld import MS, SECOND, assert_as_redrawn
from support.touch_screen import BY_TOUCH, CALM_US, KEYS, UPRIGHT, WIDE, Phone

by_touch = pytest.mark.parametrize("glass", BY_TOUCH.values(), ids=BY_TOUCH)


def swipe(phone, x, y, to_y):
    finger = phone.page.land(x, y)
    for step in range(1, 11):
        phone.run_for(16 * MS)
        phone.page.move(finger, x, y + (to_y - y) * step // 10)
    phone.page.lift(finger, x, to_y)
    phone.run_for(CALM_US)


@pytest.mark.parametrize("glass", [UPRIGHT, WIDE, KEYS], ids=["upright", "wide", "keys"])
@pytest.mark.parametrize("across", [0.02, 0.98])
def test_play_seats_somebody_at_the_near_end_wherever_its_row_is_hit(glass, across):
    phone = Phone(glass).tap("1 player")
    row = phone.page.targets()["Play!"]
    phone.tap_at(row.x + round(across * row.width), row.y + 5)
    assert phone.screen.table_map.computer == RIGHT


@by_touch
def test_the_faces_the_stairs_and_the_portraits_answer(glass):
    phone = Phone(glass)
    screen = phone.tap("1 player").screen
    floor_y = screen.places["floor"]
    assert phone.tap_at(screen.stairs.middle_of(3), floor_y + 12).screen.step == 15
    assert "FOX" in phone.texts()
    assert phone.tap_at(screen.stairs._corner(7)[0] + 2, floor_y - 3).screen.step == 7
    assert phone.tap_at(50, screen.places["face"] + 30).screen.step == 12
    assert phone.tap_at(205, screen.places["face"] + 12).screen_name == "PickPlayerMenu"
    phone.tap_at(phone.screen.rows_x - 16, phone.screen.row_place(1)[1] + 20)
    assert phone.screen.profile.slot == 1
    _, x, y = phone.tap("Back").screen._portraits()[1]
    assert phone.tap_at(x + 16, y + 16).screen_name == "PlayersMenu"


@pytest.mark.parametrize("glass", [UPRIGHT, WIDE, KEYS], ids=["upright", "wide", "keys"])
def test_a_face_on_the_title_opens_that_animal(glass):
    phone = Phone(glass).give(step=12)
    for (_, x, y), step in zip(phone.screen._faces(), (0, 5, 12, 15, 20), strict=True):
        for across in (3, 20):
            assert phone.tap_at(x + across, y + 12).screen.step == step
            phone.front_end.move("escape")
            phone.run_for(CALM_US)


@by_touch
def test_a_medal_on_the_shelf_says_how_it_is_won(glass):
    phone = Phone(glass).tap("Menu", "Medals")
    for number, medal in enumerate(phone.sandbox.load("spit.state.medals").MEDALS):
        x, y = phone.screen._corner(number)
        assert medal.name in phone.tap_at(x + 12, y + 12).texts()


@by_touch
def test_a_swipe_scrolls_and_picks_nothing(glass):
    phone = Phone(glass).tap("Menu")
    x, y = phone.place_of("Even up")
    swipe(phone, x, y, y - 190)
    assert phone.screen_name == "MainMenu"
    assert "Statistics" in phone.words() and "Learn to play" not in phone.words()
    swipe(phone, x, 30, 230)
    assert "Learn to play" in phone.words()
    x, y = phone.tap("Back").place_of("Game")
    swipe(phone, x, y, y + 20)
    assert (phone.screen_name, phone.saved.settings["game"]) == ("TitleScreen", 0)


@pytest.mark.parametrize("glass", [UPRIGHT, WIDE, KEYS], ids=["upright", "wide", "keys"])
@pytest.mark.parametrize("gap_ms", [40, 200, 350])
def test_the_second_half_of_a_double_tap_changes_nothing(glass, gap_ms):
    phone = Phone(glass).tap("Menu")
    before = dict(phone.saved.settings)
    place = phone.place_of("Game and house rules")
    phone.tap_at(*place, then_us=gap_ms * MS).tap_at(*place)
    assert (phone.screen_name, phone.saved.settings) == ("GameMenu", before)
    assert phone.tap_at(*place).saved.settings != before


def test_a_double_tap_on_a_group_of_letters_spells_nothing():
    phone = Phone(UPRIGHT).tap("Menu", "Players", "Add a player", "Name")
    place = phone.place_of("F G H I J")
    second_us = phone.now_us + 220 * MS
    phone.tap_at(*place, then_us=0).run_for(second_us - phone.now_us)
    phone.tap_at(*place)
    assert phone.labels()[:5] == list("FGHIJ")


@by_touch
def test_a_name_is_spelt_at_three_taps_a_second(glass):
    phone = Phone(glass).tap("Menu", "Players", "Add a player")
    for words in ("Name", "A B C D E", "E", "K L M N O", "M", "A B C D E", "A", "A B C D E", "A"):
        phone.tap_at(*phone.words()[words], length_us=100 * MS, then_us=200 * MS)
    assert phone.tap("Done").screen.warning.endswith("becomes Emaa")


@by_touch
@pytest.mark.parametrize("seat", ["Left", "Right"])
def test_a_second_tap_on_play_on_does_not_answer_the_offer_of_even_up(glass, seat):
    phone = Phone(glass).give(0, pace_ms=3000).give(1, pace_ms=1000).start().win(RIGHT)
    phone.run_for(3 * SECOND)
    plates = phone.page.targets()
    first, last = (plates[each + " ready"] for each in sorted(("Left", "Right"), key=seat.__eq__))
    for plate in (first, last, last, first):
        phone.tap_at(plate.x + plate.width // 2, plate.y + plate.height // 2, then_us=SECOND)
    assert "No, thanks" in phone.labels()


def test_an_ignored_tap_does_not_prolong_the_guard():
    phone = Phone(UPRIGHT).tap("Menu")
    place = phone.place_of("Learn to play")
    for screen_name in ("RanksMenu", "RanksMenu"):
        assert phone.tap_at(*place, then_us=100 * MS).screen_name == screen_name
    assert phone.tap_at(*phone.words()["Next"]).screen_name == "LessonScreen"


def test_quick_taps_on_one_row_all_count():
    phone = Phone(UPRIGHT)
    place = phone.place_of("Game")
    phone.tap_at(*place, then_us=100 * MS).tap_at(*place)
    assert phone.saved.settings["game"] == 2


@pytest.mark.parametrize("row", ["Game", "Length"])
def test_after_a_click_on_a_choice_both_pressing_starts_that_match(row):
    phone = Phone(KEYS).tap(row)
    chosen = dict(phone.saved.settings)
    assert phone.start().screen_name == "RoundScreen"
    assert phone.saved.settings == chosen != Phone(KEYS).saved.settings


@by_touch
def test_each_plate_readies_its_own_player_even_at_one_moment(glass):
    phone = Phone(glass).tap("Game")
    left, right = ((x + 9, y + 9) for x, y, *_ in phone.screen.ready.places)
    assert phone.tap_at(*right).screen.ready.seats == [False, True]
    phone.page.land(*left), phone.page.land(*right)
    phone.run_for(100 * MS)
    assert (phone.screen_name, phone.screen.table_map.computer) == ("RoundScreen", NOBODY)


@by_touch
def test_more_on_a_result_deals_nothing(glass):
    phone = Phone(glass).start().win(LEFT)
    assert phone.tap("More").labels() == ["Back to the match", "Quit"]


@by_touch
def test_a_yes_must_be_held_still_with_nothing_else_touched(glass):
    phone = Phone(glass).start().until_live()
    phone.front_end.pause(True)
    phone.run_for(SECOND)
    x, y = phone.tap("Quit", "Quit to the title").place_of("Quit to the title")
    for mischief in (
        lambda _: phone.tap_at(3, 3, then_us=0),
        lambda finger: phone.page.move(finger, x, y - 30),
    ):
        finger = phone.page.land(x, y)
        phone.run_for(SECOND)
        mischief(finger)
        phone.run_for(2 * SECOND)
        phone.page.lift(finger, x, y)
        phone.run_for(CALM_US)
        assert phone.screen_name == "QuitMenu"
    assert phone.hold("Quit to the title").screen_name == "TitleScreen"
    assert not phone.saved.in_progress


def mash(phone, chance, seconds):
    """Up to three fingers at a time, anywhere, some of which slide or rest."""
    down = {}
    for _ in range(seconds * 10):
        x, y = chance.randrange(phone.panel.width), chance.randrange(phone.panel.height)
        if len(down) < 3 and chance.random() < 0.7:
            down[phone.page.land(x, y)] = (x, y)
        for finger in list(down):
            if chance.random() < 0.1:
                phone.page.move(finger, x, y)
            if chance.random() < 0.6:
                phone.page.lift(finger, *down.pop(finger))
        phone.run_for(100 * MS)
    for finger, place in down.items():
        phone.page.lift(finger, *place)
    phone.run_for(SECOND)


@by_touch
@pytest.mark.parametrize("seed", range(4))
def test_a_masher_quits_no_match_and_leaves_no_button_down(glass, seed):
    phone = Phone(glass, seed).start().until_live()
    phone.front_end.pause(True)
    phone.run_for(SECOND)
    mash(phone.tap("Quit"), random.Random(seed), 30)
    assert phone.saved.in_progress
    assert phone.circuit.closed == set()


def wander(phone, chance, gestures):
    """One finger taps or drags anywhere in the menus, slowly enough to count. Returns how many scrolled."""
    scrolls = 0
    for _ in range(gestures):
        screen = phone.screen
        sight = screen.in_sight()
        # A target is as likely as any other, or the small ones would seldom be hit.
        target = chance.choice(list(phone.page.targets().values()))
        x, y = target.x + chance.randrange(target.width), target.y + chance.randrange(target.height)
        if chance.random() < 0.3:
            swipe(phone, x, y, chance.randrange(phone.panel.height))
        elif not (target.name == "Back" or any(row.route for row in screen.rows if row.label == target.name)):
            phone.tap_at(x, y)
        if phone.screen is not screen:
            return scrolls
        scrolls += screen.in_sight()[0] != sight[0]
        assert screen.row in screen.in_sight()
    return scrolls


@by_touch
@pytest.mark.parametrize("scene", ["menu", "game", "opponents", "players", "name", "statistics", "handheld"])
def test_a_masher_who_scrolls_leaves_a_menu_whole(glass, scene):
    phone = SCREENS[scene](glass)
    phone.__class__ = Phone
    route, chance = phone.flow._visits[-1].route, random.Random(1)
    scrolls = 0
    for _ in range(12 if scene == "opponents" else 2):
        phone.flow.go(phone.routes.opponents(0) if scene == "opponents" else route)
        scrolls += wander(phone, chance, 12)
        assert_as_redrawn(phone)
    assert scrolls or scene != "menu"


def test_a_row_that_goes_from_under_a_scrolled_ladder_leaves_it_whole():
    phone = Phone(UPRIGHT).tap("1 player")
    assert "Short match" in phone.tap("More \x13").words()
    phone.tap_at(phone.screen.stairs.middle_of(2), phone.screen.places["floor"] + 12)
    assert phone.tap("Step").screen.step == 11 and "Short match" not in phone.labels()
    assert_as_redrawn(phone)


def test_a_sleeping_screen_only_wakes():
    phone = Phone(UPRIGHT)
    place = phone.place_of("Game")
    for wake in (lambda: phone.tap_at(*place), lambda: phone.front_end.move("down"), phone.front_end.wake):
        phone.run_for(130 * SECOND)
        assert phone.front_end.showing().asleep
        wake()
        phone.run_for(SECOND)
        assert not phone.front_end.showing().asleep
        assert (phone.saved.settings["game"], phone.screen.row) == (0, 0)


@by_touch
def test_a_finger_may_rest_on_a_row_while_a_key_leaves_its_menu(glass):
    phone = Phone(glass).open_menu()
    phone.run_for(SECOND)
    x, y = phone.place_of("Statistics")
    finger = phone.page.land(x, y)
    phone.left.tap(phone.left.piles[2])
    phone.page.lift(finger, x, y)
    assert_as_redrawn(phone)
    assert phone.screen_name == "TitleScreen"
