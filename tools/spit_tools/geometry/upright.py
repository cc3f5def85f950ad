"""240x320: the wide table, turned so that the left seat is along the bottom."""

from dataclasses import replace

from spit_tools.geometry import faces
from spit_tools.geometry.model import (
    TO_TOP,
    Geometry,
    Lesson,
    Marks,
    Place,
    Seat,
    Table,
    below_and_above,
    beneath,
    lines,
    mirrored,
    series,
    to_the_right,
    under,
)

_MARKS = Marks(
    piles=series(Place(6, 302, 24, 18), 5, across=48),
    action=Place(224, 302, 16, 18),
    next=Place(50, 302, 60, 18),
    play=Place(130, 302, 60, 18),
)
_SEAT = Seat(
    cards=series(Place(4, 250, 40, 44), 5, across=48),
    depths=series(Place(4, 296, 40, 5), 5, across=48),
    marks=_MARKS,
    name=Place(4, 197, 54, 16),
    status=Place(188, 191, 48, 24),
    computers_face=Place(50, 214, 32, 32),
    computers_name=Place(86, 220, 64, 16),
    computers_status=Place(152, 218, 48, 24),
)
_FACING_SEAT = replace(
    _SEAT,
    name=Place(4, 210, 54, 16),
    status=Place(188, 205, 48, 24),
    own_lines=lines(24, 231, 192, 1),
)

_PAIR = Table(
    _SEAT,
    series(Place(65, 112, 52, 60), 2, across=58),
    faces.LARGE,
    under,
    lines(24, 215, 192, 2),
    decks=mirrored(Place(4, 120, 56, 44), 240),
    thickness=beneath,
)
_THREE = replace(
    _PAIR,
    centres=series(Place(42, 110, 48, 55), 3, across=54),
    decks=mirrored(Place(4, 116, 34, 44), 240),
    thickness=None,
)
_FACING = Table(
    _FACING_SEAT,
    series(Place(76, 115, 34, 90), 2, across=48),
    faces.FOR_BOTH_ENDS,
    below_and_above,
    lines=(),
    decks=mirrored(Place(4, 138, 56, 44), 240, TO_TOP),
    thickness=to_the_right,
    facing=True,
)
_LEARNER = replace(_SEAT, name=None, status=Place(8, 32, 48, 24))
_LESSON = replace(_PAIR, seat=_LEARNER)

UPRIGHT = Geometry(
    width=240,
    height=320,
    upright=True,
    pair=_PAIR,
    in_line=_PAIR,
    three=_THREE,
    facing=_FACING,
    facing_three=replace(_FACING, centres=series(Place(63, 115, 34, 90), 3, across=40), thickness=None),
    lesson=Lesson(
        _LESSON,
        _LESSON,
        replace(_THREE, seat=_LEARNER),
        says=lines(24, 76, 192, 2),
        asks=lines(24, 213, 192, 2),
        progress=Place(60, 8, 120, 3),
    ),
    marks=_MARKS,
    battery_by_piles=Place(54, 0, 24, 18),
    battery_by_two_buttons=Place(210, 0, 24, 18),
    screens={
        "every": {
            "width": 228,
            "heading": 30,
            "rows": 64,
            "row_height": 24,
            "footer": 276,
            "footer_height": 24,
        },
        "title": {
            "logo": 30,
            "portraits": 32,
            "portrait_size": 32,
            "start": 96,
            "ready": 122,
            "alone": 150,
            "rows": 178,
        },
        "question": {"heading": 70, "warning": 104, "rows": 140},
        "pictured": {"heading": 40, "face": 80, "face_size": 64, "description": 106, "rows": 160},
        "new_medals": {
            "heading": 34,
            "face": 68,
            "face_size": 64,
            "description": 94,
            "others": 140,
            "rows": 174,
        },
        "players": {"row_height": 26, "rows": 64},
        "naming": {"heading": 30, "rows": 64},
        "medals": {"heading": 30, "shelf": 64, "lines": 156, "rows": 200},
        "ranks": {"heading": 46, "cards": 90, "card_height": 38, "lines": 182, "rows": 226},
        "opponents": {"face": 30, "face_size": 64, "description": 56, "floor": 144, "rows": 176},
        "even_up": {"reason": 60, "piles": 100, "level": 130, "rows": 154},
        "statistics": {"lines": 66, "rows": 200, "chart_height": 84, "caption": 178},
        "round_result": {
            "heading": 60,
            "news": 90,
            "picture": 136,
            "caption": 186,
            "face": 116,
            "stars": 186,
            "target": 210,
            "ready": 240,
        },
        "winner": {"heading": 44, "picture": 82, "picture_size": 64, "lines": 158, "ready": 240},
        "rivalry": {
            "heading": 26,
            "face": 52,
            "face_size": 64,
            "results": 138,
            "lines": 162,
            "caption": 179,
            "rows": 200,
        },
        "last_round": {"heading": 30, "names": 66, "figures": 89, "rows": 190},
        "self_test": {"arrow": 30, "colours": 80, "pitch": 28, "button_pitch": 36, "lines": 240},
    },
)
