"""Writes pictures.bin. Page.pictures in the firmware describes the format and names the pictures."""

import struct
from collections.abc import Callable
from functools import partial
from itertools import accumulate

from PIL import Image

from spit_tools.art import characters
from spit_tools.art.easel import Easel
from spit_tools.locate import FIRMWARE_DIR

_FELT = (0x0C, 0x4A, 0x38)
_COLOURS = 16

Painter = Callable[[Easel], None]


def _drawn(painter: Painter, side: int) -> Image.Image:
    easel = Easel()
    painter(easel)
    felt = Image.new("RGBA", easel.image.size, _FELT)
    return Image.alpha_composite(felt, easel.image).convert("RGB").resize((side, side), Image.Resampling.BOX)


def _for_the_panel(rgb: bytes) -> bytes:
    return b"".join(
        struct.pack(">H", red >> 3 << 11 | green >> 2 << 5 | blue >> 3)
        for red, green, blue in zip(*[iter(rgb)] * 3, strict=True)
    )


def _small(painter: Painter, side: int = 24) -> bytes:
    return bytes([side]) + _for_the_panel(_drawn(painter, side).tobytes())


def _large(painter: Painter, side: int = 64) -> bytes:
    """The background has a colour to itself, so that it matches the table's exactly."""
    picture = _drawn(painter, side)
    reduced = picture.quantize(_COLOURS - 1, Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette = (bytes(_FELT) + bytes(reduced.getpalette() or ())).ljust(3 * _COLOURS, b"\0")
    pixels = zip(*[iter(picture.tobytes())] * 3, strict=True)
    indexes = [0 if rgb == _FELT else 1 + index for index, rgb in zip(reduced.tobytes(), pixels, strict=True)]
    pairs = bytes(a | b << 4 for a, b in zip(indexes[::2], indexes[1::2], strict=True))
    return bytes([side]) + _for_the_panel(palette) + pairs


def packed() -> bytes:
    keen, beaten = (
        [partial(opponent, beaten=mood) for opponent in characters.OPPONENTS] for mood in (False, True)
    )
    large: list[Painter] = [*keen, *beaten, characters.sun, characters.moon, characters.trophy]
    pictures = [*map(_large, large), *map(_small, keen)]
    pictures += [_small(characters.point, 20), _small(characters.no_point, 20)]
    offsets = accumulate(map(len, pictures[:-1]), initial=2 * len(pictures))
    return struct.pack(f"<{len(pictures)}H", *offsets) + b"".join(pictures)


def write() -> None:
    path = FIRMWARE_DIR / "spit" / "draw" / "pictures.bin"
    path.write_bytes(packed())
    print(f"wrote {path.name}: {path.stat().st_size} bytes")
