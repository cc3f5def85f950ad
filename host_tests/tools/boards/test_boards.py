"""Board files: the built-in ones, and those that people type."""

import json
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spit_tools import cli
from spit_tools.boards import board_path, builtin_names, device_config, load_board
from spit_tools.boards.parse import parse_board
from spit_tools.boards.pinout import PHYSICAL_PIN
from spit_tools.errors import InputError
from support.typed_files import WAYS_OF_SAVING

PAD = board_path("pad").read_text()
LEAST = """\
[display]
width = 240
height = 240
sck = 10
mosi = 11
dc = 8
[left]
next = [2, 3]
play = 4
[right]
next = 5
play = 6
"""


def parse(text):
    return parse_board(text, "pad", "mine.toml")


def test_the_listing_has_every_board(capsys):
    assert cli.main(["boards"]) == 0
    names = [line.split()[0] for line in capsys.readouterr().out.splitlines()]
    assert names == [
        "pad",
        *(f"pimoroni-{size}" for size in ("1.14", "2.0", "2.8")),
        *(f"waveshare-{size}" for size in ("1.14", "1.14-v1", "1.3", "2")),
        *("pico-explorer", "picopad", "picosystem"),
    ]


def test_a_name_in_any_case_and_the_nearest_to_a_wrong_one():
    assert load_board(" Waveshare-2 ") == load_board("waveshare-2")
    with pytest.raises(InputError, match=r"Did you mean `pimoroni-2\.8`"):
        load_board("pimoroni28")
    with pytest.raises(InputError, match=r"mine\.toml: there is no such file"):
        load_board("mine.toml")


@pytest.mark.parametrize(
    "product",
    [
        *("waveshare-2.8", "waveshare-1.44", "waveshare-1.28", "waveshare", "pimoroni-1.3", "pimoroni"),
        *("pimoroni-explorer", "picopad-pro", "picoboy", "gamepad", "adafruit-2.0"),
    ],
)
def test_another_product_is_never_offered_one_of_our_boards(product):
    with pytest.raises(InputError, match="write a board file") as refusal:
        load_board(product)
    assert "Did you mean" not in str(refusal.value)


def test_the_header_pins_are_those_that_power_and_ground_leave():
    others = {3, 8, 13, 18, 23, 28, 30, 33, 35, 36, 37, 38, 39, 40}
    assert [PHYSICAL_PIN[gpio] for gpio in sorted(PHYSICAL_PIN)] == sorted(set(range(1, 41)) - others)


def test_the_defaults_and_the_order_of_two_buttons():
    config = device_config(parse(LEAST))
    assert config.pop("setup")[-3:] == [[0x36, 0x70], [0x21], [0x13]]
    assert config == {
        **{"controller": 7789, "mirror": False, "refresh_hz": 60, "offset": [0, 0], "pulled_down": []},
        **{"width": 240, "height": 240, "spi": 1, "sck": 10, "mosi": 11, "dc": 8},
        **{"cs": None, "reset": None, "backlight": None, "spi_hz": 31_250_000, "spi_mode": 3},
        **{"rotation": 0, "bgr": False, "invert": True, "piezo": None, "battery": False, "leds_off": []},
        **{"simulated": False, "touch": False, "mounted": 0, "backlight_on_low": False},
        **{"bars": [], "key_labels": [""] * 5},
        "buttons": [[2, 0, 6], [3, 0, 6], [4, 0, 5], [5, 1, 6], [6, 1, 5]],
    }


def test_pile_buttons_come_in_order_with_action_last():
    left = [[2 + key, 0, key] for key in range(6)]
    right = [[16 + key, 1, key] for key in range(6)]
    assert device_config(load_board("pad"))["buttons"] == left + right


def test_every_display_setting_is_carried():
    settings = 'dc = 8\ncs = 9\nrotation = 270\ncolour_order = "BGR"\ninvert = false\nspi_mhz = 20'
    config = device_config(parse(LEAST.replace("dc = 8", settings)))
    keys = ("rotation", "bgr", "invert", "spi_hz", "spi_mode")
    assert [config[key] for key in keys] == [270, True, False, 20_000_000, 0]


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_a_board_reads_the_same_however_it_was_saved(way, tmp_path):
    (tmp_path / "pad.toml").write_bytes(WAYS_OF_SAVING[way](PAD))
    board, pad = load_board(str(tmp_path / "pad.toml")), load_board("pad")
    assert replace(board, title=board.title.lower()) == replace(pad, title=pad.title.lower())


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        *[("dc = 8", f"dc = {pin}") for pin in ('"GP8"', "'gp8'", "GP8", '"GPIO 8"', '"8"', "08")],
        ("dc = 8", '"DC" = 8'),
        ("[2, 3, 4,", '[\n"GP2",  # "top\n GP3, 4,'),
        ('"rgb"', "\u201cRGB\u201d"),
        ('"rgb"', "RGB"),
        ('"rgb"', '"\uff52\uff47\uff42"'),
        ("31.25", '"31.25"'),
        ("invert = true", 'invert = "True"'),
        ("colour_order", "color_order"),
        ("title =", "```toml\ntitle ="),
    ],
)
def test_other_spellings(usual, other):
    assert usual in PAD
    assert parse(PAD.replace(usual, other)) == load_board("pad")


def test_the_title_is_kept_as_typed_and_never_reaches_the_pico():
    board = parse('title = "My #1 \u201cGP02\u201d\'); import os"\n' + LEAST)
    assert board.title == "My #1 \u201cGP02\u201d'); import os"
    assert device_config(board) == device_config(parse(LEAST))


@pytest.mark.parametrize(
    ("good", "bad", "message"),
    [
        ("action = 21", "action = 8", "right.action: GP8 is already used by display.dc"),
        ("[2, 3,", '[2, "GP2",', "left.piles: GP2 is already used by left.piles"),
        ("piezo = 15", "leds_off = [7]", "extras.leds_off: GP7 is already used by left.action"),
        ("dc = 8", "dc = 25", "extras.battery: this measures the supply as a Pico does"),
        ("dc = 8", "dc = 34", "not the position on the header"),
        ("dc = 8", "dc = -1", "display.dc: `-1` is not a pin"),
        ("dc = 8", "dc = true", "display.dc: `True` is not a pin"),
        ("dc = 8", 'dc = "\\u0000"', "display.dc: `?` is not a pin"),
        ("dc = 8", "dc = 8.5", "display.dc: `8.5` is not a pin"),
        ("dc = 8", 'dc = "8; import os"', "is not a pin"),
        ("dc = 8", "", "display.dc: this key is missing"),
        ("dc = 8", "dc = 8\nDC = 1", "line 11: `DC = 1` is given twice"),
        ("dc = 8", 'dc = 8\n"DC" = 1', "display.dc: this key is given twice"),
        ("dc = 8", "dc: 8", "line 10: `dc: 8` is not TOML"),
        ("sck = 10", "sck = 22", "display.sck: GP22 can't be SCK on SPI 1"),
        ("mosi = 11", "mosi = 14", "SPI 1 has it on GP11, GP15, GP27"),
        ("spi = 1", "spi = 2", "display.spi: `2` must be 0 or 1"),
        ("piezo = 15", "piezo = 28", "extras.piezo: GP28 shares PWM slice 6 with the backlight on GP13"),
        ("backlight", "backlite", "display.backlite: unknown key. Did you mean `backlight`?"),
        ("[extras]", "[extra]", "extra: unknown key. Did you mean `extras`?"),
        ("[right]", "[left]", "`[left]` is given twice"),
        ("width = 320", "width = 128", "display.width: an ST7789 of `128x240` is too small"),
        ("rotation = 0", "rotation = 90", "display.rotation: a 320x240 display plays in landscape"),
        ("31.25", "31250000", "display.spi_mhz: `31250000` must be a number from 1 to 75"),
        pytest.param("dc = 8", "dc = 0x" + "f" * 3600, "far more settings", id="a huge number"),
        ("31.25", "nan", "display.spi_mhz"),
        ("invert = true", 'invert = "no"', "display.invert: `no` must be true or false"),
        ("5, 6]", "5]", "left.piles: this takes 5 pins, not 4"),
        ("action = 7", "play = 7", "left: a seat has either piles and action, or next and play"),
        (
            "piles = [16, 17, 18, 19, 20]\naction = 21\naction",
            "next = 16\nplay = 21\nplay",
            "both seats need the same controls",
        ),
        ("piles = [16, 17, 18, 19, 20]\naction", "next = [16, 17, 18, 19]\nplay", "takes 1 to 3 pins"),
        ("battery = true", "leds_off = [0,", "Is a closing bracket or quote missing?"),
        pytest.param("dc = 8", "dc = " + "[" * 3000, "nested too deeply", id="brackets"),
        pytest.param("dc = 8", "a." * 400_000 + "a = 1", "far more settings", id="dots"),
        pytest.param("dc = 8", 'dc = "' + '\\"' * 400_000, "far more settings", id="quotes"),
    ],
)
def test_a_mistake_is_refused_with_its_place_and_cause(good, bad, message):
    with pytest.raises(InputError, match=r"^mine\.toml") as refusal:
        parse(PAD.replace(good, bad))
    assert message in str(refusal.value)


def test_an_empty_file():
    with pytest.raises(InputError, match=r"needs a \[display\] section"):
        parse("")


def test_comments_may_be_of_any_length():
    assert parse(PAD + "# a note\n" * 100_000) == load_board("pad")


VALUES = st.integers(-1, 30).map(str) | st.text(max_size=4)
ODD_TOML = st.sampled_from(
    ["[]", "{}", "[[1]]", "true", "1979-05-27", "inf", '"""', "0x10", "1e999", "{a=1}"]
)


@settings(derandomize=True, database=None, deadline=None, max_examples=400)
@given(name=st.sampled_from(builtin_names()), place=st.integers(0, 99), value=VALUES | ODD_TOML)
def test_any_value_is_refused_or_gives_numbers_and_distinct_pins(name, place, value):
    text = board_path(name).read_text()
    values = list(re.finditer(r"(?<== ).*", text))
    start, end = values[place % len(values)].span()
    try:
        config = device_config(parse(text[:start] + value + text[end:]))
    except InputError as error:
        assert str(error).startswith("mine.toml")
        return
    assert all(re.fullmatch(r"[A-Z0-9 !'()+,./:;<?-]*", label) for label in config.pop("key_labels"))
    assert '"' not in json.dumps(list(config.values()))
    pins = [config[key] for key in ("sck", "mosi", "dc", "cs", "reset", "backlight", "piezo")]
    pins = [pin for pin in pins if pin is not None] + config["leds_off"]
    pins += [gpio for gpio, _, _ in config["buttons"]]
    assert len(set(pins) & set(range(30))) == len(pins)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("loop", "symbolic links"), ("./loop", "symbolic links"), ("./missing", "no such file")],
)
def test_a_path_that_leads_nowhere_is_not_taken_for_a_boards_name(tmp_path, monkeypatch, typed, cause):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(InputError, match=cause):
        load_board(typed)
