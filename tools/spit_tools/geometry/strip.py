"""240x135. A seat's five cards zigzag down two columns, and the table has one line for its messages."""

from dataclasses import replace
from functools import partial

from spit_tools.geometry import faces
from spit_tools.geometry.model import (
    LINE_HEIGHT,
    TO_LEFT,
    Geometry,
    Lesson,
    Marks,
    Place,
    Places,
    Seat,
    Table,
    bars_beside,
    lines,
    mirrored,
    series,
    to_the_right,
)


def _zigzag(x: int, inner_x: int) -> Places:
    outer = series(Place(x, 2, 40, 42), 3, down=45)
    inner = series(Place(inner_x, 27, 40, 42), 2, down=45)
    return outer[0], inner[0], outer[1], inner[1], outer[2]


_MARKS = Marks(
    piles=series(Place(0, 3, 18, 20, TO_LEFT), 5, down=22),
    action=Place(0, 115, 18, 20, TO_LEFT),
    next=Place(0, 0, 18, 57, TO_LEFT),
    play=Place(0, 58, 18, 57, TO_LEFT),
)
# The cards leave no room for the buttons' names.
_NOTCHES = Marks(
    piles=series(Place(0, 14, 3, 18), 5, down=22),
    action=Place(0, 123, 3, 12),
    next=Place(0, 18, 3, 24),
    play=Place(0, 78, 3, 24),
)
_SEAT = Seat(
    cards=_zigzag(4, 46),
    depths=(),
    marks=_NOTCHES,
    name=None,
    status=Place(46, 1, 44, 24),
    computers_face=Place(46, 1, 24, 24),
    computers_name=None,
    computers_status=Place(70, 1, 20, 24),
)
_PAIR = Table(
    _SEAT,
    series(Place(95, 0, 42, 46), 2, down=71),
    faces.LARGE,
    bars_beside,
    lines(47, 118, 146, 1),
    decks=mirrored(Place(90, 47, 29, 24), 240),
    thickness=partial(to_the_right, width=8),
)
_THREE = replace(
    _PAIR, centres=series(Place(96, 0, 48, 38), 3, down=39), centre_face=faces.SMALL, decks=(), thickness=None
)
_LESSON = replace(
    _PAIR,
    seat=replace(_SEAT, cards=_zigzag(19, 60), marks=_MARKS, status=Place(59, 1, 42, 24)),
    centres=series(Place(106, 9, 40, 55), 2, down=60),
    decks=(),
    thickness=None,
)

STRIP = Geometry(
    width=240,
    height=135,
    upright=False,
    pair=_PAIR,
    in_line=_PAIR,
    three=_THREE,
    facing=None,  # A centre card with a rank for each player is wider than the felt between the seats.
    facing_three=None,
    lesson=Lesson(
        _LESSON,
        _LESSON,
        replace(_LESSON, centres=series(Place(106, 2, 40, 38), 3, down=41), centre_face=faces.SMALL),
        says=lines(152, 3, 86, 4, LINE_HEIGHT),
        asks=lines(152, 69, 86, 4, LINE_HEIGHT),
        progress=Place(62, 129, 84, 3),
        shows_other_card=False,
    ),
    marks=_MARKS,
    battery_by_piles=Place(222, 24, 18, 22, TO_LEFT),
    battery_by_two_buttons=Place(222, 115, 18, 20, TO_LEFT),
    screens={
        "every": {
            "width": 200,
            "heading": 2,
            "rows": 25,
            "row_height": 18,
            "footer": 115,
            "footer_height": 20,
        },
        "title": {
            "logo": None,
            "portraits": 2,
            "portrait_size": 24,
            "start": 28,
            "ready": 48,
            "alone": None,
            "rows": 75,
        },
        "question": {"heading": 2, "warning": 26, "rows": 43},
        "pictured": {"heading": None, "face": 3, "face_size": 32, "description": 38, "rows": 59},
        "new_medals": {
            "heading": None,
            "face": 3,
            "face_size": 32,
            "description": 38,
            "others": None,
            "rows": 59,
        },
        "players": {"row_height": 26, "rows": 30},
        "naming": {"heading": 1, "rows": 25},
        "medals": {"heading": None, "shelf": 3, "lines": 62, "rows": 97},
        "ranks": {"heading": None, "cards": 3, "card_height": 27, "lines": 63, "rows": 97},
        "opponents": {"face": 3, "face_size": 32, "description": 38, "floor": None, "rows": 59},
        "even_up": {"reason": 27, "piles": None, "level": 61, "rows": 79},
        "statistics": {"lines": 28, "rows": 97, "chart_height": 48, "caption": None},
        "round_result": {
            "heading": 2,
            "news": 27,
            "picture": 46,
            "caption": None,
            "face": None,
            "stars": 71,
            "target": 52,
            "ready": 91,
        },
        "winner": {"heading": 2, "picture": 26, "picture_size": 32, "lines": 59, "ready": 92},
        "rivalry": {
            "heading": None,
            "face": 3,
            "face_size": 32,
            "results": 56,
            "lines": 78,
            "caption": None,
            "rows": 97,
        },
        "last_round": {"heading": None, "names": None, "figures": 9, "rows": 97},
        "self_test": {"arrow": None, "colours": 20, "pitch": 19, "button_pitch": 19, "lines": 117},
    },
)
