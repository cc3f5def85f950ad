"""Suits and signs, each drawn large in a unit square and scaled down for smooth edges."""

import math
from collections.abc import Sequence

from PIL import Image, ImageDraw

_SIDE = 240
Point = tuple[float, float]


def _star(points: int, outer: float, inner: float, y: float) -> list[Point]:
    turn = math.pi / points
    radii = (outer, inner) * points
    return [(0.5 + r * math.sin(i * turn), y - r * math.cos(i * turn)) for i, r in enumerate(radii)]


def _circle(radius: float, degrees: range, x: float = 0.5, y: float = 0.5) -> list[Point]:
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in map(math.radians, degrees)]


def _moon() -> list[Point]:
    return _circle(0.5, range(10, 265, 5)) + _circle(0.4, range(215, 55, -5), 0.76, 0.26)


def _bar(left: float, top: float, right: float, bottom: float) -> list[Point]:
    return [(left, top), (right, top), (right, bottom), (left, bottom)]


_STEM: list[Point] = [(0.5, 0.45), (0.68, 1), (0.32, 1)]
_PLUS = [_bar(0.33, 0, 0.67, 1), _bar(0, 0.33, 1, 0.67)]
_CROSS: list[list[Point]] = [
    [(0, 0.17), (0.17, 0), (1, 0.83), (0.83, 1)],
    [(1, 0.17), (0.83, 0), (0, 0.83), (0.17, 1)],
]

# Name -> polygons, and discs as (x, y, radius).
_SHAPES: dict[str, tuple[Sequence[Sequence[Point]], Sequence[tuple[float, float, float]]]] = {
    "C": ([_STEM], [(0.5, 0.23, 0.23), (0.23, 0.6, 0.23), (0.77, 0.6, 0.23), (0.5, 0.5, 0.12)]),
    "D": ([[(0.5, -0.03), (0.97, 0.5), (0.5, 1.03), (0.03, 0.5)]], []),
    "H": ([[(0.04, 0.44), (0.5, 0.3), (0.96, 0.44), (0.5, 1)]], [(0.26, 0.29, 0.26), (0.74, 0.29, 0.26)]),
    "S": (
        [_STEM, [(0.5, 0), (0.94, 0.46), (0.5, 0.65), (0.06, 0.46)]],
        [(0.24, 0.6, 0.22), (0.76, 0.6, 0.22)],
    ),
    "circle": ([], [(0.5, 0.5, 0.48)]),
    "triangle": ([[(0.5, 0), (1.02, 0.95), (-0.02, 0.95)]], []),
    "square": ([_bar(0.08, 0.08, 0.92, 0.92)], []),
    "star": ([_star(5, 0.55, 0.25, 0.55)], []),
    "plus": (_PLUS, []),
    "cross": (_CROSS, []),
    "wait": ([[(0.1, 0), (0.9, 0), (0.56, 0.5), (0.9, 1), (0.1, 1), (0.44, 0.5)]], []),
    "ring": ([_circle(0.5, range(0, 361, 10)) + _circle(0.3, range(360, -1, -10))], [(0.5, 0.5, 0.14)]),
    "crown": ([[(0, 0.1), (0.28, 0.48), (0.5, 0), (0.72, 0.48), (1, 0.1), (0.9, 0.95), (0.1, 0.95)]], []),
    "tick": ([[(0, 0.55), (0.17, 0.38), (0.38, 0.6), (0.83, 0.08), (1, 0.25), (0.38, 0.95)]], []),
    "cards": ([_bar(0, 0.25, 0.58, 1), _bar(0.25, 0, 0.84, 0.16), _bar(0.68, 0, 0.84, 0.75)], []),
    "battery": (
        [
            *(_bar(0, top, 0.88, top + 0.09) for top in (0.08, 0.83)),
            *(_bar(left, 0.08, left + 0.06, 0.92) for left in (0, 0.82)),
            _bar(0.88, 0.33, 1, 0.67),
            _bar(0.12, 0.25, 0.26, 0.75),
        ],
        [],
    ),
    "down": ([[(0.5, 1), (1.02, 0.05), (-0.02, 0.05)]], []),
    "sun": ([_star(8, 0.54, 0.33, 0.5)], []),
    "moon": ([_moon()], []),
    "up": ([[(0.5, 0), (1, 0.5), (0, 0.5)], _bar(0.33, 0.45, 0.67, 1)], []),
}


def shape(name: str, width: int, height: int) -> Image.Image:
    """How much ink each pixel has, as a greyscale picture."""
    large = Image.new("L", (_SIDE, _SIDE))
    draw = ImageDraw.Draw(large)
    polygons, discs = _SHAPES[name]
    for polygon in polygons:
        draw.polygon([(x * _SIDE, y * _SIDE) for x, y in polygon], fill=255)
    for x, y, radius in discs:
        draw.ellipse(
            [(x - radius) * _SIDE, (y - radius) * _SIDE, (x + radius) * _SIDE, (y + radius) * _SIDE], 255
        )
    return large.resize((width, height), Image.Resampling.BOX)
