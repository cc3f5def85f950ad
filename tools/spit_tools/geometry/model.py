"""The records that a geometry is made of.

Whatever belongs to a seat is given for the left one, and the right one's is its mirror image.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from spit_tools.geometry.faces import Face

# The turns of the firmware's draw/kernels.py.
UPRIGHT = 0
TO_LEFT = 1
TO_RIGHT = 2
TO_TOP = 3

LINE_HEIGHT = 16


class Place(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    turn: int = UPRIGHT  # toward whoever reads it


Places = tuple[Place, ...]


def series(first: Place, count: int, across: int = 0, down: int = 0) -> Places:
    return tuple(first._replace(x=first.x + across * n, y=first.y + down * n) for n in range(count))


def lines(x: int, y: int, width: int, count: int, pitch: int = LINE_HEIGHT + 1) -> Places:
    return series(Place(x, y, width, LINE_HEIGHT), count, down=pitch)


def turned(places: Places, turn: int) -> Places:
    return tuple(place._replace(turn=turn) for place in places)


def mirrored(place: Place, glass_width: int, turn: int = UPRIGHT) -> Places:
    """Returns the place, and its twin as far from the other side of the glass."""
    return place, place._replace(x=glass_width - place.x - place.width, turn=turn)


# The edges of the cards under a centre card show at one of its sides. These give their place.


def beneath(card: Place, gap: int = 0) -> Place:
    return Place(card.x, card.y + card.height + gap, card.width, 12)


def to_the_right(card: Place, gap: int = 0, width: int = 12) -> Place:
    return Place(card.x + card.width + gap, card.y, width, card.height, TO_RIGHT)


# A centre pile has a badge for each seat, which says who played its card. These give a pile's two.


def beside(card: Place) -> Places:
    return series(Place(card.x - 24, card.y + card.height // 2 - 10, 18, 20), 2, across=card.width + 30)


def under(card: Place) -> Places:
    return series(Place(card.x + card.width // 2 - 19, card.y + card.height + 5, 18, 20), 2, across=20)


def bars_beside(card: Place) -> Places:
    """They are for where no sign fits."""
    return series(Place(card.x - 5, card.y + 4, 3, card.height - 8), 2, across=card.width + 7)


def below_and_above(card: Place) -> Places:
    x = card.x + card.width // 2 - 9
    return Place(x, card.y + card.height + 5, 18, 20), Place(x, card.y - 25, 18, 20, TO_TOP)


@dataclass(frozen=True)
class Marks:
    """The room for each button's mark, at its edge of the glass. A mark takes what its name needs."""

    piles: Places
    action: Place
    next: Place  # These two are for a board with two buttons each.
    play: Place


@dataclass(frozen=True)
class Seat:
    cards: Places
    depths: Places  # They have a pip for each card under the top one. A small glass has none.
    marks: Marks
    name: Place | None
    status: Place  # It has the count of cards, or a word such as "Miss".
    # The computer has these in place of the last two. With no place for its name, that is in the lines.
    computers_face: Place
    computers_name: Place | None
    computers_status: Place
    own_lines: Places = ()  # With these, each player has messages of their own.


@dataclass(frozen=True)
class Table:
    seat: Seat
    centres: Places
    centre_face: Face
    badges: Callable[[Place], Places]
    lines: Places  # They hold help, and a lost race.
    decks: Places  # by seat. With no room for them, the count before a spit is in the statuses.
    thickness: Callable[[Place], Place] | None  # Three piles need none, because nobody picks them up.
    facing: bool = False  # The other seat's things are turned toward the other end.


@dataclass(frozen=True)
class Lesson:
    """The learner is at the left."""

    pair: Table
    in_line: Table
    three: Table
    says: Places
    asks: Places
    progress: Place
    shows_other_card: bool = True


@dataclass(frozen=True)
class Touch:
    """What only a touch screen has."""

    rows_x: int
    rows_end: int
    result_plate: Place
    more_on_a_result: Place


@dataclass(frozen=True)
class Geometry:
    width: int
    height: int
    upright: bool  # Then the left seat is along the bottom, and the right along the top.
    pair: Table
    in_line: Table  # It is for one press, whose two buttons are in line with the two centre piles.
    three: Table
    facing: Table | None
    facing_three: Table | None
    lesson: Lesson
    marks: Marks  # These are for the screens around the table.
    battery_by_piles: Place
    battery_by_two_buttons: Place
    # These go by screen and then by name. A number is a y unless its name says otherwise, and a screen leaves
    # out whatever is None.
    screens: dict[str, dict[str, int | None]]
    touch: Touch | None = None  # With it, no button has a mark.
