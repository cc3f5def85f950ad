"""Barlow Semi Condensed, under the SIL Open Font Licence (fonts/OFL.txt)."""

from functools import cache
from pathlib import Path

from PIL import ImageFont

SEMIBOLD = "600-normal"
BOLD = "700-normal"
HEAVY_ITALIC = "800-italic"


@cache
def typeface(style: str, size: float) -> ImageFont.FreeTypeFont:
    path = Path(__file__).parent / "fonts" / f"barlow-semi-condensed-{style}.woff"
    # Pillow 10.1 takes no Path.
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)
