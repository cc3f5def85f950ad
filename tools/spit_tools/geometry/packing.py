"""Packs a geometry as the firmware's draw/geometry.py reads it, with both seats' places written out."""

import json
import struct
from functools import cache
from typing import Any

from spit.play.keys import ACTION, NEXT
from spit.rules.cards import LEFT, NOBODY, PILES, RIGHT
from spit_tools.boards.model import Board
from spit_tools.geometry import GEOMETRIES, faces
from spit_tools.geometry.faces import Face
from spit_tools.geometry.model import (
    TO_LEFT,
    TO_RIGHT,
    TO_TOP,
    UPRIGHT,
    Geometry,
    Marks,
    Place,
    Places,
    Table,
)

GEOMETRY_FILE = "spit/geometry.bin"

_SEATS = (LEFT, RIGHT)
_FACE_OF_TURN = {
    UPRIGHT: faces.SMALL,
    TO_LEFT: faces.SMALL_TO_LEFT,
    TO_RIGHT: faces.SMALL_TO_RIGHT,
    TO_TOP: faces.SMALL_TO_TOP,
}

Section = dict[str, Any]


def packed_geometry(board: Board) -> bytes:
    return _packed((board.display.width, board.display.height), two_buttons=not board.left.piles)


@cache
def _packed(glass: tuple[int, int], two_buttons: bool) -> bytes:
    return pack(GEOMETRIES[glass], two_buttons)


def pack(geometry: Geometry, two_buttons: bool = False) -> bytes:
    index, body = "", b""
    for name, section in Sections(geometry, two_buttons).by_name().items():
        content = _json(section)
        if content not in body:
            body += content
        index += f"\n{name} {body.index(content)} {len(content)}"
    return struct.pack("<H", len(index)) + index.encode() + body


def _json(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _shape(card: Place, face: Face) -> Section:
    return {
        "size": (card.width, card.height),
        "face_size": (face.width, face.height),
        "plan": face.plan(),
        "blank_rows": face.blank_rows,
        "tall_ranks": face.tall_ranks,
    }


def _ends_exchanged(table: Section) -> Section:
    cards, badges = table["cards"], table["badges"]
    return (
        table
        | {
            "cards": cards[PILES : 2 * PILES] + cards[:PILES] + cards[2 * PILES :][::-1],
            "badges": badges[::-1],
        }
        | {name: table[name][::-1] for name in ("seats", "thickness", "decks", "decks_lead_left")}
    )


def _around(card: Place, edges: Place) -> Place:
    return card._replace(width=edges.x + edges.width - card.x, height=edges.y + edges.height - card.y)


def _leads_left(deck: Place, centres: list[Place]) -> bool:
    """Whether the centre lies to the left of the deck, as the deck's reader sees it."""
    middle = _around(centres[0], centres[-1])
    across = 2 * (middle.x - deck.x) + middle.width - deck.width
    down = 2 * (middle.y - deck.y) + middle.height - deck.height
    return {UPRIGHT: across, TO_TOP: -across, TO_LEFT: down, TO_RIGHT: -down}[deck.turn] < 0


class Sections:
    def __init__(self, geometry: Geometry, two_buttons: bool) -> None:
        self._geometry = geometry
        self._two_buttons = two_buttons

    def by_name(self) -> dict[str, Section]:
        geometry, lesson = self._geometry, self._geometry.lesson
        tables = {
            name: getattr(geometry, name) for name in ("pair", "in_line", "three", "facing", "facing_three")
        }
        sections: dict[str, Section] = {name: self._table(table) for name, table in tables.items() if table}
        for learner in (LEFT,) if geometry.upright else _SEATS:
            sections[f"pair_{learner}"] = self._table(lesson.pair, learner)
            sections[f"in_line_{learner}"] = self._table(lesson.in_line, learner)
            sections[f"three_{learner}"] = self._table(lesson.three, learner)
            sections[f"lesson_{learner}"] = {
                "says": self._all(lesson.says, learner),
                "asks": self._all(lesson.asks, learner),
                "progress": self._place(lesson.progress, learner),
            }
        if geometry.upright:
            sections |= {f"{name}_turned": _ends_exchanged(sections[name]) for name in ("pair", "three")}
        if geometry.touch:
            plates = [self._place(geometry.touch.result_plate, seat, facing=True) for seat in _SEATS]
            sections["touch"] = vars(geometry.touch) | {"result_plates": plates}
        card = {"shape": _shape(geometry.pair.seat.cards[0], faces.SMALL), "pictures": faces.SMALL.pictures}
        return sections | geometry.screens | {"every": self._every_screen(), "card": card}

    def _every_screen(self) -> Section:
        geometry = self._geometry
        return geometry.screens["every"] | {
            "upright": geometry.upright,
            "can_face": geometry.facing is not None and not geometry.upright,
            "marks": [self._marks(geometry.marks, seat, facing=True) for seat in _SEATS],
            "battery": geometry.battery_by_two_buttons if self._two_buttons else geometry.battery_by_piles,
        }

    def _place(self, place: Place, seat: int, facing: bool = False) -> Place:
        geometry = self._geometry
        if seat == LEFT:
            return place
        if geometry.upright:
            return place._replace(
                y=geometry.height - place.y - place.height, turn=TO_TOP if facing else UPRIGHT
            )
        turn = TO_RIGHT if place.turn == TO_LEFT else place.turn
        return place._replace(x=geometry.width - place.x - place.width, turn=turn)

    def _all(self, places: Places, seat: int, facing: bool = False) -> list[Place]:
        return [self._place(place, seat, facing) for place in places]

    def _marks(self, marks: Marks, seat: int, facing: bool) -> list[Place | None]:
        """They go by key."""
        of_keys = {ACTION: marks.play, NEXT: marks.next}
        if self._geometry.touch:
            of_keys = {}
        elif not self._two_buttons:
            of_keys = dict(enumerate(marks.piles)) | {ACTION: marks.action}
        return [
            self._place(of_keys[key], seat, facing) if key in of_keys else None for key in range(NEXT + 1)
        ]

    def _table(self, table: Table, learner: int = NOBODY) -> Section:
        """With a learner, it has only what a lesson shows."""
        centres = list(table.centres)
        if learner == RIGHT:
            centres = sorted(self._all(table.centres, RIGHT))
        cards = [
            (place, _FACE_OF_TURN[place.turn]) if self._shows(seat, pile, learner) else None
            for seat in _SEATS
            for pile, place in enumerate(self._all(table.seat.cards, seat, table.facing))
        ] + [(place, table.centre_face) for place in centres]
        shapes = list({_json(_shape(*card)): _shape(*card) for card in cards if card}.values())
        own_lines = [(seat, self._all(table.seat.own_lines, seat, table.facing)) for seat in _SEATS]
        thickness = [table.thickness(card) for card in centres] if table.thickness else []
        piles = list(map(_around, centres, thickness)) or centres
        return {
            "pictures": table.centre_face.pictures,
            "shapes": shapes,
            "cards": [card and (card[0].x, card[0].y, shapes.index(_shape(*card))) for card in cards],
            "badges": [badge for pile in piles for badge in table.badges(pile)],
            "thickness": thickness,
            "decks": table.decks,
            "decks_lead_left": [_leads_left(deck, centres) for deck in table.decks],
            "seats": [self._seat(table, seat) if learner != 1 - seat else None for seat in _SEATS],
            "lines": [] if learner != NOBODY else [(NOBODY, table.lines)] if table.lines else own_lines,
        }

    def _shows(self, seat: int, pile: int, learner: int) -> bool:
        return learner != 1 - seat or (pile == PILES // 2 and self._geometry.lesson.shows_other_card)

    def _seat(self, table: Table, seat: int) -> Section:
        given = table.seat

        def placed(place: Place | None) -> Place | None:
            return place and self._place(place, seat, table.facing)

        return {
            "depths": self._all(given.depths, seat, table.facing),
            "marks": self._marks(given.marks, seat, table.facing),
            "person": {"name": placed(given.name), "status": placed(given.status)},
            "computer": {
                "name": placed(given.computers_name),
                "status": placed(given.computers_status),
                "face": placed(given.computers_face),
            },
        }
