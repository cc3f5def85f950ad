"""The geometries' own geometry, as a Pico reads it."""

from itertools import combinations

import pytest

from spit.rules.cards import CENTRE, NOBODY
from spit_tools.geometry import GEOMETRIES, faces
from spit_tools.geometry.model import TO_LEFT, TO_RIGHT
from spit_tools.geometry.packing import Sections, packed_geometry
from spit_tools.geometry.touch import TOUCH_UPRIGHT, TOUCH_WIDE
from support.card_reader import piece
from support.glasses import EVERY_GLASS
from support.simulated_handheld import Handheld

TABLES = {
    f"{geometry.width}x{geometry.height} {name}{', two buttons' * two_buttons}": (geometry, name, section)
    for geometry in (*GEOMETRIES.values(), TOUCH_UPRIGHT, TOUCH_WIDE)
    for two_buttons in (False, True)
    for name, section in Sections(geometry, two_buttons).by_name().items()
    if "shapes" in section
}
every_table = pytest.mark.parametrize(("geometry", "name", "table"), TABLES.values(), ids=TABLES)


def cards(table):
    return [card and (card[0], card[1], *table["shapes"][card[2]]["size"]) for card in table["cards"]]


def others(table, computer):
    found = [*table["badges"], *table["thickness"], *table["decks"]]
    found += [line for _, lines in table["lines"] for line in lines]
    for number, seat in enumerate(table["seats"]):
        if seat:
            found += [*seat["depths"], *seat["computer" if number == computer else "person"].values()]
            found += [] if number == computer else seat["marks"]
    return [place for place in found if place]


def gap(first, second):
    """It is negative if they overlap."""
    return max(
        max(first[axis] - second[axis] - second[axis + 2], second[axis] - first[axis] - first[axis + 2])
        for axis in (0, 1)
    )


def computers_seats(geometry, name):
    """An upright table faces the top only for two people. A lesson has no computer."""
    if name[-1].isdigit():
        return [NOBODY]
    if geometry.upright:
        return [NOBODY] if name.startswith("facing") else [0] if name.endswith("turned") else [1]
    return [NOBODY, 0, 1]


@every_table
def test_nothing_overlaps_or_leaves_the_glass(geometry, name, table):
    for computer in computers_seats(geometry, name):
        places = [place for place in cards(table) if place] + others(table, computer)
        assert [pair for pair in combinations(places, 2) if gap(*pair) < 0] == []
        assert all(
            0 <= x <= geometry.width - w and 0 <= y <= geometry.height - h for x, y, w, h, *_ in places
        )


@every_table
def test_the_centre_cards_are_larger_with_felt_round_them_and_nothing_between(geometry, name, table):
    centres, piles = cards(table)[CENTRE:], [card for card in cards(table)[:CENTRE] if card]
    cramped = name.startswith("three") and geometry.width == 240 and not geometry.upright
    on_the_strip = geometry.height == 135  # Its decks lie between the centre cards, and take some height.
    larger = 1.09 if on_the_strip else 1.25
    assert cramped or min(max(each[2:]) for each in centres) >= larger * max(max(each[2:]) for each in piles)
    assert min(gap(centre, pile) for centre in centres for pile in piles) >= 6
    left, top = (min(centre[axis] for centre in centres) for axis in (0, 1))
    right, bottom = (max(centre[axis] + centre[axis + 2] for centre in centres) for axis in (0, 1))
    assert len({centre[0] for centre in centres}) == 1 or len({centre[1] for centre in centres}) == 1
    for computer in computers_seats(geometry, name):
        allowed = [*table["thickness"], *(table["decks"] if on_the_strip else ())]
        apart = [place for place in others(table, computer) if place not in allowed]
        assert min(gap((left, top, right - left, bottom - top), place) for place in apart) > 0


@every_table
def test_the_decks_lie_by_the_centre_and_hold_a_card(geometry, name, table):
    for deck in table["decks"]:
        assert min(gap(deck, centre) for centre in cards(table)[CENTRE:]) <= 30
        width, height = deck[2:4][:: -1 if deck.turn in (TO_LEFT, TO_RIGHT) else 1]
        assert width >= 28 and height >= 24
    if not name[-1].isdigit():
        assert len(table["decks"]) == (0 if geometry.height == 135 and "three" in name else 2)
        assert len(table["thickness"]) == (0 if "three" in name else 2)


def test_the_sets_of_faces_are_as_long_as_the_geometries_believe():
    ends = {
        faces.SIDE_BY_SIDE: faces.LARGE_SUITS.end,
        faces.FACING_SIDEWAYS: faces.SUITS_BETWEEN_SIDES.end,
        faces.FACING_UPRIGHT: faces.SUITS_BETWEEN_ENDS.end,
    }
    assert {number: len(piece(number)) for number in ends} == ends
    art = Handheld().sandbox.load("spit.draw.art")
    assert max(ends.values()) == art.FACES_BYTES
    assert len(piece(art.LOGO)) <= art.FACES_BYTES


@pytest.mark.parametrize("board", EVERY_GLASS.values(), ids=EVERY_GLASS)
def test_no_section_is_too_long_to_read_in_a_small_heap(board):
    packed = packed_geometry(board)
    index = packed[2 : 2 + int.from_bytes(packed[:2], "little")]
    assert max(map(int, index.split()[2::3])) < 1600


def test_every_glass_has_a_place_or_none_for_everything():
    names = [
        {screen: set(places) for screen, places in geometry.screens.items()}
        for geometry in GEOMETRIES.values()
    ]
    assert all(each == names[0] for each in names)
