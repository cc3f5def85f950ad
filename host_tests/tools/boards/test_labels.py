"""What is printed on a button: in a board file, and on the screen."""

import re

import pytest

from spit.rules.cards import LEFT, RIGHT
from spit_tools.boards import board_path, builtin_names, load_board
from spit_tools.boards.labels import WIDEST_LABEL
from spit_tools.boards.parse import parse_board
from spit_tools.errors import InputError
from support.glasses import with_labels
from support.screen_scenes import SCREENS
from support.simulated_handheld import Handheld
from support.table_scenes import TABLES

PIMORONI = board_path("pimoroni-2.8").read_text()
PAD = board_path("pad").read_text()


def parse(text):
    return parse_board(text, "mine", "mine.toml")


def with_left_next(value):
    return parse(PIMORONI.replace('next_label = "A"', f"next_label = {value}"))


@pytest.mark.parametrize(
    ("typed", "label"),
    [
        ("A", "A"),
        ('"a"', "A"),
        ("\u201cUp\u201d", "UP"),
        ("1", "1"),
        ('" sw  1 "', "SW 1"),
        ('["+"]', "+"),
        ('""', ""),
    ],
)
def test_a_label_as_it_is_typed(typed, label):
    assert with_left_next(typed).left.labels == (label, "B")


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ('"Select it"', "left.next_label: `SELECT IT` is too long for the screen. About five letters fit."),
        ('"\u25b2"', "the screen's font has no `\u25b2`. Use A to Z, 0 to 9, spaces, or ! ' ( )"),
        ('"\u00c9"', "font has no `\u00c9`"),
        ('"{next}"', "font has no `{`"),
        ('"\\u0002"', "font has no"),
        ('"B"', "left.play_label: `B` is on two of this seat's buttons"),
        ('["A", "C"]', "give one label for each pin of `next`: 1, not 2"),
        ("true", "must be text, in quotes"),
    ],
)
def test_a_bad_label_is_refused_with_its_cause(typed, message):
    with pytest.raises(InputError, match=re.escape(message)):
        with_left_next(typed)


def test_a_label_needs_its_button_and_the_piles_need_all_five():
    with pytest.raises(InputError, match="this seat has no `action`"):
        parse(PIMORONI.replace("play_label", "action_label"))
    with pytest.raises(InputError, match="5, not 2"):
        parse(PAD.replace("action = 7", 'action = 7\npile_labels = ["1", "2"]'))
    numbered = parse(PAD.replace("action = 7", "action = 7\npile_labels = [1, 2, 3, 4, 5]"))
    assert "Press 3 to" in Handheld(numbered).learn().texts()


def test_the_laptop_and_the_firmware_have_one_limit():
    assert Handheld().sandbox.load("spit.shell.prompts")._WIDEST_LABEL == WIDEST_LABEL


@pytest.mark.parametrize("name", [name for name in builtin_names() if name != "pad"])
def test_a_bought_board_has_every_label(name):
    assert all(load_board(name).labels.values())


@pytest.mark.parametrize("name", ["pimoroni-2.8", "waveshare-1.3", "waveshare-1.14-v1"])
def test_no_screen_calls_a_labelled_button_anything_else(name):
    shown = "".join(scene(name).texts() for scene in (SCREENS | TABLES).values())
    shown = shown.replace("\x02 higher, \x13 lower", "")  # Four long labels don't fit one line.
    assert re.findall("NEXT|PLAY(?!ER|S)|ACT|\x13|\x08|[{}]", shown) == []


def test_a_button_with_no_label_goes_by_its_mark():
    handheld = Handheld(with_labels(load_board("pimoroni-2.8"), "", ""))
    assert handheld.texts().endswith("\x02: move   \x13: pick" + "\x02\x13" * 2)
    assert "Hold \x02: pause" in handheld.start().until_live().texts()
    assert "Press \x08" in Handheld(with_labels(load_board("pad"), *[""] * 6)).texts()


@pytest.mark.parametrize("screen", ["title", "table"])
def test_each_label_is_at_its_own_buttons_edge(screen):
    handheld = Handheld("pimoroni-2.8", rounds_helped=3)
    if screen == "table":
        handheld.start()
    canvas, places = handheld.context.canvas, {}
    canvas.plate = lambda box, text, ink: places.update(
        {text: [int.from_bytes(span[:2]) for span in box.window]}
    )
    handheld.dispatcher.draw()
    assert [(places[label][0] > 160, places[label][1] > 120) for label in "ABXY"] == [
        (seat == RIGHT, lower) for seat in (LEFT, RIGHT) for lower in (False, True)
    ]
    assert {places[label][0] for label in "ABXY"} == {0, 302}
