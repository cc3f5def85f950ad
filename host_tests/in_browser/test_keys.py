"""The keyboard and the mouse."""

import pytest

from in_browser.tabs import CALM_MS, PHONE, labelled
from spit_tools.web.port_files import PAGE_BOARD
from spit_tools.window.keys import key_codes
from support.simulated_handheld import SECOND, Handheld
from support.touch_screen import KEYS

AZERTY = """const layout = new Map([["KeyQ", "a"], ["KeyW", "z"], ["KeyM", ","], ["KeyE", "\\u0443"]]);
Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => layout } });"""
APART = [*"QWERTCIOP[]", "Dot"]


def focused(tab):
    return tab.page.evaluate("document.activeElement.id")


def test_the_menu_keys_and_escape(open_tab):
    tab = open_tab()
    steps = [
        ("Enter", "pick", "table"),
        ("Escape", "escape", "menu"),
        ("Escape", "escape", "table"),
        ("Escape", "escape", "menu"),
        ("ArrowDown", "down", "menu"),
        ("Space", "pick", "menu"),
        ("ArrowUp", "up", "menu"),
        ("Enter", "pick", "table"),
    ]
    for code, move, kind in steps:
        tab.page.keyboard.press(code)
        tab.twin.front_end.move(move)
        tab.run_for(1000)
        assert tab.agrees() and tab.kind == kind, code


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_name_is_typed_and_its_yes_is_held(open_tab, key):
    tab = open_tab()
    tab.twin.pick("Menu", "Players", "Add a player", "Name")
    tab.run_for(CALM_MS)
    tab.type(*"emmaq", "Backspace", "Space", "Enter", "ArrowDown", key)
    tab.wait(3000)
    assert "Use the new name" in tab.targets()
    tab.page.keyboard.down(key)
    tab.wait(2200)
    tab.page.keyboard.up(key)
    assert "Picture" in tab.targets() and b"Emma" in tab.stored() and b"Emmaq" not in tab.stored()


def test_a_name_with_accents_is_drawn_as_in_the_simulator(open_tab):
    tab = open_tab()
    tab.twin.pick("Menu", "Players", "Add a player", "Name")
    tab.run_for(CALM_MS)
    for key in "éloÏse":
        tab.session.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": "KeyQ"})
        tab.twin.front_end.type(key)
        tab.run_for(100)
    tab.page.keyboard.press("Enter")
    tab.twin.front_end.move("pick")
    assert tab.agrees() and "becomes Éloïse" in tab.twin.texts()


def test_tab_and_the_wheel_take_nothing_from_a_round(open_tab):
    tab = open_tab()
    twin = tab.twin.start().until_live()
    tab.catch_up()
    tab.page.mouse.move(600, 300)
    tab.page.mouse.wheel(0, 2000)
    for key in ("Tab", "Tab", "End", "PageDown", "Space"):
        tab.page.keyboard.press(key)
    assert focused(tab) == "" and tab.box_of("canvas")["y"] == 0
    twin.left.tap(twin.left.piles[0])
    assert tab.agrees() and tab.kind == "table"


def test_the_keyboard_alone_reaches_every_control_and_the_arrows_bring_it_back(open_tab):
    tab = open_tab()
    for control in ("show-help", "show-progress", "fill"):
        tab.type("Tab")
        assert focused(tab) == control
    tab.type("Shift+Tab", "Enter")
    assert tab.dialog == "progress"
    tab.type("Escape")
    tab.page.focus("#show-help")
    tab.type("ArrowDown", "Enter")
    assert tab.dialog is None and "Play!" in tab.targets()


@pytest.mark.parametrize("key", ["Escape", "Enter"])
def test_the_help_opens_over_a_paused_round_and_keeps_its_keys(open_tab, key):
    tab = open_tab()
    tab.twin.start().until_live()
    tab.type("F1", "ArrowDown", "KeyC")
    tab.twin.front_end.pause()
    tab.run_for(1000)
    assert tab.dialog == "help" and tab.kind == "menu"
    tab.page.focus("#help button")
    tab.type(key)
    assert tab.dialog is None and tab.agrees()
    tab.type("Enter")
    assert tab.kind == "table"


def test_back_pauses_a_round_and_leaves_from_the_title(open_tab):
    tab = open_tab()
    twin = tab.twin.start().until_live()
    tab.catch_up()
    tab.page.go_back()
    tab.page.wait_for_selector("[data-screen=menu]")
    twin.front_end.pause()
    twin.run_for(SECOND)
    twin.pick("Resume").run_for(3 * SECOND)
    twin.left.pause()
    twin.pick("Quit", "Quit to the title")
    assert tab.agrees()
    tab.page.evaluate("history.back()")
    tab.page.wait_for_url("about:blank")


def test_cmd_leaves_no_key_stuck(open_tab):
    """On a Mac the thumb's release never comes, and a second of it would pause the round."""
    tab = open_tab()
    tab.twin.start().until_live()
    tab.catch_up()
    tab.page.keyboard.down("KeyC")
    tab.wait(100)
    tab.type("Meta", "KeyZ", "KeyZ")
    assert tab.kind == "table"


def test_full_screen_leaves_enter_to_the_game_and_its_end_pauses(open_tab):
    tab = open_tab()
    tab.click("#fill")
    tab.page.wait_for_selector(":fullscreen")
    tab.type("Enter")
    assert tab.kind == "table"
    tab.page.evaluate("document.exitFullscreen()")
    tab.page.wait_for_selector("[data-screen=menu]")


def test_the_wheel_moves_down_a_menu(open_tab):
    tab = open_tab()
    tab.page.mouse.move(600, 300)
    tab.page.mouse.wheel(0, 100)
    tab.page.wait_for_timeout(300)  # The event comes with the browser's next frame.
    tab.twin.front_end.move("down")
    assert tab.agrees() and tab.twin.screen.row == 1


def test_a_double_click_picks_one_row(open_tab):
    tab = open_tab()
    tab.run_for(CALM_MS)
    point = tab.on_the_glass(*tab.pixel_of("Menu"))
    for pause_ms in (150, CALM_MS):
        tab.page.mouse.click(*point)
        tab.wait(pause_ms)
    del tab.twin.set_pin
    tab.follow(tab.twin.open_menu())
    assert tab.agrees()


def test_keys_go_by_position_and_are_labelled_as_the_keyboard_is(open_tab):
    tab = open_tab(before=AZERTY)
    tab.follow(tab.twin, [*"AZERTCYUIOP", "Comma"])
    assert "".join(tab.page.locator("label:has(:checked) kbd").all_text_contents()) == "AZERTCYUIOP,"
    tab.twin.start()
    assert tab.agrees() and tab.kind == "table"


@pytest.mark.parametrize("by", ["the address", "the help"])
def test_keys_that_are_put_further_apart_stay_so(open_tab, page_file, by):
    tab = open_tab(address=page_file.as_uri() + ("?keys=apart" if by == "the address" else "?keys=standard"))
    if by == "the help":
        tab.click("#show-help")
        tab.click("text=Further apart")
        tab.close_dialog()
    else:
        tab.page.goto(page_file.as_uri())
        tab.page.wait_for_selector("[data-screen]")
    tab.follow(tab.twin, APART)
    assert tab.agrees()
    tab.reload(tab.twin)
    tab.follow(tab.twin, APART)
    tab.keys = key_codes(PAGE_BOARD, "apart")
    tab.twin.start()
    assert tab.agrees() and tab.kind == "table"


def test_the_wording_goes_over_to_keys_and_back_but_never_in_a_round(open_tab):
    tab = open_tab(PHONE)
    by_touch = tab.twin
    tab.page.keyboard.press("ArrowLeft")
    tab.follow(labelled(Handheld(KEYS)))
    assert tab.agrees()
    tab.tap_at((5, 5))
    tab.follow(by_touch)
    assert tab.agrees()
    tab.start().page.keyboard.press("KeyQ")
    by_touch.left.tap(by_touch.left.piles[0])
    assert tab.agrees() and tab.kind == "table"
