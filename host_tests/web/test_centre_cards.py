"""Whose a centre card is, tried at the middle of its picture and at each end."""

import pytest

from spit.rules.cards import CENTRE, DISCARDS, LEFT, NOBODY, RIGHT
from spit.rules.record import position_lines
from support.simulated_handheld import MS, assert_as_redrawn
from support.table_scenes import FULL, LAST_CARD
from support.touch_screen import BY_TOUCH, Phone

pytestmark = pytest.mark.parametrize("glass", BY_TOUCH.values(), ids=BY_TOUCH)
each_seat = pytest.mark.parametrize("seat", [LEFT, RIGHT])
each_card = pytest.mark.parametrize("stack", [CENTRE, CENTRE + 1])
STUCK, FITS_THE_NINE, FITS_BOTH = "2C | 2D | 2H | 2S | AC", "TC | 3D | 3H | 3S | AD", "8C | 3D | 3H | 3S | AD"


def quick(glass, seat, own, other, **settings):
    left, right = (own, other) if seat == LEFT else (other, own)
    record = f"rules quick; left {left}; right {right}; centre KH 9H | 4S 7S; draw KS QD JD JS"
    phone = Phone(glass, game=1, **settings).start_from(record)
    phone.run_for(100 * MS)
    return phone


def sizes(phone):
    return list(phone.table.layout_size)


def misses(phone):
    return [recap.misses for recap in phone.round.referee.recaps.of]


def rim(phone, stack):
    """Returns whose colour is at each seat's end of the card."""
    assert_as_redrawn(phone)
    inks = phone.sandbox.load("spit.draw.inks").SEAT_INKS
    seats = {ink.colour.to_bytes(2, "little"): seat for seat, ink in enumerate(inks)}
    x, y, width, height = phone.card_places()[stack]
    ends = (
        [(x + 2, y + height + 1), (x + 2, y - 2)]
        if phone.glass.upright
        else [(x - 2, y + 2), (x + width + 1, y + 2)]
    )
    starts = [2 * (y * phone.panel.width + x) for x, y in ends]
    return [seats.get(phone.panel.pixels()[start : start + 2], NOBODY) for start in starts]


@each_seat
@each_card
def test_all_of_a_card_is_theirs_who_alone_can_discard(glass, seat, stack):
    for end in (NOBODY, LEFT, RIGHT):
        phone = quick(glass, seat, STUCK, FITS_THE_NINE)
        assert rim(phone, stack) == [seat, seat]
        card = phone.table.top[stack]
        phone.tap_at(*phone.card(stack) if end == NOBODY else phone.side_of(end, stack))
        assert phone.table.top[DISCARDS] == card
        assert (sizes(phone)[seat], sizes(phone)[1 - seat], misses(phone)) == (6, 5, [0, 0])
        assert rim(phone, stack) == [NOBODY, NOBODY]


@each_card
@pytest.mark.parametrize("seating", [0, 1])
def test_when_both_can_discard_each_sees_their_part_and_the_middle_is_nobodys(glass, stack, seating):
    phone = Phone(glass, game=1, seating=seating).start_from(FULL)
    before = position_lines(phone.table)
    assert rim(phone, stack) == [LEFT, RIGHT]
    assert (position_lines(phone.tap_card(stack).table), misses(phone)) == (before, [0, 0])


@each_seat
def test_a_card_that_one_can_discard_and_the_other_play_far_on_is_shared(glass, seat):
    phone, stack = quick(glass, seat, STUCK, FITS_BOTH), CENTRE + seat
    assert rim(phone, stack) == [LEFT, RIGHT]
    phone.tap_card(stack).tap_at(*phone.side_of(1 - seat, stack))
    assert (sizes(phone), misses(phone)) == ([5, 5], [0, 0])
    phone.page.land(*phone.card(stack))
    assert phone.tap_card(5 * (1 - seat)).table.size[stack] == 3


@each_seat
@pytest.mark.parametrize("end", [NOBODY, LEFT, RIGHT])
def test_a_far_pile_is_held_anywhere_on_it_and_shows_it(glass, seat, end):
    phone, far = quick(glass, seat, FITS_BOTH, "TC | 2D | 2H | 2S | AC", slap=1), CENTRE + 1 - seat
    place = phone.card(far) if end == NOBODY else phone.side_of(end, far)
    slots, cards = phone.screen.table_map.slots, phone.sandbox.load("spit.draw.cards")
    finger = phone.page.land(*place)
    phone.run_for(100 * MS)
    assert (slots[far].paper, slots[CENTRE + seat].paper) == (cards.POINTED, cards.WHITE)
    assert phone.tap_card(5 * seat).table.size[far] == 3
    phone.page.lift(finger, *place)
    phone.run_for(100 * MS)
    assert (slots[far].paper, misses(phone)) == (cards.WHITE, [0, 0])


@each_card
def test_a_tap_on_a_card_that_nobody_can_discard_punishes_nobody(glass, stack):
    phone = quick(glass, LEFT, FITS_BOTH, "TC | 2D | 2H | 2S | AC")
    for place in (phone.card(stack), phone.side_of(LEFT, stack), phone.side_of(RIGHT, stack)):
        phone.tap_at(*place)
    assert (sizes(phone), misses(phone)) == ([5, 5], [0, 0])


@each_card
def test_the_middle_wins_and_forfeits_no_slap(glass, stack):
    phone = Phone(glass, slap=1).start_from(LAST_CARD).until_live()
    phone.tap_card(stack).tap_card(stack).tap_card(0).tap_card(stack)
    race = phone.round.phases.slap_race
    assert (race.forfeited, race.winner, rim(phone, stack)) == ([False, False], NOBODY, [LEFT, RIGHT])


def test_alone_a_tap_on_the_computers_cards_discards_nothing(glass):
    phone = Phone(glass, game=1, computer=2).start_from(FULL)
    for stack in range(5, 10):
        phone.tap_at(*phone.card(stack), length_us=20 * MS, then_us=0)
    assert phone.table.size[DISCARDS] == 0
    assert phone.tap_card(CENTRE).table.size[DISCARDS] == 1


def test_the_middle_one_of_three_has_no_rim_and_discards_no_other(glass):
    phone = Phone(glass, game=1, three=1).start_from(
        f"rules quick three; left {STUCK}; right {FITS_THE_NINE}; centre KH 9H | 5D 5S | 4S 7S; draw KS QD JD"
    )
    assert [rim(phone, CENTRE + number)[0] for number in range(3)] == [LEFT, NOBODY, LEFT]
    assert phone.tap_card(CENTRE + 1).table.size[DISCARDS] == 0
