"""Measures text, and cuts it to a width."""

from spit.draw.art import SMALL
from spit.draw.kernels import measure


def can_draw(text: str) -> bool:
    """Returns whether it is all Latin-1, whose bytes in UTF-8 are below 0xC4."""
    return not text or max(text.encode()) < 0xC4


def width_of(text: str, font: bytes = SMALL) -> int:
    return measure(font, text)


def cut(text: str, width: int, font: bytes = SMALL) -> str:
    """Returns as much of the text as fits. A live round can then draw that without allocating."""
    while text and measure(font, text) > width:
        text = text[:-1]
    return text
