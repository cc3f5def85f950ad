"""Touch, keys and sound."""

import pytest

from in_browser.tabs import CODES, LAPTOP, PAD, PHONE, UPRIGHT_PHONE, labelled_twin, phone
from spit_tools.people.hands import Hands
from spit_tools.window.keys import key_codes
from support.simulated_handheld import MS, SECOND

NINE_MM = 9 / 25.4 * 163  # in CSS pixels, on the phones where those are smallest
AZERTY = """const layout = new Map([["KeyQ", "a"], ["KeyW", "z"], ["KeyM", ","], ["KeyE", "\\u0443"]]);
Object.defineProperty(navigator, "keyboard", { value: { getLayoutMap: async () => layout } });"""
TONES = """window.tones = [];
const ramp = AudioParam.prototype.setTargetAtTime;
AudioParam.prototype.setTargetAtTime = function (...how) { tones.push(how[0]); ramp.apply(this, how); };"""
WAKE_LOCK = """window.locks = 0;
navigator.wakeLock.request = async () => (locks++, { release() { locks--; this.onrelease(); } });"""


def tap_row(tab, label):
    """The page by a tap on the row, and the simulator by its buttons."""
    twin = tab.twin
    twin.run_for(SECOND)
    tab.catch_up()
    rows = [y for y in range(240) if twin.screen.row_at(y) == twin.labels().index(label)]
    tab.tap(tab.on_the_glass(100, rows[len(rows) // 2]))
    del twin.set_pin
    tab.follow(twin.pick(label))


@pytest.mark.parametrize("size", [(844, 390), (390, 750), (640, 360), (360, 640), (932, 330), (1180, 820)])
def test_it_fills_the_screen_with_targets_of_9_mm(open_tab, size):
    tab = open_tab(phone(*size))
    targets = tab.page.locator(".pile, .action, .corner:visible").all()
    boxes = [target.bounding_box() for target in targets]
    assert len(boxes) == 14
    assert min(min(box["width"], box["height"]) for box in boxes) >= NINE_MM
    spans = []
    for start, length, room in (("x", "width", size[0]), ("y", "height", size[1])):
        first, last = min(box[start] for box in boxes), max(box[start] + box[length] for box in boxes)
        assert first >= -0.5 and last <= room + 0.5
        spans.append((last - first) / room)
    assert max(spans) > 0.99 and min(spans) > 0.8


def test_a_drag_or_a_pinch_moves_nothing_and_the_notes_are_a_tap_away(open_tab):
    tab = open_tab(UPRIGHT_PHONE)
    session = tab.page.context.new_cdp_session(tab.page)
    middle = {"x": 200, "y": 400, "gestureSourceType": "touch"}
    session.send("Input.synthesizeScrollGesture", {**middle, "yDistance": -200})
    session.send("Input.synthesizePinchGesture", {**middle, "scaleFactor": 2})
    assert tab.page.evaluate("[scrollY, visualViewport.scale, `${getSelection()}`]") == [0, 1, ""]
    tab.page.touchscreen.tap(*tab.middle_of("#help"))
    tab.page.wait_for_function("scrollY > 700")


@pytest.mark.parametrize("device", [PHONE, UPRIGHT_PHONE], ids=["on its side", "upright"])
def test_a_tap_on_a_row_picks_it(open_tab, device):
    tab = open_tab(device)
    tab.twin.open_menu()
    for label in ("Game and house rules", "Slap", "Game", "Back", "Statistics"):
        tap_row(tab, label)
        assert tab.agrees(), label


def test_both_players_can_tap_the_titles_first_row_at_once(open_tab):
    tab = open_tab()
    y = max(y for y in range(240) if tab.twin.screen.row_at(y) == 0) - 10
    tab.touch({0: tab.on_the_glass(80, y), 1: tab.on_the_glass(240, y)})
    tab.wait(300)
    assert tab.kind == "table"


def test_a_corner_pauses_while_the_other_player_has_a_finger_down(open_tab):
    tab = open_tab()
    twin = tab.twin.start().until_live()
    twin.right.press(twin.right.action, 500 * MS)
    twin.run_for(100 * MS)
    tab.catch_up()
    tab.tap(tab.middle_of(".pause"))
    twin.front_end.pause()
    assert tab.agrees() and tab.kind == "menu"
    tap_row(tab, "Resume")
    twin.run_for(3 * SECOND)
    assert tab.agrees() and tab.kind == "table"


def test_a_corner_pauses_the_lesson(open_tab):
    tab = open_tab()
    for label in ("Learn to play", "Next"):
        tap_row(tab, label)
    assert tab.kind == "table"
    tab.tap(tab.middle_of(".pause", 1))
    assert tab.kind == "menu"


def test_a_finger_that_stays_on_a_questions_yes_answers_it(open_tab):
    tab = open_tab()
    tab.twin.start().until_live().left.pause()
    tab.twin.pick("Quit")
    tab.catch_up()
    yes = tab.on_the_glass(100, tab.twin.screen.row_place(1)[0] + 9)
    tab.tap(yes)
    tab.wait(3000)
    assert tab.kind == "menu"
    tab.touch({0: yes})
    tab.wait(2200)
    assert tab.kind == "ready"


def test_a_tap_that_was_meant_for_the_table_picks_nothing_in_the_pause_menu(open_tab):
    tab = open_tab()
    twin = tab.twin.start().until_live()
    twin.left.pause()
    tab.catch_up()
    tab.tap(tab.on_the_glass(45, max(y for y in range(240) if twin.screen.row_at(y) >= 0)))
    twin.run_for(2 * SECOND)
    assert tab.agrees()


def test_the_menu_keys_and_escape(open_tab):
    tab = open_tab(LAPTOP, twin=labelled_twin("QWERTCYUIOPM"))
    twin = tab.twin
    del twin.set_pin
    left, right = Hands(twin, 0), Hands(twin, 1)
    steps = {
        "Enter": lambda: (left.ready(), right.ready()),
        "Escape": twin.front_end.pause,
        "ArrowDown": lambda: left.tap(left.piles[4]),
        "Space": left.ready,
        "ArrowUp": lambda: left.tap(left.piles[0]),
    }
    for code, on_the_twin in steps.items():
        tab.page.keyboard.press(code)
        on_the_twin()
        twin.run_for(SECOND)
        assert tab.agrees(), code
    assert tab.kind == "menu" and tab.page.evaluate("scrollY") == 0


def test_full_screen_leaves_enter_to_the_game(open_tab):
    tab = open_tab(LAPTOP)
    tab.page.click("#fill")
    tab.page.wait_for_selector("#handheld:fullscreen")
    tab.page.keyboard.press("Enter")
    tab.wait(300)
    assert tab.kind == "table"


def test_keys_go_by_position_and_are_labelled_as_the_keyboard_is(open_tab):
    labels = "AZERTCYUIOP,"
    tab = open_tab(LAPTOP, twin=labelled_twin(labels), before=AZERTY, keys=CODES)
    assert "".join(cap.get_attribute("data-key") for cap in tab.page.locator("[data-key]").all()) == labels
    for seat in (0, 1):
        Hands(tab.twin, seat).ready()
    assert tab.agrees() and tab.kind == "table"


def test_the_keys_can_be_put_further_apart(open_tab, page_file):
    address = page_file.as_uri() + "?keys=apart"
    tab = open_tab(LAPTOP, address=address, twin=labelled_twin("QWERTCIOP[]."), keys=key_codes(PAD, "apart"))
    for seat in (0, 1):
        Hands(tab.twin, seat).ready()
    assert tab.agrees() and tab.kind == "table"


@pytest.mark.parametrize("sound", [0, 1])
def test_sound_follows_the_firmwares_mute(open_tab, sound):
    tab = open_tab(before=TONES, sound=sound)
    tab.twin.start().until_live().run_for(2 * SECOND)
    tab.catch_up()
    volumes = tab.page.evaluate("tones")
    assert any(volumes) == sound and not any(volumes[-1:])


def test_the_screen_is_kept_on_until_the_handheld_sleeps_and_then_nothing_runs(open_tab):
    tab = open_tab(before=WAKE_LOCK)
    tab.twin.start().until_live()
    tab.catch_up()
    assert tab.page.evaluate("locks") == 1
    tab.wait(155_000)
    tab.page.evaluate(
        "window.timers = 0; const set = setTimeout; setTimeout = (...a) => (timers++, set(...a)); 0"
    )
    tab.wait(60_000)
    assert tab.page.evaluate("[locks, timers]") == [0, 0]
    assert tab.page.is_visible("text=Press any button")
    tab.tap(tab.on_the_glass(160, 10))
    assert tab.page.evaluate("[locks, document.querySelector('canvas').style.opacity]") == [1, "1"]
