"""Any text can be drawn."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.simulated_handheld import Handheld


@pytest.fixture(scope="module")
def handheld():
    return Handheld("waveshare-1.3")


@pytest.mark.parametrize(
    ("text", "drawn"), [("Zoë", "Zoe"), ("Åsa\u2019s", "Asa's"), ("50% & 犬", "50? ? ?"), ("plain", "plain")]
)
def test_a_letter_that_the_font_lacks_gets_a_stand_in(handheld, text, drawn):
    assert handheld.sandbox.load("spit.draw.lettering").drawable(text) == drawn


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
