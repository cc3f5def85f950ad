"""The menus, the self-test and the comforts."""

from dataclasses import replace

import pytest

from spit.play.phases import LIVE
from spit.rules.games import GAMES, NOWRAP, QUICK, STACK, THREE, Game
from spit_tools.boards import builtin_names, load_board
from support.simulated_handheld import MS, SECOND, Handheld

every_board = pytest.mark.parametrize("board", builtin_names())


@every_board
def test_a_button_jammed_from_power_on_does_not_stop_a_match_starting(board):
    for gpio in load_board(board).button_gpios:
        handheld = Handheld(board, held=[gpio])
        for hands in handheld.hands:
            seat = (handheld.board.left, handheld.board.right)[hands.seat]
            for action in [pin for pin in seat.play or [seat.action] if pin != gpio][:1]:
                hands.tap(action)
        handheld.run_for(100 * MS)
        assert handheld.screen_name == "RoundScreen"


@pytest.mark.parametrize("board", [name for name in builtin_names() if len(load_board(name).seats) == 2])
def test_the_menu_sets_the_game_and_the_house_rules(board):
    handheld = Handheld(board).open_menu()
    handheld.pick("Game and house rules", "Game", "Points to win", "Centre piles", "Ace joins King")
    handheld.pick("Stack pairs", "Slap")
    assert ("One hand" in handheld.labels()) == (board == "pad")
    handheld.pick("Back", "Waits", "Left waits", "Back")
    handheld.pick("Players", "Change a player", "Cloud", "Lock-outs", "Back", "Back", "Back")
    handheld = handheld.restarted().start()
    round = handheld.round
    assert (handheld.table.rules, handheld.saved.match.length) == (QUICK | THREE | NOWRAP | STACK, 5)
    assert (round.phases._slap_rule, round.referee.lockouts.enabled, round.referee.lockouts._wait_ms) == (
        True,
        [True, False],
        [500, 0],
    )


def test_quitting_takes_two_picks_and_ends_the_match():
    handheld = Handheld().start()
    handheld.left.pause()
    assert handheld.pick("Quit", "Keep playing").screen_name == "PauseMenu"
    assert handheld.pick("Quit", "Quit to the title").screen_name == "TitleScreen"
    assert "Carry on" not in handheld.restarted().texts()


@every_board
def test_the_self_test_opens_from_a_held_button_and_lights_every_button(board):
    gpios = load_board(board).button_gpios
    handheld = Handheld(board, held=gpios[:1])
    assert bool(handheld.circuit.tone_hz) == (board in ("pad", "picopad", "picosystem"))
    handheld.set_pin(gpios[0], 1)
    handheld.run_for(100 * MS)
    at_rest = handheld.panel.pixels()
    lit = set()
    for gpio in gpios:
        handheld.left.press(gpio, 100 * MS)
        handheld.run_for(50 * MS)
        lit.add(handheld.panel.pixels())
        handheld.run_for(100 * MS)
        assert handheld.panel.pixels() == at_rest
    assert len(lit - {at_rest}) == len(gpios)
    picture = handheld.image()
    right = picture.width - 1
    edges = ((0, 99), (right, 99), (99, 0), (99, picture.height - 1))
    assert {picture.getpixel(at) for at in edges} == {(255, 255, 255)}
    column = [picture.getpixel((picture.width // 2 - 26, y)) for y in range(picture.height)]
    pure = [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert [colour for colour in dict.fromkeys(column) if colour in pure] == pure
    handheld.left.pause()
    assert handheld.screen_name == "TitleScreen"


@pytest.mark.parametrize("board", ["pad", "pimoroni-2.8"])
def test_left_alone_it_pauses_dims_and_sleeps_and_the_waking_press_does_nothing(board):
    for gpio in load_board(board).button_gpios[::3]:
        handheld = Handheld(board).start()
        bright = handheld.circuit.backlight
        handheld.run_for(80 * SECOND)
        assert handheld.screen_name == "PauseMenu"
        assert 0 < handheld.circuit.backlight < bright / 4
        picture = handheld.panel.pixels()
        handheld.run_for(75 * SECOND)
        assert (handheld.circuit.backlight, handheld.panel.awake) == (0, False)
        handheld.left.tap(gpio, 1500 * MS)
        assert (handheld.circuit.backlight, handheld.panel.pixels()) == (bright, picture)


def test_brightness_changes_at_once_and_is_remembered():
    handheld = Handheld().open_menu().pick("Handheld")
    levels = [handheld.pick("Brightness").circuit.backlight for _ in range(5)]
    assert levels[0] == 1
    assert levels[1:] == sorted(set(levels[1:]))
    handheld.pick("Brightness").run_for(2 * SECOND)
    assert handheld.restarted().circuit.backlight == 1


@pytest.mark.parametrize("sound", [0, 1])
def test_sounds_end_by_themselves_and_can_be_muted(sound):
    handheld = Handheld(sound=sound).start()
    tones = []
    while handheld.round.phases.phase != LIVE:
        handheld.run_for(10 * MS)
        tones.append(handheld.circuit.tone_hz)
    handheld.run_for(300 * MS)
    assert (bool(any(tones)), handheld.circuit.tone_hz) == (bool(sound), 0)


@pytest.mark.parametrize("board", ["pad", "waveshare-2"])
def test_the_low_battery_sign_is_only_on_the_pad(board):
    handheld = Handheld(board)
    signs = []
    for volts in (3.2, 3.0, 3.2, 4.7):
        handheld.circuit.vsys_volts = volts
        handheld.run_for(10 * SECOND + 100 * MS)
        signs.append("\x10" in handheld.texts())
    assert signs == ([False, True, True, False] if board == "pad" else [False] * 4)


def test_the_rgb_led_is_switched_off():
    assert [Handheld("pimoroni-2.0").circuit.outputs[gpio] for gpio in (6, 7, 8)] == [1, 1, 1]


@pytest.mark.parametrize(
    ("board", "rotation"),
    [("pad", 180), ("waveshare-1.3", 90), ("waveshare-1.3", 180), ("waveshare-1.3", 270)],
)
def test_rotation_turns_the_picture_clockwise(board, rotation):
    upright = load_board(board)
    turned = replace(upright, display=replace(upright.display, rotation=rotation))
    assert Handheld(turned).image() == Handheld(upright).image().rotate(-rotation)


def test_colour_order_inversion_and_missing_pins_follow_the_board_file():
    pad = load_board("pad")

    def corner(**changes):
        return Handheld(replace(pad, display=replace(pad.display, **changes))).image().getpixel((0, 0))

    red, green, blue = corner()
    assert corner(bgr=True) == (blue, green, red)
    assert corner(invert=False) == pytest.approx((255 - red, 255 - green, 255 - blue), abs=1)
    assert corner(cs=None, reset=None, backlight=None, spi_mode=3) == (red, green, blue)


def test_a_stray_press_and_then_ready_does_not_drop_the_interrupted_match():
    handheld = Handheld().start().restarted().pick("New match")
    for _ in range(2):
        handheld.right.ready()
        handheld.run_for(SECOND)
    assert "Carry on" in handheld.restarted().texts()


def test_a_note_does_not_sound_on_through_sleep():
    handheld = Handheld()
    handheld.run_for(119 * SECOND)
    handheld.handheld.piezo.play((2000, 5000))
    handheld.run_for(2 * SECOND)
    assert (handheld.panel.awake, handheld.circuit.tone_hz) == (False, 0)


def test_a_change_of_screen_does_not_make_a_fresh_press_look_jammed():
    handheld = Handheld().open_menu().pick("Self-test")
    handheld.run_for(6 * SECOND)
    handheld.left.press(handheld.left.next, 2 * SECOND)
    handheld.run_for(900 * MS)
    handheld.right.press(handheld.right.action, 2 * SECOND)
    handheld.run_for(400 * MS)
    assert (handheld.screen_name, handheld.context.controls.jammed) == ("TitleScreen", 0)
    handheld.left.ready()
    assert handheld.screen_name == "TitleScreen"


def test_each_note_of_a_tune_lasts_as_long_as_it_says():
    handheld = Handheld()
    handheld.run_for(SECOND)
    handheld.context.sound((2000, 200, 3000, 150))
    tones = []
    for _ in range(100):
        handheld.run_for(5 * MS)
        tones.append(handheld.circuit.tone_hz)
    assert [5 * tones.count(hertz) for hertz in (2000, 3000)] == pytest.approx([200, 150], abs=25)


def test_games_that_outgrow_the_page_of_bests_get_another(monkeypatch):
    sprint = Game("sprint", "Sprint", 32, (2,) * 5, GAMES[1].lengths, on_points=True)
    monkeypatch.setattr("spit.rules.games.GAMES", (*GAMES, sprint, sprint))
    handheld = Handheld().open_menu().pick("Statistics")
    pages = [handheld.pick("Next page").texts() for _ in range(3)]
    assert [[word in page for page in pages] for word in ("Sprint", "Most wins", "SPEED")] == [
        [True, False, False],
        [False, True, False],
        [False, False, True],
    ]


def test_a_live_round_never_dims_though_the_person_has_nothing_to_press_for_a_minute():
    run = "KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 4D 5D 6D 7D 8D 9D"
    handheld = Handheld(computer=2, step=0).give(gentle=0)
    handheld.start_from(f"rules classic; left AC | - | - | - | -; right {run} | - | - | - | -; centre TS | -")
    bright = handheld.circuit.backlight
    handheld.run_for(60 * SECOND)
    assert (handheld.screen_name, handheld.circuit.backlight) == ("RoundScreen", bright)


def test_a_press_counts_while_the_panel_is_only_dim():
    handheld = Handheld()
    bright = handheld.circuit.backlight
    handheld.run_for(50 * SECOND)
    assert handheld.circuit.backlight < bright
    assert (handheld.start().screen_name, handheld.circuit.backlight) == ("RoundScreen", bright)
