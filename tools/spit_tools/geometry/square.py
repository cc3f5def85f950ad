"""240x240. Two centre cards side by side would leave no felt, so they lie one above the other."""

from dataclasses import replace

from spit_tools.geometry import faces
from spit_tools.geometry.model import (
    TO_LEFT,
    TO_RIGHT,
    Geometry,
    Lesson,
    Marks,
    Place,
    Seat,
    Table,
    bars_beside,
    beneath,
    beside,
    lines,
    mirrored,
    series,
    turned,
)
from spit_tools.geometry.wide import WIDE

_MARKS = Marks(
    piles=series(Place(0, 4, 17, 20, TO_LEFT), 5, down=48),
    action=Place(0, 219, 17, 20, TO_LEFT),
    next=Place(0, 48, 17, 62, TO_LEFT),
    play=Place(0, 130, 17, 62, TO_LEFT),
)
_SEAT = Seat(
    cards=series(Place(22, 2, 40, 44), 5, down=48),
    depths=series(Place(17, 4, 4, 40, TO_LEFT), 5, down=48),
    marks=_MARKS,
    name=Place(63, 5, 52, 16),
    status=Place(64, 21, 48, 24),
    computers_face=Place(64, 21, 24, 24),
    computers_name=Place(63, 5, 62, 16),
    computers_status=Place(89, 21, 36, 24),
)
_FACING_SEAT = replace(
    _SEAT,
    cards=turned(_SEAT.cards, TO_LEFT),
    name=Place(90, 6, 16, 56, TO_LEFT),
    status=Place(64, 10, 24, 48, TO_LEFT),
)

_PAIR = Table(
    _SEAT,
    series(Place(96, 49, 48, 55), 2, down=68),
    faces.LARGE,
    beside,
    lines(63, 185, 114, 3),
    decks=mirrored(Place(64, 95, 30, 42), 240),
    thickness=beneath,
)
_TWO_LINES = lines(63, 202, 114, 2)
_THREE = replace(
    _PAIR,
    centres=series(Place(96, 49, 48, 48), 3, down=51),
    lines=_TWO_LINES,
    decks=mirrored(Place(64, 84, 30, 29), 240),
    thickness=None,
)
_FACING = Table(
    _FACING_SEAT,
    series(Place(74, 68, 92, 34), 2, down=48),
    faces.FOR_BOTH_SIDES,
    bars_beside,
    _TWO_LINES,
    decks=mirrored(Place(74, 165, 42, 35, TO_LEFT), 240, TO_RIGHT),
    thickness=beneath,
    facing=True,
)
_FACING_THREE = replace(
    _FACING,
    centres=series(Place(74, 63, 92, 34), 3, down=36),
    decks=mirrored(Place(74, 171, 42, 30, TO_LEFT), 240, TO_RIGHT),
    thickness=None,
)
_LESSON = replace(_PAIR, seat=replace(_SEAT, name=None, status=Place(176, 156, 48, 24)))

SQUARE = Geometry(
    width=240,
    height=240,
    upright=False,
    pair=_PAIR,
    in_line=_PAIR,
    three=_THREE,
    facing=_FACING,
    facing_three=_FACING_THREE,
    lesson=Lesson(
        _LESSON,
        _LESSON,
        replace(
            _LESSON,
            centres=series(Place(94, 54, 52, 40), 3, down=43),
            centre_face=faces.SMALL,
            decks=(),
            thickness=None,
        ),
        says=lines(64, 15, 172, 2),
        asks=lines(64, 186, 172, 3),
        progress=Place(90, 5, 120, 3),
    ),
    marks=_MARKS,
    battery_by_piles=Place(223, 123, 17, 22, TO_LEFT),
    battery_by_two_buttons=Place(223, 110, 17, 20, TO_LEFT),
    screens=WIDE.screens
    | {
        "every": WIDE.screens["every"] | {"width": 200},
        "title": WIDE.screens["title"] | {"portrait_size": 24},
    },
)
