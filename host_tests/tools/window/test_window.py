import json
import re
import sys
from copy import copy
from functools import cache

import platformdirs
import pygame
import pytest
from PIL import Image

from spit_tools.boards import builtin_names, load_board
from spit_tools.cli import main
from spit_tools.sim.drive import MemoryDrive
from spit_tools.window import keyboard
from spit_tools.window.case_picture import CasePicture
from spit_tools.window.keymap import Keymap
from spit_tools.window.keys import LAYOUTS, MENU_KEYS, SIGN_NAMES, key_codes
from spit_tools.window.monitor import fitting_size
from spit_tools.window.window import Window
from support.glasses import for_one_player
from support.simulated_handheld import MS
from support.typed_files import WAYS_OF_SAVING

SCANCODES = {code: scancode for scancode, code in keyboard.CODE_OF_SCANCODE.items()}
BOTH_KINDS = pytest.mark.parametrize("name", ["pad", "pimoroni-2.8"])


@pytest.fixture(autouse=True)
def no_real_devices(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    monkeypatch.setattr(platformdirs, "user_config_path", lambda _: tmp_path)
    yield
    pygame.quit()


@cache
def drawn_case(*arguments, **options):
    return CasePicture(*arguments, **options)


@pytest.fixture(autouse=True)
def each_case_is_drawn_once(monkeypatch):
    """Drawing one takes longer than most of these tests do."""
    monkeypatch.setattr(
        "spit_tools.window.window.CasePicture",
        lambda *arguments, **options: copy(drawn_case(*arguments, **options)),
    )


def open_window(name="pad", place=None):
    return Window(load_board(name), 1, MemoryDrive(), place)


def wait(window, length_ms):
    for _ in range(length_ms // 10):
        window.run_until(window.simulator.now_us + 10 * MS)


def send(window, kind, **details):
    """False if the window closes."""
    pygame.event.post(pygame.event.Event(kind, **details))
    return window.take_events()


def type_keys(window, *codes):
    for code in codes:
        details = {"key": getattr(pygame, "K_" + code, 0), "scancode": SCANCODES.get(code, 0)}
        if not send(window, pygame.KEYDOWN, **details):
            return False
        send(window, pygame.KEYUP, **details)
        wait(window, 100)
    return True


def pressed_by(window, code):
    send(window, pygame.KEYDOWN, key=0, scancode=SCANCODES[code])
    wait(window, 30)
    closed = set(window.simulator.circuit.closed)
    send(window, pygame.KEYUP, key=0, scancode=SCANCODES[code])
    wait(window, 30)
    return closed


def shown(window):
    window.paint()
    surface = pygame.display.get_surface()
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def in_a_round(name="pad"):
    window = open_window(name)
    type_keys(window, "Enter")
    assert window.simulator.screen_name == "RoundScreen"
    return window


@pytest.mark.parametrize("name", [name for name in builtin_names() if len(load_board(name).seats) == 2])
def test_two_keys_start_a_match_and_the_window_shows_the_panel(name):
    board = load_board(name)
    window = open_window(name, [0, 0, *drawn_case(board, 2, printed=False).size])
    for seat in (board.left, board.right):
        code = key_codes(board)[seat.play[0] if seat.action is None else seat.action]
        send(window, pygame.KEYDOWN, key=0, scancode=SCANCODES[code])
        wait(window, 30)
        assert pygame.mixer.get_busy() == (board.piezo is not None)
    assert window.simulator.screen_name == "RoundScreen"
    panel = window.simulator.image()
    top = 60 + (240 - panel.height) // 2 * 2
    glass = shown(window).crop((224, top, 224 + 2 * panel.width, top + 2 * panel.height))
    assert glass.resize(panel.size, Image.Resampling.NEAREST) == panel
    assert not send(window, pygame.QUIT)


@pytest.mark.parametrize(
    ("desktop", "size"),
    [((1024, 600), (831, 504)), ((1920, 1080), (1088, 660)), ((3840, 2160), (3264, 1980))],
)
def test_the_window_fits_the_desktop(desktop, size):
    assert fitting_size((1088, 660), desktop) == size


def test_a_click_finds_its_button_in_a_window_of_another_shape():
    window = open_window(place=[0, 0, 544, 530])
    for button in CasePicture(load_board("pad"), 1).buttons:
        send(window, pygame.MOUSEBUTTONDOWN, button=1, pos=(button.x, button.y + 100))
        wait(window, 30)
        assert window.simulator.circuit.closed == {button.gpio}
        send(window, pygame.MOUSEBUTTONUP, button=1, pos=(0, 0))


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_without_a_display_it_says_so(monkeypatch, tmp_path, capsys):
    for name in ("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    assert main(["play", "--seed", "1"]) == 1
    assert "can't open a window" in capsys.readouterr().err


def test_every_key_of_the_shared_table_is_known_here():
    codes = {code for kind in LAYOUTS.values() for seats in kind.values() for seat in seats for code in seat}
    assert codes | set(MENU_KEYS) <= set(SCANCODES)


@pytest.mark.parametrize(
    ("code", "character", "label"),
    [
        ("KeyQ", "a", "A"),
        ("KeyM", ",", ","),
        ("BracketLeft", "ü", "Ü"),
        ("Minus", "ß", "ß"),
        ("KeyQ", "й", "Q"),
        ("BracketLeft", None, "accent"),
        ("Numpad4", None, "Num 4"),
    ],
)
def test_a_label_is_what_the_keyboard_prints(monkeypatch, code, character, label):
    monkeypatch.setattr(keyboard, "_characters", lambda: {SCANCODES[code]: character})
    assert keyboard.key_labels({7: code}) == {7: label}


def test_the_game_calls_a_key_with_a_stop_on_it_by_a_word(monkeypatch):
    dvorak = keyboard._characters() | {pygame.KSCAN_E: ".", pygame.KSCAN_W: ","}
    monkeypatch.setattr(keyboard, "_characters", lambda: dvorak)
    simulator = in_a_round().simulator
    assert {"Dot", "Comma"} <= set(simulator.context.key_labels)
    for name in SIGN_NAMES.values():
        simulator.context.key_labels[0] = name
        assert simulator.sandbox.load("spit.shell.prompts").label_of(simulator.context, 0) == name


def test_a_change_of_keyboard_reaches_the_shell_and_the_table(monkeypatch):
    def resumed(window):
        type_keys(window, "ESCAPE")
        wait(window, 800)
        type_keys(window, "Enter")
        wait(window, 3000)
        return shown(window)

    in_us = resumed(in_a_round())
    changed = in_a_round()
    assert sorted(changed.simulator.context.key_labels) == sorted("QWERTCYUIOPM")
    french = keyboard._characters() | {pygame.KSCAN_Q: "a", pygame.KSCAN_W: "z"}
    monkeypatch.setattr(keyboard, "_characters", lambda: french)
    send(changed, pygame.KEYMAPCHANGED)
    assert in_us != resumed(changed) == resumed(in_a_round())


@BOTH_KINDS
def test_enter_space_and_the_arrows_work_a_menu(name):
    window = open_window(name)
    window.simulator.flow.go(window.simulator.routes.main_menu())
    menu = window.simulator.screen
    type_keys(window, "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp")
    assert menu.row == 2
    for pick, back in (("Enter", "ArrowLeft"), ("Space", "Backspace")):
        type_keys(window, pick)
        assert window.simulator.screen is not menu
        type_keys(window, back)
        menu = window.simulator.screen
        assert (window.simulator.screen_name, menu.row) == ("MainMenu", 2)


@BOTH_KINDS
def test_menu_keys_press_nothing_at_the_table(name):
    window = in_a_round(name)
    edges = window.simulator.circuit.edges
    type_keys(window, *MENU_KEYS)
    assert window.simulator.circuit.edges == edges


@pytest.mark.parametrize("after_ms", [0, 4000], ids=["counting in", "live"])
def test_escape_pauses_a_round_before_it_closes(after_ms):
    window = in_a_round()
    wait(window, after_ms)
    for _ in range(2):
        assert type_keys(window, "ESCAPE")
        assert window.simulator.screen_name == "PauseMenu"
        wait(window, 800)
        type_keys(window, "Enter")
    assert type_keys(window, "ESCAPE")
    assert not type_keys(window, "ESCAPE")


def test_escape_closes_the_lesson_at_the_second_press_and_the_title_at_the_first():
    window = open_window()
    assert not type_keys(window, "ESCAPE")
    window.simulator.flow.go(window.simulator.routes.set_lesson(0))
    assert type_keys(window, "ESCAPE")
    assert not type_keys(window, "ESCAPE")


def test_leaving_the_window_pauses_a_round():
    window = in_a_round()
    send(window, pygame.WINDOWFOCUSLOST)
    wait(window, 100)
    assert window.simulator.screen_name == "PauseMenu"


def test_the_window_says_how_to_wake_it():
    window = open_window()
    window.run_until(130_000 * MS)
    assert "Asleep" in window.caption
    type_keys(window, "Enter")
    assert "Asleep" not in window.caption
    assert window.simulator.screen_name == "TitleScreen"


def test_the_other_layout_is_remembered():
    type_keys(open_window(), "F1")
    window = open_window()
    assert pressed_by(window, "KeyY") == set()
    assert pressed_by(window, "KeyI") == {window.simulator.board.right.piles[0]}


def test_chosen_keys_are_remembered_and_a_key_is_not_taken_twice():
    window = open_window("pimoroni-2.8")
    type_keys(window, "F2", "KeyW", "KeyW", "F5", "Space", "ArrowUp", "Numpad0")
    assert window.simulator.circuit.edges == 0
    type_keys(open_window("pad"), "F1")
    window = open_window("pimoroni-2.8")
    board = window.simulator.board
    assert pressed_by(window, "Space") == {board.left.play[0]}
    assert pressed_by(window, "ArrowUp") == {board.right.next[0]}
    type_keys(window, "F1")
    assert pressed_by(window, "KeyQ") == {board.left.next[0]}
    type_keys(window, "F1", "F1")
    assert pressed_by(window, "KeyW") == {board.left.next[0]}


def test_a_board_for_one_has_one_seats_keys_and_remembers_them_apart():
    board = for_one_player("pimoroni-2.8")
    type_keys(Window(board, 1, MemoryDrive()), "F2", "KeyW", "Space")
    assert pressed_by(open_window("pimoroni-2.8"), "KeyQ") == {board.left.next[0]}
    window = Window(board, 1, MemoryDrive())
    assert [pressed_by(window, code) for code in ("KeyW", "KeyP")] == [{board.left.next[0]}, set()]
    assert [button.gpio for button in CasePicture(board, 2).buttons] == board.left.gpios


def test_escape_cancels_choosing():
    window = open_window()
    before = shown(window)
    assert type_keys(window, "F2", "KeyZ", "ESCAPE")
    assert shown(window).crop((0, 0, 150, 500)) == before.crop((0, 0, 150, 500))
    assert pressed_by(window, "KeyQ") == {window.simulator.board.left.piles[0]}


@pytest.mark.parametrize(
    "saved",
    [
        [],
        {"pad": 3},
        {"pad": {"layout": "own", "own": []}},
        {"pad": {"layout": "own", "own": ["KeyA"] * 12}},
        {"pad": {"layout": [], "own": [[]]}},
    ],
)
def test_damaged_keys_give_the_standard_ones(saved, tmp_path, capsys):
    (tmp_path / "keys.json").write_text(json.dumps(saved))
    window = open_window()
    assert "keys.json" in capsys.readouterr().err
    assert pressed_by(window, "KeyQ") == {window.simulator.board.left.piles[0]}


# JSON has no comments, and minds case.
@pytest.mark.parametrize("way", [way for way in WAYS_OF_SAVING if not re.search("case|windows|comment", way)])
def test_the_keys_are_read_however_an_editor_saved_them(way, tmp_path, capsys):
    saved = json.dumps(
        {"pad": {"layout": "own", "own": [f"Key{letter}" for letter in "ZABCDEFGHIJK"]}}, indent=2
    )
    (tmp_path / "keys.json").write_bytes(WAYS_OF_SAVING[way](saved))
    keymap = Keymap(load_board("pad"), tmp_path / "keys.json")
    assert (keymap.codes[2], capsys.readouterr().err) == ("KeyZ", "")


@pytest.mark.parametrize(
    ("text", "cause"),
    [("[" * 100_000, "nested too deeply"), ("{\n\n,", "line 3"), (None, "symbolic links")],
    ids=["deep", "not JSON", "a loop of links"],
)
def test_keys_that_cannot_be_read_get_the_cause_and_are_kept(text, cause, tmp_path, capsys):
    path = tmp_path / "keys.json"
    path.write_text(text) if text else path.symlink_to(path)
    keymap = Keymap(load_board("pad"), path)
    assert (keymap.codes[2], cause in capsys.readouterr().err) == ("KeyQ", True)
    keymap.next_layout()
    assert path.read_text() == text if text else path.is_symlink()


def test_a_fault_in_play_is_printed_once_and_the_game_goes_on(capsys):
    window = in_a_round()
    window.simulator.screen.tick = lambda: 1 // 0
    wait(window, 1500)
    printed = capsys.readouterr().err
    assert printed.count("ZeroDivisionError") == 1
    assert "loop.py" in printed
    assert "terminal" in window.caption
    type_keys(window, "Enter")
    assert window.simulator.screen_name == "TitleScreen"


def test_the_demo_writes_an_animation(tmp_path, capsys):
    path = tmp_path / "match.gif"
    assert main(["play", "--demo", "--seed", "19", "--gif", str(path)]) == 0
    assert Image.open(path).n_frames > 100
    assert capsys.readouterr().out.splitlines()[-1].startswith("won ")


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [(["--gif", "x.gif"], "add --demo"), (["--demo", "--gif", "no/such/x.gif"], "folder")],
)
def test_a_bad_gif_argument_is_refused_before_any_work(arguments, complaint, capsys):
    assert main(["play", *arguments]) == 2
    captured = capsys.readouterr()
    assert (captured.out, complaint in captured.err) == ("", True)
