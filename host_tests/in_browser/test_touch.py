"""Fingers, on the glass and on the page's own controls."""

import pytest

from in_browser.tabs import CALM_MS, CARDS, PHONE, UPRIGHT_PHONE, phone
from spit.rules.cards import CENTRE, DISCARDS

BOTH_WAYS_UP = pytest.mark.parametrize("device", [PHONE, UPRIGHT_PHONE], ids=["on its side", "upright"])


def test_a_drag_or_a_pinch_moves_nothing(open_tab):
    tab = open_tab(UPRIGHT_PHONE)
    box = tab.box_of("canvas")
    middle = {"x": 200, "y": 400, "gestureSourceType": "touch"}
    tab.session.send("Input.synthesizeScrollGesture", {**middle, "yDistance": -200})
    tab.session.send("Input.synthesizePinchGesture", {**middle, "scaleFactor": 2})
    assert tab.page.evaluate("[visualViewport.scale, `${getSelection()}`]") == [1, ""]
    assert tab.box_of("canvas") == box


@pytest.mark.parametrize("size", [(844, 390), (390, 750), (1180, 820), (820, 1180)])
def test_taps_lead_through_the_menus_and_seat_a_lone_player_at_the_near_end(open_tab, size):
    tab = open_tab(phone(*size))
    for name in ("Menu", "Game and house rules", "Slap", "Back", "Back", "1 player", "Play!"):
        assert tab.pick(name).agrees(), name
    cards = [name for name in tab.targets() if "card" in name]
    assert cards == CARDS[:5]
    x, y = tab.on_the_glass(*tab.pixel_of("Left card 3"))
    assert y > size[1] * 0.7 if size[1] > size[0] else x < size[0] * 0.3


@BOTH_WAYS_UP
def test_a_swipe_picks_nothing_and_a_double_tap_picks_once(open_tab, device):
    tab = open_tab(device)
    tab.run_for(CALM_MS)
    x, y = tab.pixel_of("Menu")
    tab.land({0: (x, y)})
    for step in range(1, 4):
        tab.run_for(30)
        tab.drag(0, (x + 15 * step, y))
    tab.lift(0)
    tab.run_for(CALM_MS)
    assert tab.agrees() and tab.kind == "ready"
    for then_ms in (120, CALM_MS):
        tab.tap_at(tab.on_the_glass(x, y), then_ms)
    tab.twin.open_menu()
    tab.follow(tab.twin)
    assert tab.agrees() and tab.kind == "menu"


@BOTH_WAYS_UP
def test_the_middle_of_a_big_card_discards_for_whoever_alone_can(open_tab, device):
    tab = open_tab(device, seed=3, game=1).start()
    twin, discarded = tab.twin, set()
    users = twin.sandbox.load("spit.web.centre_cards").users
    for turn in range(200):
        seat, stack = turn % 2, CENTRE + turn // 2 % 2
        if twin.screen.kind != "table" or len(discarded) == 2:
            break
        if twin.round.phases.may_discard(seat) and users(twin.round, stack) == [seat]:
            before = twin.table.size[DISCARDS], twin.table.layout_size[1 - seat]
            tab.land({0: twin.card(stack)})
            tab.run_for(50)
            tab.lift(0)
            assert tab.agrees()
            assert (twin.table.size[DISCARDS] - 1, twin.table.layout_size[1 - seat]) == before
            discarded.add(seat)
        else:
            tab.play_on(seat)
    assert len(discarded) == 2 and [recap.misses for recap in twin.round.referee.recaps.of] == [0, 0]


def test_a_name_is_spelt_at_three_taps_a_second_and_outlasts_a_turn(open_tab):
    tab = open_tab(UPRIGHT_PHONE).pick("Menu", "Players", "Add a player", "Name")
    for name in ("A B C D E", "A", "A B C D E", "B", "A B C D E", "E"):
        tab.tap(name, for_ms=100, then_ms=200)
    tab.turn(90)
    assert tab.agrees() and tab.twin.screen.name == "Abe"


def test_a_finger_beside_the_glass_plays_the_card_at_its_edge(open_tab):
    tab = open_tab(phone(844, 340)).start()
    tab.land({0: (-10, tab.pixel_of(tab.next_card(0))[1])})
    assert tab.agrees() and tab.twin.table.layout_size[0] == 14


def test_a_finger_that_stays_on_a_questions_yes_answers_it(open_tab):
    tab = open_tab(UPRIGHT_PHONE).start()
    tab.tap_at(tab.middle_of("#pause"))
    tab.twin.front_end.pause(True)
    tab.run_for(CALM_MS)
    assert tab.pick("Quit", "Quit to the title").kind == "menu"
    assert tab.tap("Quit to the title", for_ms=2200).kind == "ready"


def test_pause_works_while_the_other_player_races(open_tab):
    tab = open_tab(UPRIGHT_PHONE).start()
    tab.land({0: tab.pixel_of("Left card 1")})
    tab.wait(100)
    tab.tap_at(tab.middle_of("#pause"))
    assert tab.kind == "menu"


def test_pause_ignores_a_finger_that_slips_off_the_cards_beside_it(open_tab):
    tab = open_tab(UPRIGHT_PHONE).start()
    nearest = max(CARDS[5:], key=tab.pixel_of)
    tab.tap(nearest, then_ms=150).tap_at(tab.middle_of("#pause"))
    assert tab.kind == "table"


def test_pause_pauses_the_lesson(open_tab):
    tab = open_tab(PHONE).pick("Learn to play", "Next")
    assert tab.kind == "table"
    tab.tap_at(tab.middle_of("#pause"))
    assert tab.kind == "menu"


@BOTH_WAYS_UP
@pytest.mark.parametrize("taps", [1, 2, 5])
def test_taps_on_pause_pause_and_do_nothing_more(open_tab, device, taps):
    tab = open_tab(device).start()
    point = tab.middle_of("#pause")
    for _ in range(taps):
        tab.tap_at(point, 150)
    tab.twin.front_end.pause(True)
    tab.run_for(CALM_MS)
    assert tab.agrees() and tab.kind == "menu" and not tab.dialog and not tab.is_full_screen


def test_a_double_tap_works_a_control_once_and_nothing_that_comes_under_it(open_tab):
    tab = open_tab(PHONE).pick("Menu")

    def double_tap(selector):
        point = tab.middle_of(selector)
        for then_ms in (120, CALM_MS):
            tab.tap_at(point, then_ms)
            tab.page.wait_for_timeout(200)  # The browser takes its own time over each of these.

    double_tap("#fill")
    assert tab.is_full_screen
    double_tap("#show-progress")
    assert tab.dialog == "progress"
    double_tap("#progress form button")
    assert not tab.dialog and tab.agrees()
