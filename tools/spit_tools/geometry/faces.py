"""The middles of cards: which pictures of art.bin make up each kind of face, and where they go in it.

art.bin has three sets of pictures, and the firmware holds one at a time. A set is runs of pictures of one
size: 13 ranks and then a part of a back, or 4 suits and then a part of a back.
"""

from dataclasses import dataclass

_PIXELS_A_BYTE = 4
_GROUP_PIXELS = 12  # The firmware's draw/face.py writes this many at a time.

# The sets, by their places in art.bin.
SIDE_BY_SIDE = 2
FACING_SIDEWAYS = 5
FACING_UPRIGHT = 6


@dataclass(frozen=True)
class Run:
    is_suits: bool
    width: int
    height: int
    start: int = 0  # in bytes, from the start of its set

    @property
    def picture_bytes(self) -> int:
        return self.width * self.height // _PIXELS_A_BYTE

    @property
    def end(self) -> int:
        return self.start + self.picture_bytes * (5 if self.is_suits else 14)


RANKS = Run(False, 24, 36)
SUITS = Run(True, 12, 36, RANKS.end)
LARGE_RANKS = Run(False, 24, 44, SUITS.end)
LARGE_SUITS = Run(True, 12, 44, LARGE_RANKS.end)
TURNED_RANKS = Run(False, 36, 24)
TURNED_SUITS = Run(True, 36, 12, TURNED_RANKS.end)
SUITS_BETWEEN_SIDES = Run(True, 12, 24, TURNED_SUITS.end)
SUITS_BETWEEN_ENDS = Run(True, 24, 12, SUITS.end)


@dataclass(frozen=True)
class Part:
    run: Run
    x: int = 0
    y: int = 0
    backward: bool = False  # It is turned half round.


@dataclass(frozen=True)
class Face:
    width: int
    height: int
    parts: tuple[Part, ...]
    pictures: int = SIDE_BY_SIDE  # the set that a table with this face needs
    # All but the `tall_ranks` leave this many rows blank at the top and at the bottom.
    blank_rows: int = 0
    tall_ranks: str = ""

    def plan(self) -> list[int]:
        """It is what the firmware's draw/face.py follows."""
        numbers = [number for part in self.parts for number in self._numbers(part)]
        return [self.width // 2, 3 + len(numbers), 0, *numbers]

    def _numbers(self, part: Part) -> list[int]:
        run = part.run
        x, y = part.x, part.y
        if part.backward:
            x, y = x + run.width - _GROUP_PIXELS, y + run.height - 1
        first_pair = (y * self.width + x) // 2
        row_bytes = run.width // _PIXELS_A_BYTE
        return [int(run.is_suits), run.start, run.picture_bytes, first_pair, row_bytes, int(part.backward)]


SMALL = Face(36, 36, (Part(RANKS), Part(SUITS, x=24)))
SMALL_TO_LEFT = Face(36, 36, (Part(TURNED_RANKS), Part(TURNED_SUITS, y=24)))
SMALL_TO_RIGHT = Face(36, 36, (Part(TURNED_RANKS, y=12, backward=True), Part(TURNED_SUITS, backward=True)))
SMALL_TO_TOP = Face(36, 36, (Part(RANKS, x=12, backward=True), Part(SUITS, backward=True)))
LARGE = Face(36, 44, (Part(LARGE_RANKS), Part(LARGE_SUITS, x=24)))
# These two have a rank for each player.
FOR_BOTH_SIDES = Face(
    84,
    24,
    (Part(TURNED_RANKS), Part(SUITS_BETWEEN_SIDES, x=36), Part(TURNED_RANKS, x=48, backward=True)),
    FACING_SIDEWAYS,
    blank_rows=2,
    tall_ranks="AT",
)
FOR_BOTH_ENDS = Face(
    24,
    84,
    (Part(RANKS, backward=True), Part(SUITS_BETWEEN_ENDS, y=36), Part(RANKS, y=48)),
    FACING_UPRIGHT,
    blank_rows=4,
    tall_ranks="69Q",
)
