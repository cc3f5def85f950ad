"""Draws pictures.bin. The firmware's draw/pictures.py describes the format and names the pictures."""

import struct
from collections.abc import Callable
from itertools import accumulate, groupby

from PIL import Image

from spit_tools.art import characters
from spit_tools.art.easel import Easel, Mood
from spit_tools.art.medals import MEDALS
from spit_tools.art.portraits import PORTRAITS

_COLOURS = 16
_COVER_STEP = 85  # An edge pixel shows the felt by thirds.
_BAND_ROWS = 16
_LONGEST_RUN = 255

Drawing = Callable[[Easel], None]


def _pixels(drawing: Drawing, side: int, mood: Mood) -> list[bytes]:
    """Each is red, green, blue and cover."""
    easel = Easel(mood)
    drawing(easel)
    picture = easel.image.resize((side, side), Image.Resampling.BOX)
    colours = picture.convert("RGB").quantize(_COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1).convert("RGB")
    rgb = colours.tobytes()
    covers = [round(alpha / _COVER_STEP) * _COVER_STEP for alpha in picture.getchannel("A").tobytes()]
    return [
        rgb[3 * at : 3 * at + 3] + bytes([cover]) if cover else bytes(4) for at, cover in enumerate(covers)
    ]


def _runs(places: list[int]) -> bytes:
    runs = bytearray()
    for place, run in groupby(places):
        for left in range(len(list(run)), 0, -_LONGEST_RUN):
            runs += bytes([min(left, _LONGEST_RUN), place])
    return struct.pack("<H", len(runs)) + runs


def _picture(drawing: Drawing, side: int, mood: Mood = Mood.KEEN) -> bytes:
    pixels = _pixels(drawing, side, mood)
    palette = sorted(set(pixels))
    places = [palette.index(pixel) for pixel in pixels]
    band = side * _BAND_ROWS
    bands = [_runs(places[start : start + band]) for start in range(0, len(places), band)]
    return b"".join([bytes([side, len(palette)]), *palette, *bands])


def packed() -> bytes:
    pictures = [_picture(drawing, 18) for drawing in (characters.point, characters.no_point)]
    pictures.append(_picture(characters.crown, 24))
    pictures += [
        _picture(drawing, side)
        for drawing in (characters.trophy, *PORTRAITS, *MEDALS)
        for side in (24, 32, 64)
    ]
    for face in characters.FACES:
        pictures += [_picture(face, side, mood) for side in (24, 32) for mood in Mood]
        pictures += [_picture(face, 64, mood) for mood in (Mood.KEEN, Mood.BEATEN)]
    offsets = accumulate(map(len, pictures[:-1]), initial=2 + 4 * len(pictures))
    return struct.pack(f"<H{len(pictures)}I", len(pictures), *offsets) + b"".join(pictures)
