"""320x240."""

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
    beneath,
    beside,
    lines,
    mirrored,
    series,
    turned,
    under,
)

_MARKS = Marks(
    piles=series(Place(0, 4, 18, 20, TO_LEFT), 5, down=48),
    action=Place(0, 219, 18, 20, TO_LEFT),
    next=Place(0, 50, 18, 60, TO_LEFT),
    play=Place(0, 130, 18, 60, TO_LEFT),
)
_SEAT = Seat(
    cards=series(Place(26, 2, 40, 44), 5, down=48),
    depths=series(Place(19, 4, 5, 40, TO_LEFT), 5, down=48),
    marks=_MARKS,
    name=Place(70, 6, 56, 16),
    status=Place(74, 23, 48, 24),
    computers_face=Place(70, 8, 32, 32),
    computers_name=Place(104, 6, 64, 16),
    computers_status=Place(112, 23, 48, 24),
)
_FACING_SEAT = replace(
    _SEAT,
    cards=turned(_SEAT.cards, TO_LEFT),
    name=Place(96, 6, 16, 56, TO_LEFT),
    status=Place(70, 10, 24, 48, TO_LEFT),
)
_LEARNER = replace(_SEAT, name=None, status=Place(67, 176, 44, 24))

_PAIR = Table(
    _SEAT,
    series(Place(105, 100, 52, 60), 2, across=58),
    faces.LARGE,
    under,
    lines(68, 202, 184, 2),
    decks=mirrored(Place(84, 52, 62, 44), 320),
    thickness=beneath,
)
_THREE = replace(_PAIR, centres=series(Place(78, 100, 52, 60), 3, across=56), thickness=None)
_IN_LINE = replace(
    _PAIR,
    centres=series(Place(134, 51, 52, 58), 2, down=72),
    badges=beside,
    decks=mirrored(Place(78, 100, 52, 44), 320),
)
_FACING = Table(
    _FACING_SEAT,
    series(Place(114, 66, 92, 34), 2, down=48),
    faces.FOR_BOTH_SIDES,
    beside,
    _PAIR.lines,
    decks=mirrored(Place(114, 165, 44, 36, TO_LEFT), 320, TO_RIGHT),
    thickness=beneath,
    facing=True,
)

WIDE = Geometry(
    width=320,
    height=240,
    upright=False,
    pair=_PAIR,
    in_line=_IN_LINE,
    three=_THREE,
    facing=_FACING,
    facing_three=replace(_FACING, centres=series(Place(114, 56, 92, 34), 3, down=36), thickness=None),
    lesson=Lesson(
        replace(_PAIR, seat=_LEARNER),
        replace(_IN_LINE, seat=_LEARNER),
        replace(_THREE, seat=replace(_LEARNER, status=Place(254, 152, 44, 24))),
        says=lines(68, 14, 184, 2),
        asks=lines(68, 202, 184, 2),
        progress=Place(100, 5, 120, 3),
    ),
    marks=_MARKS,
    battery_by_piles=Place(302, 123, 18, 22, TO_LEFT),
    battery_by_two_buttons=Place(302, 110, 18, 20, TO_LEFT),
    screens={
        "every": {
            "width": 272,
            "heading": 6,
            "rows": 35,
            "row_height": 20,
            "footer": 216,
            "footer_height": 24,
        },
        "title": {
            "logo": 4,
            "portraits": 4,
            "portrait_size": 32,
            "start": 61,
            "ready": 83,
            "alone": 108,
            "rows": 135,
        },
        "question": {"heading": 40, "warning": 74, "rows": 110},
        "pictured": {"heading": 6, "face": 40, "face_size": 64, "description": 66, "rows": 114},
        "new_medals": {
            "heading": 6,
            "face": 35,
            "face_size": 64,
            "description": 61,
            "others": 103,
            "rows": 133,
        },
        "players": {"row_height": 26, "rows": 33},
        "naming": {"heading": 6, "rows": 36},
        "medals": {"heading": 6, "shelf": 33, "lines": 119, "rows": 154},
        "ranks": {"heading": 10, "cards": 46, "card_height": 38, "lines": 133, "rows": 173},
        "opponents": {"face": 6, "face_size": 64, "description": 31, "floor": 108, "rows": 136},
        "even_up": {"reason": 32, "piles": 69, "level": 97, "rows": 116},
        "statistics": {"lines": 36, "rows": 156, "chart_height": 74, "caption": 136},
        "round_result": {
            "heading": 14,
            "news": 43,
            "picture": 86,
            "caption": 136,
            "face": 66,
            "stars": 136,
            "target": 160,
            "ready": 186,
        },
        "winner": {"heading": 10, "picture": 42, "picture_size": 64, "lines": 112, "ready": 188},
        "rivalry": {
            "heading": 6,
            "face": 26,
            "face_size": 64,
            "results": 111,
            "lines": 134,
            "caption": None,
            "rows": 154,
        },
        "last_round": {"heading": 6, "names": 35, "figures": 57, "rows": 148},
        "self_test": {"arrow": 5, "colours": 50, "pitch": 24, "button_pitch": 27, "lines": 171},
    },
)
