"""The decks, the count that they carry, and the centre piles' thickness, as read from the panel."""

from collections import Counter
from itertools import pairwise

import pytest

from spit.rules.cards import CENTRE, DRAW, LEFT, RESERVE, RIGHT
from support.card_reader import read_card
from support.glasses import EVERY_GLASS
from support.simulated_handheld import MS, Handheld
from support.table_scenes import RACE, STUCK

every_glass = pytest.mark.parametrize("board", EVERY_GLASS.values(), ids=EVERY_GLASS)


def picture_of(handheld, places, index):
    handheld.finish_drawing()
    (left, right), (top, bottom) = [
        (int.from_bytes(span[:2]), int.from_bytes(span[2:]) + 1) for span in places.box(index).window
    ]
    x, y = handheld.context.canvas.display.window(0, 0, 1, 1)
    x, y = int.from_bytes(x[:2]), int.from_bytes(y[:2])
    return handheld.image().convert("RGB").crop((left - x, top - y, right - x, bottom - y))


def edges_in(picture):
    """Counts the pixels that are white or grey."""
    colours = Counter(zip(*[iter(picture.tobytes())] * 3, strict=True))
    return sum(
        count for colour, count in colours.items() if min(colour) > 150 and max(colour) - min(colour) < 20
    )


def with_size(handheld, stack, size):
    handheld.table.size[stack] = size
    handheld.screen.view.check(handheld.round.clock.now_ms, True)
    return handheld


@every_glass
def test_each_beat_shows_on_both_decks_and_leaves_the_counts_and_the_centre_alone(board):
    handheld = Handheld(board, rounds_helped=3).start_from(STUCK)
    table_map = handheld.screen.table_map
    decks, statuses = set(), set()
    for beat in (1, 2, 3):
        assert handheld.round.phases.countdown.count == beat
        decks |= {(seat, picture_of(handheld, table_map.decks, seat).tobytes()) for seat in (LEFT, RIGHT)}
        statuses.add(picture_of(handheld, table_map.statuses, LEFT).tobytes())
        centres = handheld.card_places()[CENTRE:]
        assert [read_card(handheld.image(), *place) for place in centres] == ["3H", "3S"]
        handheld.run_for(500 * MS)
    statuses.add(picture_of(handheld, table_map.statuses, LEFT).tobytes())
    assert (len(decks), len(statuses)) == (6, 1)


def test_no_card_comes_from_a_seat_that_has_none():
    handheld = Handheld().start_from(STUCK.replace("TS QS", "-"))
    decks = handheld.screen.table_map.decks
    assert [len(picture_of(handheld, decks, seat).getcolors()) > 1 for seat in (LEFT, RIGHT)] == [True, False]


@every_glass
@pytest.mark.parametrize(("game", "stack", "sizes"), [(0, RESERVE, (1, 5, 11)), (1, DRAW, (2, 10, 22))])
def test_a_deck_gets_thinner(board, game, stack, sizes):
    handheld = Handheld(board, game=game).start().until_live()
    handheld.run_for(450 * MS)
    decks = handheld.screen.table_map.decks
    edges = [edges_in(picture_of(with_size(handheld, stack, size), decks, LEFT)) for size in (0, *sizes)]
    assert edges[0] == 0
    assert all(thinner < thicker for thinner, thicker in pairwise(edges))


@every_glass
def test_centre_piles_three_cards_apart_look_different_but_cannot_be_counted(board):
    handheld = Handheld(board).start_from(RACE)
    places = handheld.screen.table_map.thickness
    edges = [edges_in(picture_of(with_size(handheld, CENTRE, size), places, 0)) for size in range(1, 25)]
    assert all(thinner < thicker for thinner, thicker in zip(edges, edges[3:], strict=False))
    assert len(set(edges)) <= 13
    assert edges_in(picture_of(handheld, places, 1)) == 0
