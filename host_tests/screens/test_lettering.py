"""Any text can be drawn."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spit.rules.cards import LEFT
from spit_tools.art.letters import LETTERS
from spit_tools.art.typeface import BOLD, SEMIBOLD, typeface
from support.simulated_handheld import Handheld


@pytest.fixture(scope="module")
def handheld():
    return Handheld("waveshare-1.3")


def drawn(handheld, text, how="line"):
    painter = handheld.screen.painter
    painter.clear()
    getattr(painter, how)(20, text)
    return handheld.panel.pixels()


def test_each_letter_of_latin_1_has_a_picture_of_its_own(handheld):
    pictures = {drawn(handheld, f"a{letter}a") for letter in LETTERS}
    assert len(pictures) == len(LETTERS) - 1 == 189  # The two spaces look alike.


def test_a_headline_has_each_as_a_capital(handheld):
    pictures = {letter: drawn(handheld, letter, "headline") for letter in LETTERS}
    assert len(set(pictures.values())) == len({letter.upper() for letter in LETTERS}) - 1
    assert (pictures["ñ"], pictures["n"]) == (pictures["Ñ"], pictures["N"])


def test_the_typeface_has_every_letter_that_is_asked_of_it():
    """Pillow would draw a box for one that it lacks."""
    fonts = [typeface(style, 40) for style in (SEMIBOLD, BOLD)]
    assert all(bytes(font.getmask(each)) != bytes(font.getmask("犬")) for font in fonts for each in LETTERS)


@pytest.mark.parametrize("how", ["line", "headline"])
def test_another_letter_from_an_edit_on_the_pico_is_one_question_mark(handheld, how):
    assert drawn(handheld, "ñłá犬é😀o", how) == drawn(handheld, "ñ?á?é?o", how)


def test_a_glyph_takes_room_only_once_a_text_has_needed_it():
    handheld = Handheld().start().win(LEFT)
    glyphs = handheld.sandbox.load("spit.draw.art")._glyphs
    assert glyphs == {}
    drawn(handheld, "Año tras año")
    assert list(map(len, glyphs.values())) == [33]


@given(text=st.text(max_size=80))
def test_no_text_breaks_the_painter_or_leaves_the_panel(handheld, text):
    """The canvas and the panel model both refuse to draw outside their edges."""
    painter = handheld.screen.painter
    inks = handheld.sandbox.load("spit.draw.inks")
    painter.clear()
    painter.headline(5, text)
    painter.headline(30, text, x=100)
    painter.line(60, text)
    painter.text(200, 80, text, inks.TEXT)
    painter.plate(20, 100, 90, 22, inks.PLATE, text)
    assert len(handheld.image().crop((110, 100, 240, 122)).getcolors()) == 1
    painter.footer(text)
