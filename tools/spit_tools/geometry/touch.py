"""The page's two glasses for a touch screen. They have a phone's shape, and room for fingers.

Their menus are the same 240 pixels wide. The rows lie under that part when upright, and beside it otherwise.
"""

from dataclasses import replace
from functools import partial

from spit_tools.geometry import faces
from spit_tools.geometry.model import (
    TO_LEFT,
    TO_RIGHT,
    TO_TOP,
    Lesson,
    Place,
    Table,
    Touch,
    below_and_above,
    beneath,
    beside,
    lines,
    mirrored,
    series,
    to_the_right,
    turned,
    under,
)
from spit_tools.geometry.upright import UPRIGHT
from spit_tools.geometry.wide import WIDE

_RIM = 2  # A centre card can have a rim this wide along its sides.

_BOTTOM = replace(
    UPRIGHT.pair.seat,
    cards=series(Place(4, 342, 40, 44), 5, across=48),
    depths=series(Place(4, 389, 40, 5), 5, across=48),
    name=Place(4, 274, 54, 16),
    status=Place(188, 268, 48, 24),
    computers_face=Place(50, 296, 32, 32),
    computers_name=Place(86, 302, 64, 16),
    computers_status=Place(152, 300, 48, 24),
)
_BOTTOM_FACING = replace(
    _BOTTOM,
    own_lines=lines(24, 298, 192, 2),
)
_ALONE = Table(
    _BOTTOM,
    series(Place(55, 164, 52, 60), 2, across=70),
    faces.LARGE,
    under,
    lines(24, 298, 192, 2),
    decks=mirrored(Place(2, 172, 45, 44), 240),
    thickness=partial(to_the_right, gap=_RIM),
)
_ALONE_THREE = replace(
    _ALONE,
    centres=series(Place(36, 164, 52, 60), 3, across=58),
    decks=mirrored(Place(2, 172, 30, 44), 240),
    thickness=None,
)
_FACING_ENDS = Table(
    _BOTTOM_FACING,
    series(Place(72, 155, 34, 90), 2, across=54),
    faces.FOR_BOTH_ENDS,
    below_and_above,
    lines=(),
    decks=mirrored(Place(4, 178, 46, 44), 240, TO_TOP),
    thickness=_ALONE.thickness,
    facing=True,
)
_BOTTOM_LEARNER = replace(_BOTTOM, name=None, status=Place(8, 252, 48, 24))

TOUCH_UPRIGHT = replace(
    UPRIGHT,
    height=400,
    pair=_ALONE,
    in_line=_ALONE,
    three=_ALONE_THREE,
    facing=_FACING_ENDS,
    facing_three=replace(_FACING_ENDS, centres=series(Place(55, 155, 34, 90), 3, across=48), thickness=None),
    lesson=Lesson(
        replace(_ALONE, seat=_BOTTOM_LEARNER),
        replace(_ALONE, seat=_BOTTOM_LEARNER),
        replace(_ALONE_THREE, seat=_BOTTOM_LEARNER),
        says=lines(24, 100, 192, 2),
        asks=lines(24, 284, 192, 2),
        progress=Place(60, 4, 120, 3),
    ),
    touch=Touch(
        rows_x=6, rows_end=356, result_plate=Place(6, 352, 228, 48), more_on_a_result=Place(70, 298, 100, 44)
    ),
    screens={
        "every": {
            "width": 228,
            "heading": 12,
            "rows": 48,
            "row_height": 44,
            "footer": 356,
            "footer_height": 44,
        },
        "title": {
            "logo": 12,
            "portraits": 14,
            "portrait_size": 32,
            "start": 80,
            "ready": 124,
            "alone": 176,
            "rows": 220,
            "rows_end": 400,
        },
        "question": {"heading": 70, "warning": 104, "rows": 150},
        "pictured": {"heading": 30, "face": 76, "face_size": 64, "description": 102, "rows": 168},
        "new_medals": {
            "heading": 12,
            "face": 52,
            "face_size": 64,
            "description": 78,
            "others": 130,
            "rows": 172,
        },
        "players": {"rows": 48},
        "naming": {"heading": 12, "rows": 48},
        "medals": {"heading": 24, "shelf": 76, "lines": 170, "rows": 240},
        "ranks": {"heading": 46, "cards": 96, "card_height": 38, "lines": 192, "rows": 256},
        "opponents": {"face": 6, "face_size": 64, "description": 32, "floor": 124, "rows": 176},
        "even_up": {"reason": 48, "piles": 94, "level": 130, "rows": 168},
        "statistics": {"lines": 50, "rows": 212, "chart_height": 100, "caption": 180},
        "round_result": {
            "heading": 76,
            "news": 106,
            "picture": 162,
            "caption": 212,
            "face": 142,
            "stars": 214,
            "target": 240,
            "ready": 298,
        },
        "winner": {"heading": 70, "picture": 108, "picture_size": 64, "lines": 190, "ready": 290},
        "rivalry": {
            "heading": 20,
            "face": 52,
            "face_size": 64,
            "results": 142,
            "lines": 168,
            "caption": 186,
            "rows": 212,
        },
        "last_round": {"heading": 24, "names": 66, "figures": 92, "rows": 204},
    },
)

_END = replace(
    WIDE.pair.seat,
    name=Place(90, 6, 56, 16),
    status=Place(94, 23, 48, 24),
    computers_face=Place(90, 8, 32, 32),
    computers_name=Place(124, 6, 64, 16),
    computers_status=Place(132, 23, 48, 24),
)
_END_FACING = replace(
    _END,
    cards=turned(_END.cards, TO_LEFT),
    name=Place(116, 6, 16, 56, TO_LEFT),
    status=Place(90, 10, 24, 48, TO_LEFT),
    computers_name=Place(72, 44, 56, 16),
    computers_status=Place(76, 62, 48, 24),
    own_lines=series(Place(151, 24, 16, 192, TO_LEFT), 2, across=-17),
)
# The centre cards lie one above the other, so that each player has a side of every one.
_PAIR = Table(
    _END,
    series(Place(214, 46, 52, 60), 2, down=78),
    faces.LARGE,
    beside,
    lines(148, 202, 184, 2),
    decks=mirrored(Place(142, 100, 62, 44), 480),
    thickness=partial(beneath, gap=_RIM),
)
_THREE = replace(
    _PAIR,
    centres=series(Place(214, 6, 52, 60), 3, down=64),
    decks=mirrored(Place(124, 82, 62, 44), 480),
    thickness=None,
)
_FACING_SIDES = Table(
    _END_FACING,
    series(Place(194, 76, 92, 34), 2, down=54),
    faces.FOR_BOTH_SIDES,
    beside,
    lines=(),
    decks=mirrored(Place(194, 8, 44, 56, TO_LEFT), 480, TO_RIGHT),
    thickness=_PAIR.thickness,
    facing=True,
)
_LEARNER = replace(_END, name=None, status=Place(90, 56, 48, 24))

TOUCH_WIDE = replace(
    WIDE,
    width=480,
    pair=_PAIR,
    in_line=_PAIR,
    three=_THREE,
    facing=_FACING_SIDES,
    facing_three=replace(_FACING_SIDES, centres=series(Place(194, 70, 92, 34), 3, down=48), thickness=None),
    lesson=Lesson(
        replace(_PAIR, seat=_LEARNER),
        replace(_PAIR, seat=_LEARNER),
        replace(_THREE, seat=_LEARNER),
        says=lines(284, 22, 192, 2),
        asks=lines(148, 202, 184, 2),
        progress=Place(320, 8, 120, 3),
    ),
    touch=Touch(
        rows_x=246,
        rows_end=240,
        # No row of a menu that follows a result lies here, where a second tap would pick it.
        result_plate=Place(6, 192, 180, 48),
        more_on_a_result=Place(190, 192, 100, 48),
    ),
    screens={
        "every": {
            "width": 228,
            "heading": 80,
            "rows": 0,
            "row_height": 48,
            "footer": 192,
            "footer_height": 48,
        },
        "title": {
            "logo": 40,
            "portraits": 42,
            "portrait_size": 32,
            "start": 144,
            "ready": 192,
            "alone": 0,
            "rows": 48,
            "rows_end": 240,
        },
        "question": {"heading": 50, "warning": 84, "rows": 24},
        "pictured": {"heading": 40, "face": 86, "face_size": 64, "description": 112, "rows": 24},
        "new_medals": {
            "heading": 30,
            "face": 72,
            "face_size": 64,
            "description": 98,
            "others": 150,
            "rows": 0,
        },
        "players": {"rows": 0},
        "naming": {"heading": 80, "rows": 0},
        "medals": {"heading": 14, "shelf": 50, "lines": 142, "rows": 48},
        "ranks": {"heading": 20, "cards": 58, "card_height": 38, "lines": 152, "rows": 72},
        "opponents": {"face": 12, "face_size": 64, "description": 38, "floor": 136, "rows": 0},
        "even_up": {"heading": 20, "reason": 58, "piles": 106, "level": 144, "rows": 24},
        "statistics": {
            "heading": 6,
            "lines": 38,
            "page_end": 190,
            "rows": 48,
            "chart_height": 100,
            "caption": 166,
        },
        "round_result": WIDE.screens["round_result"],
        "winner": WIDE.screens["winner"],
        "rivalry": {
            "heading": 14,
            "face": 38,
            "face_size": 64,
            "results": 126,
            "lines": 152,
            "caption": 170,
            "rows": 48,
        },
        "last_round": {"heading": 30, "names": 72, "figures": 98, "rows": 48},
    },
)
