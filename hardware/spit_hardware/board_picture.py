"""Pictures of the bare board, drawn from the very files that a board house gets."""

import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageDraw, ImageOps

from spit_hardware import programs
from spit_hardware.layout import Layout

_DPI = 440
_MARGIN_MM = 2
_MM_PER_INCH = 25.4


def draw_board(gerbers: Path, layout: Layout, side: str, png: Path) -> None:
    """`side` is "F" for the front or "B" for the back."""
    outside = _layer(gerbers, "Edge_Cuts", layout)
    ImageDraw.floodfill(outside, (0, 0), 255)
    copper, openings = _layer(gerbers, f"{side}_Cu", layout), _layer(gerbers, f"{side}_Mask", layout)
    picture = Image.new("RGB", outside.size, "#0d4429")
    for colour, mask in (
        ("white", outside),
        ("#17693f", copper),
        ("#f4f4ee", _layer(gerbers, f"{side}_Silkscreen", layout)),
        ("#d9b95c", ImageChops.darker(copper, openings)),
        ("white", _layer(gerbers, "PTH", layout)),
        ("white", _layer(gerbers, "NPTH", layout)),
    ):
        picture.paste(colour, mask=mask)
    (ImageOps.mirror(picture) if side == "B" else picture).reduce(2).save(png)


def _layer(gerbers: Path, name: str, layout: Layout) -> Image.Image:
    """White on black. The plots' origin is the board's bottom left corner."""
    (source,) = gerbers.glob(f"*-{name}.*")
    margin = _MARGIN_MM / _MM_PER_INCH
    width, height = (mm / _MM_PER_INCH + 2 * margin for mm in (layout.width, layout.height))
    with tempfile.TemporaryDirectory() as scratch:
        png = Path(scratch, "layer.png")
        view = f"--origin={-margin:.4f}x{-margin:.4f}", f"--window_inch={width:.4f}x{height:.4f}"
        style = f"--dpi={_DPI}", "--border=0", "--background=#000000", "--foreground=#ffffffff"
        programs.run("gerbv", "--export=png", *view, *style, f"--output={png}", source)
        return Image.open(png).convert("L")
