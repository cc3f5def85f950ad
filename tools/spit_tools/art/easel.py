"""Cartoon drawing in a square of 100 by 100, done large so that it scales down with smooth edges."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from PIL import Image, ImageDraw

Point = tuple[float, float]

DARK = "#20161c"
WHITE = "#ffffff"
_TEAR = "#38b4ff"
_SCALE = 6


class Mood(Enum):
    KEEN = auto()
    BEATEN = auto()
    PLEASED = auto()


class Easel:
    def __init__(self, mood: Mood = Mood.KEEN) -> None:
        """Eyes and mouths follow the mood."""
        self.mood = mood
        self.image = Image.new("RGBA", (100 * _SCALE, 100 * _SCALE))
        self._draw = ImageDraw.Draw(self.image)

    def oval(self, colour: str, x: float, y: float, across: float, down: float = 0) -> None:
        down = down or across
        self._draw.ellipse([edge * _SCALE for edge in (x - across, y - down, x + across, y + down)], colour)

    def polygon(self, colour: str, points: Sequence[Point]) -> None:
        self._draw.polygon([(x * _SCALE, y * _SCALE) for x, y in points], colour)

    def stroke(self, colour: str, points: Sequence[Point], width: float = 3) -> None:
        self._draw.line([(x * _SCALE, y * _SCALE) for x, y in points], colour, round(width * _SCALE))
        for x, y in points:
            self.oval(colour, x, y, width / 2)

    def mirror(self) -> None:
        """Make the right half the left one's reflection."""
        half = self.image.crop((0, 0, 50 * _SCALE, 100 * _SCALE))
        self.image.paste(half.transpose(Image.Transpose.FLIP_LEFT_RIGHT), (50 * _SCALE, 0))

    def eye(self, x: float, y: float, radius: float, iris: str = WHITE) -> None:
        """A pleased one smiles. A beaten one droops, with a tear."""
        self.oval(iris, x, y, radius)
        if self.mood is Mood.PLEASED:
            self.stroke(DARK, arc(x, y + radius * 0.35, radius * 0.62, radius * 0.7, 190, 350), 4.5)
        elif self.mood is Mood.BEATEN:
            self.stroke(DARK, arc(x, y - radius * 0.15, radius * 0.62, radius * 0.5, 10, 170), 3.2)
            tear_x, tear_y = x - radius * 0.6, y + radius + 3
            self.oval(_TEAR, tear_x, tear_y, 4)
            self.polygon(
                _TEAR, [(tear_x - 3.6, tear_y - 1.5), (tear_x, tear_y - 9), (tear_x + 3.6, tear_y - 1.5)]
            )
        else:
            self.oval(DARK, x, y + radius * 0.08, radius * 0.62)
            self.oval(WHITE, x - radius * 0.2, y - radius * 0.2, radius * 0.22)

    def mouth(self, x: float, y: float, across: float) -> None:
        if self.mood is Mood.PLEASED:
            self.polygon(DARK, arc(x, y - across * 0.2, across * 1.15, across * 1.2, 0, 180))
            self.oval("#f2728a", x, y + across * 0.6, across * 0.55, across * 0.35)
        elif self.mood is Mood.BEATEN:
            self.oval(DARK, x, y + across * 0.3, 4.5, 5)
            self.oval("#f2728a", x, y + across * 0.3 + 2.2, 2.8, 2.2)
        else:
            self.stroke(DARK, arc(x, y - across * 0.3, across, across * 0.8, 25, 155))


def arc(x: float, y: float, across: float, down: float, start: int, end: int) -> list[Point]:
    """Degrees run clockwise from the right."""
    turns = [math.radians(start + (end - start) * index / 24) for index in range(25)]
    return [(x + across * math.cos(turn), y + down * math.sin(turn)) for turn in turns]


def star(x: float, y: float, points: int, outer: float, inner: float) -> list[Point]:
    turn = math.pi / points
    radii = (outer, inner) * points
    return [(x + r * math.sin(i * turn), y - r * math.cos(i * turn)) for i, r in enumerate(radii)]
