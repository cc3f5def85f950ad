"""240x240. Two centre cards side by side would leave no felt, so they lie one above the other."""

from dataclasses import replace

from spit_tools.geometry import faces
from spit_tools.geometry.model import (
    TO_LEFT,
    Geometry,
    Lesson,
    Marks,
    Place,
    Seat,
    Table,
    bars_beside,
    beside,
    lines,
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
    cards=series(Place(20, 2, 40, 44), 5, down=48),
    depths=series(Place(17, 4, 2, 40, TO_LEFT), 5, down=48),
    marks=_MARKS,
    name=Place(61, 5, 54, 16),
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

_PAIR = Table(_SEAT, series(Place(94, 55, 52, 60), 2, down=64), faces.LARGE, beside, lines(63, 185, 114, 3))
_TWO_LINES = lines(63, 202, 114, 2)
_FACING = Table(
    _FACING_SEAT,
    series(Place(74, 83, 92, 34), 2, down=40),
    faces.FOR_BOTH_SIDES,
    bars_beside,
    _PAIR.lines,
    facing=True,
)
_LESSON = replace(_PAIR, seat=replace(_SEAT, name=None, status=Place(176, 152, 48, 24)))

SQUARE = Geometry(
    width=240,
    height=240,
    upright=False,
    pair=_PAIR,
    in_line=_PAIR,
    three=replace(_PAIR, centres=series(Place(94, 49, 52, 48), 3, down=51), lines=_TWO_LINES),
    facing=_FACING,
    facing_three=replace(_FACING, centres=series(Place(74, 72, 92, 34), 3, down=40), lines=_TWO_LINES),
    lesson=Lesson(
        _LESSON,
        _LESSON,
        replace(_LESSON, centres=series(Place(94, 54, 52, 40), 3, down=43), centre_face=faces.SMALL),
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
