"""Properties of the rules core, on random deals and random moves."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spit.rules.cards import (
    CENTRE,
    DECK,
    DISCARD,
    DRAW,
    LEFT,
    NO_CARD,
    NOBODY,
    PENALTY_CARD,
    PILES,
    RESERVE,
    RIGHT,
    SPIT,
    STACKS,
    TIE,
    move_of,
)
from spit.rules.games import NOWRAP, QUICK, SPEED, STACK, THREE
from spit.rules.match import Match
from spit.rules.outcome import held_after_pick_up, pile_taken, round_winner
from spit.rules.record import position_lines
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from support.simulated_handheld import copy_position, placements

PLAYS = [move_of(seat, pile, far) for seat in (LEFT, RIGHT) for pile in range(PILES) for far in (0, 1)]
DISCARDS = [move_of(seat, DISCARD, far) for seat in (LEFT, RIGHT) for far in (0, 1)]
PENALTIES = [move_of(seat, PENALTY_CARD) for seat in (LEFT, RIGHT)]
HOUSE = (0, NOWRAP, STACK, NOWRAP | STACK)
rule_sets = st.sampled_from([game | house for game in (0, QUICK, QUICK | THREE, SPEED) for house in HOUSE])
seeds = st.integers(0, 2**48 - 1)


def dealt(seed, rules, length=3):
    match = Match()
    match.start(seed, rules, length if rules & (QUICK | SPEED) else 0)
    match.deal()
    return match


def random_moves(seed, count=1500):
    generator = Generator(seed, 9)
    moves = [*PLAYS, *PLAYS, *DISCARDS, *PENALTIES, SPIT, SPIT, SPIT]
    return [TIE if generator.below(400) == 0 else moves[generator.below(len(moves))] for _ in range(count)]


def stacks(table):
    return [bytes(table.cards[stack][: table.size[stack]]) for stack in range(STACKS)]


def snapshot(table):
    return stacks(table), bytes(table.top + table.face_down + table.layout_size), table.tie_called


@given(seeds, rule_sets)
def test_there_are_always_52_distinct_cards_and_a_refused_move_changes_nothing(seed, rules):
    table = dealt(seed, rules).table
    before = snapshot(table)
    for move in random_moves(seed, 600):
        made = table.apply(move)
        assert (snapshot(table) != before) == made
        before = snapshot(table)
        assert sorted(b"".join(stacks(table))) == list(range(DECK))
        assert list(table.top) == [cards[-1] if cards else NO_CARD for cards in stacks(table)]
        assert list(table.layout_size) == [sum(table.size[:PILES]), sum(table.size[PILES:CENTRE])]


@given(seeds, rule_sets)
def test_five_cards_show_whenever_five_can(seed, rules):
    table = dealt(seed, rules).table
    for move in random_moves(seed):
        table.apply(move)
        assert all(table.face_down[pile] < table.size[pile] for pile in range(CENTRE) if table.size[pile])
        for first in (0, PILES):
            assert all(table.size[first : first + PILES]) or not any(table.face_down[first : first + PILES])


def mirrored(table):
    other = Table(table.rules)
    for stack, card, covers in placements(table):
        if stack < CENTRE:
            image = (stack + PILES) % CENTRE
        elif stack < CENTRE + table.centres:
            image = 2 * CENTRE + table.centres - 1 - stack
        else:
            image = {RESERVE: RESERVE + 1, RESERVE + 1: RESERVE}.get(stack, stack)
        other.place(image, card, covers)
    other.tie_called = table.tie_called
    return other


@given(seeds, rule_sets)
def test_swapping_seats_mirrors_the_result(seed, rules):
    table = dealt(seed, rules).table
    other = mirrored(table)
    for move in random_moves(seed):
        made = table.apply(move)
        assert other.apply(move if move in (SPIT, TIE) else move ^ move_of(RIGHT, 0)) == made
        if made and move == SPIT and table.game.draw_pile:
            other = mirrored(table)  # Quick's spit deals from left to right, whoever sits where
        if made:
            assert snapshot(other) == snapshot(mirrored(table))
    winner = round_winner(table)
    assert round_winner(other) == (NOBODY if winner == NOBODY else 1 - winner)
    if not table.game.on_points:
        assert held_after_pick_up(table, LEFT, winner) == held_after_pick_up(
            other, RIGHT, round_winner(other)
        )


@given(seeds, rule_sets)
def test_no_position_hangs_and_every_match_ends(seed, rules):
    match = dealt(seed, rules)
    generator = Generator(seed, 9)
    table = match.table
    while match.winner == NOBODY:
        assert match.rounds_played < 500
        match.deal()
        for _ in range(30 * DECK):
            if table.over():
                break
            start = generator.below(len(PLAYS))
            stuck = table.stuck()
            assert any(table.apply(move) for move in PLAYS[start:] + PLAYS[:start]) != stuck
            assert not stuck or table.apply(SPIT)
        assert not any(table.apply(move) for move in [*PLAYS, *DISCARDS, *PENALTIES, SPIT, TIE])
        match.finish_round()


@pytest.mark.parametrize(
    ("held", "sizes", "reserve"),
    [(26, [1, 2, 3, 4, 5], 11), (15, [1, 2, 3, 4, 5], 0), (12, [1, 2, 3, 3, 3], 0), (3, [1, 1, 1, 0, 0], 0)],
)
def test_classic_deals_row_by_row(held, sizes, reserve):
    match = Match()
    match.owner[:] = bytes([LEFT] * held + [RIGHT] * (DECK - held))
    match.deal()
    assert (list(match.table.size[:PILES]), match.table.size[RESERVE]) == (sizes, reserve)


def test_speed_deals_five_piles_of_four_and_a_reserve_of_six():
    table = dealt(1, SPEED).table
    assert list(table.size) == [4] * 10 + [0, 0, 0, 6, 6, 0, 0]
    assert list(table.face_down) == [3] * 10
    assert (table.game.hides_cards, dealt(1, QUICK).table.game.hides_cards) == (False, True)


@pytest.mark.parametrize(
    ("rules", "piles", "sizes"),
    [
        (0, 3, [5, 5, 5, 0, 0]),
        (0, 4, [4, 4, 4, 3, 0]),
        (QUICK, 2, [3, 2, 0, 0, 0]),
        (SPEED, 1, [20, 0, 0, 0, 0]),
    ],
)
def test_fewer_piles_hold_as_many_cards(rules, piles, sizes):
    match = dealt(1, rules)
    usual = list(match.table.size)
    match.deal(PILES, piles)
    assert list(match.table.size) == usual[:PILES] + sizes + usual[CENTRE:]
    match.deal(piles)
    assert (list(match.table.size[:PILES]), list(match.table.piles)) == (sizes, [piles, PILES])


@given(seeds, rule_sets, st.integers(1, 4), st.integers(1, 4))
def test_piles_that_are_not_in_use_stay_empty(seed, rules, left, right):
    match = dealt(seed, rules)
    match.deal(left, right)
    for move in random_moves(seed, 400):
        match.table.apply(move)
        assert not any(match.table.size[left:PILES] + match.table.size[PILES + right : CENTRE])


THREE_PILES = "rules quick three; left 2C | - | - | - | -; right 2D | - | - | - | -"


@pytest.mark.parametrize(("draw", "spits"), [("KS KC", False), ("KS KC KD", True)])
def test_a_spit_needs_a_card_for_every_centre_pile(draw, spits):
    record = f"{THREE_PILES}; centre 7H | 7S | 7D; draw {draw}"
    table = copy_position(record, Table())
    assert (table.over(), table.apply(SPIT)) == (not spits, spits)
    assert table.size[DRAW] == (0 if spits else 2)


@pytest.mark.parametrize(
    ("centre", "full"),
    [
        ("7H 7C | 7S 7D | 9H 9C", True),
        ("7H | 7S 7D | 9H 9C", False),
        ("7H 7C | 7S | 9H 9C", False),
        ("7H 7C | 7S 7D | 9H", False),
    ],
)
def test_the_centre_is_full_with_two_cards_on_every_pile(centre, full):
    record = f"{THREE_PILES}; centre {centre}; draw KS KC KD"
    table = copy_position(record, Table())
    assert (table.can_discard(LEFT), table.apply(TIE)) == (full, full)


def test_each_move_says_what_it_touched_and_covered():
    record = (
        "rules quick stack; left 8C | 4C KC | KD | - | -; right 2D | - | - | - | -;"
        " centre 5S 7H | 6S JS; draw AS AC AD 2S"
    )
    table = copy_position(record, Table())
    seven, jack = table.top[CENTRE], table.top[CENTRE + 1]
    for move, touched in [
        (move_of(LEFT, 0), (0, CENTRE, seven)),
        (move_of(RIGHT, PENALTY_CARD), (DRAW, PILES + 1, NO_CARD)),
        (move_of(RIGHT, DISCARD), (CENTRE + 1, PILES + 2, jack)),
    ]:
        assert table.apply(move)
        assert (table.source, table.target, table.covered) == touched
    table = copy_position(record.replace("8C", "9C 8C"), Table())
    assert table.apply(move_of(LEFT, 0)) and table.apply(move_of(LEFT, 1))
    assert (table.source, table.target, table.covered) == (1, 2, NO_CARD)


@pytest.mark.parametrize("chooser", [LEFT, RIGHT])
def test_with_equal_centre_piles_each_takes_the_near_one(chooser):
    record = "rules classic; left - | - | - | - | -; right 2D | - | - | - | -; centre 7H 8H | 9S TS"
    table = copy_position(record, Table())
    assert [pile_taken(table, seat, chooser) for seat in (LEFT, RIGHT)] == [CENTRE, CENTRE + 1]


@pytest.mark.parametrize(("right", "points"), [("9C | -", (0, 1)), ("9C | 9D", (0, 0))])
def test_a_blocked_round_of_speed_goes_to_the_smaller_layout(right, points):
    record = f"rules speed; left 5H | 5D | - | - | -; right {right} | - | - | -; centre 2D KH | QC 2S"
    assert tuple(finished(record, SPEED, 3).points) == points


def test_a_seed_keeps_its_deal():
    """A saved match stores its generator, so a change here would change the round that it resumes."""
    assert position_lines(dealt(1, 0).table)[1] == "left QS | 7S 4H | 6H 4S 5D | 2C 5C 3S 3H | TS 3D AH 7C 9S"


def chi_square(counts, cells):
    expected = sum(counts.values()) / cells
    return sum((counts[cell] - expected) ** 2 / expected for cell in counts) + expected * (
        cells - len(counts)
    )


def test_every_order_of_four_cards_is_equally_likely():
    generator = Generator(1)
    counts = Counter()
    for _ in range(24000):
        cards = bytearray(range(4))
        generator.shuffle(cards, 4)
        counts[tuple(cards)] += 1
    assert set(counts) == set(permutations(range(4)))
    assert chi_square(counts, 24) < 49.7  # 23 degrees of freedom, p = 0.001


def test_neighbouring_seeds_put_every_card_in_every_place_equally_often():
    counts = Counter()
    for seed in range(3000):
        counts.update(enumerate(b"".join(stacks(dealt(seed, 0).table))))
    assert chi_square(counts, DECK * DECK) < 2890  # mean 2652, deviation 73.5


def test_every_bit_of_a_seed_and_each_stream_counts():
    seeds = [(0, 0), (0, 1), (0, 2), *((1 << bit, 0) for bit in range(48))]
    assert len({tuple(Generator(*seed).words) for seed in seeds}) == len(seeds)


def test_a_branch_depends_on_all_of_its_parent_and_leaves_it_alone():
    parent, branch = Generator(), Generator()
    branch.branch(parent, 3)
    a, b, c, _ = before = parent.words[:]
    assert (branch.words, parent.words) == (Generator(a + (b << 16) + (c << 32), 3).words, before)


def test_below_draws_again_rather_than_favour_small_numbers():
    generator = Generator()
    generator.word = iter([65535, 65520, 65519]).__next__
    assert generator.below(52) == 65519 % 52 == 51


def finished(record, rules, length, slapper=NOBODY, points=(0, 0), rounds=0):
    match = Match()
    match.start(0, rules, length)
    match.points[:] = bytes(points)
    match.rounds_played = rounds
    copy_position(record, match.table)
    match.finish_round(slapper)
    return match


QUICK_OUT = "rules quick; left - | - | - | - | -; right 2D | - | - | - | -; centre 7H | 9S"


@pytest.mark.parametrize(
    ("slapper", "before", "after", "winner"),
    [
        (NOBODY, (0, 0), (1, 0), NOBODY),
        (LEFT, (0, 0), (2, 0), NOBODY),
        (RIGHT, (0, 2), (1, 3), RIGHT),
        (RIGHT, (2, 2), (3, 3), LEFT),
        (NOBODY, (1, 2), (2, 2), NOBODY),
    ],
)
def test_quick_points_and_the_slap_bonus(slapper, before, after, winner):
    match = finished(QUICK_OUT, QUICK, 3, slapper, before)
    assert (tuple(match.points), match.winner) == (after, winner)


@pytest.mark.parametrize(
    ("left_pile", "slapper", "limit", "left_holds", "winner"),
    [
        (10, NOBODY, 0, 10, NOBODY),
        (40, NOBODY, 0, 11, NOBODY),
        (10, RIGHT, 0, 41, NOBODY),
        (10, NOBODY, 1, 10, LEFT),
        (10, RIGHT, 1, 41, RIGHT),
        (10, NOBODY, 3, 10, NOBODY),
        (25, RIGHT, 1, 26, NOBODY),
        (0, NOBODY, 5, 0, LEFT),
    ],
)
def test_classic_pick_up_slap_and_round_limit(left_pile, slapper, limit, left_holds, winner):
    match = Match()
    match.start(0, 0, limit)
    match.owner[51] = RIGHT
    match.table.place(PILES, 51)
    for card in range(51):
        match.table.place(CENTRE + (card >= left_pile), card)
    match.finish_round(slapper)
    assert (match.held(LEFT), match.winner) == (left_holds, winner)


def test_the_slap_can_win_the_match_for_the_left_too():
    record = "rules quick; left 2D | - | - | - | -; right - | - | - | - | -; centre 7H | 9S"
    match = finished(record, QUICK, 3, LEFT, (2, 0), rounds=4)
    assert (match.winner, match.rounds_played) == (LEFT, 5)


@pytest.mark.parametrize(("reserves", "centre"), [("4C | -", "KH 4C | QC"), ("- | 4C", "KH | QC 4C")])
def test_speed_turns_the_centre_over_only_when_both_reserves_are_empty(reserves, centre):
    record = (
        f"rules speed; left 5H | - | - | - | -; right 9C | - | - | - | -; centre KH | QC; reserves {reserves}"
    )
    table = copy_position(record, Table())
    assert table.apply(SPIT)
    assert position_lines(table)[3] == "centre " + centre


@pytest.mark.parametrize(("draw", "allowed"), [("KS", True), ("-", False)])
def test_a_discard_needs_one_card_to_draw(draw, allowed):
    record = (
        f"rules quick; left 2C | - | - | - | -; right 8D | - | - | - | -; centre 5H 7H | 7S 7D; draw {draw}"
    )
    assert copy_position(record, Table()).can_discard(LEFT) == allowed


def test_each_round_is_a_new_deal_and_each_match_starts_at_no_points():
    match = dealt(1, QUICK)
    first = stacks(match.table)
    match.finish_round()
    match.deal()
    assert stacks(match.table) != first
    match.points[:] = b"\1\2"
    match.start(1, QUICK, 3)
    assert list(match.points) == [0, 0]
