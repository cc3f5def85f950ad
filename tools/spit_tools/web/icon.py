"""The icon on a home screen: a seven about to land on an eight."""

from PIL import Image, ImageDraw

from spit.draw.looks import look_of
from spit_tools.art.typeface import BOLD, typeface

_SIDE = 1024  # It is drawn large, so that it scales down with smooth edges.
_CARD = (350, 490)
_LOOK = look_of(0)


def _colour(number: int) -> str:
    return f"#{number:06x}"


def _card(rank: str, ink: int) -> Image.Image:
    width, height = _CARD
    card = Image.new("RGBA", _CARD)
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle((0, 0, width - 1, height - 1), 48, _colour(_LOOK.card), _colour(_LOOK.plate), 10)
    draw.text((width / 2, height / 2 - 15), rank, _colour(ink), typeface(BOLD, 380), "mm")
    return card


def draw_icon(side: int) -> Image.Image:
    """The cards stay within the middle four fifths, because a phone may cut the rest away."""
    icon = Image.new("RGB", (_SIDE, _SIDE), _colour(_LOOK.felt))
    for rank, ink, degrees, x, y in (
        ("8", _LOOK.black_suit, 10, 385, 500),
        ("7", _LOOK.red_suit, -10, 645, 525),
    ):
        card = _card(rank, ink).rotate(degrees, Image.Resampling.BICUBIC, expand=True)
        icon.paste(card, (x - card.width // 2, y - card.height // 2), card)
    return icon.resize((side, side), Image.Resampling.LANCZOS)
