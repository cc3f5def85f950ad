"""Collisions, bounce, noise and stuck buttons, on a Contest. The host tests and the chip tests run them."""

import pytest

from spit.rules.cards import LEFT, RIGHT

both_seats = pytest.mark.parametrize("seat", [LEFT, RIGHT], ids=["left", "right"])

# Microseconds after the first edge. Each list has an odd length, so it ends at the new level.
BOUNCES = [
    [0, 5, 10],
    [0, 20, 9990],
    [0, 9900, 10000],
    [0, 300, 700, 1500, 3000, 5000, 10000],
    list(range(0, 10001, 125)),
]


def bouncing(gpio, level, start_us, times_us):
    return [(start_us + after_us, gpio, level ^ index % 2) for index, after_us in enumerate(times_us)]


@both_seats
@pytest.mark.parametrize("gap_us", [200, 350, 1000, 3000])
def test_the_earlier_press_wins_and_the_other_is_no_miss(contest, seat, gap_us):
    assert [contest.race(seat, gap_us, delay_us) for delay_us in (0, 333, 7777)] == [[seat]] * 3
    assert not contest.locked_out(1 - seat)


@both_seats
@pytest.mark.parametrize("into_draw_us", [300, 1200, 2000, 3300, 6000])
def test_the_earlier_press_wins_in_the_middle_of_a_draw(contest, seat, into_draw_us):
    assert contest.race_during_a_draw(seat, 200, into_draw_us) == [seat]


@pytest.mark.parametrize(("seat", "gap_us"), [(LEFT, 0), (LEFT, 50), (RIGHT, 50)])
def test_presses_too_close_to_tell_apart_go_either_way(contest, seat, gap_us):
    winners = [contest.race(seat, gap_us) for _ in range(24)]
    assert winners.count([LEFT]) + winners.count([RIGHT]) == 24
    assert 4 <= winners.count([LEFT]) <= 20


@both_seats
@pytest.mark.parametrize("times_us", BOUNCES, ids=lambda times: f"{len(times)} edges from {times[1]}")
def test_bounce_on_press_and_release_makes_one_press(contest, seat, times_us):
    gpio = contest.button(seat)
    assert contest.run(bouncing(gpio, 0, 0, times_us) + bouncing(gpio, 1, 40_000, times_us)) == [seat]
    assert not contest.locked_out(seat)


@both_seats
def test_a_press_counts_from_its_first_edge(contest, seat):
    gpio = contest.button(seat)
    edges = [*bouncing(gpio, 0, 0, [0, 3, 5000]), (20_000, gpio, 1), *contest.tap(1 - seat, 250)]
    assert contest.run(edges) == [seat]


def pulse(gpio, level, start_us, length_us):
    return [(start_us, gpio, level), (start_us + length_us, gpio, 1 - level)]


@both_seats
@pytest.mark.parametrize("length_us", [2, 50])
def test_a_spike_is_no_press_and_hides_none(contest, seat, length_us):
    assert contest.run(pulse(contest.button(seat), 0, 0, length_us)) == []
    assert contest.run(pulse(contest.button(seat, 1), 0, 0, length_us)) == []
    assert not contest.locked_out(seat)
    for after_us in (5000, 10_900, 11_500):
        assert contest.run(pulse(contest.button(seat), 0, 0, length_us) + contest.tap(seat, after_us)) == [
            seat
        ]


@both_seats
def test_a_spike_wins_no_race(contest, seat):
    spike = pulse(contest.button(seat), 0, 0, 2)
    assert contest.run(spike + contest.tap(1 - seat, 300)) == [1 - seat]
    assert contest.run(pulse(contest.button(seat), 0, 0, 2) + contest.tap(1 - seat, 0)) == [1 - seat]


@both_seats
@pytest.mark.parametrize("length_us", [2, 50, 1500])
def test_a_break_does_not_let_go_of_a_held_action(contest, seat, length_us):
    """While it is held, the panel offers the far pile."""
    handheld, action = contest.handheld, contest.hands[seat].action
    contest.run([*contest.tap(seat, 0), (30_000, action, 0)])
    handheld.run_for(400_000)
    held = handheld.panel.pixels()
    contest.run(pulse(action, 1, 0, length_us))
    assert handheld.panel.pixels() == held
    contest.run([(0, action, 1)])
    assert handheld.panel.pixels() != held


@both_seats
@pytest.mark.parametrize(("after_us", "length_us"), [(12_000, 300), (12_000, 5000), (22_000, 2000)])
def test_a_rebound_is_no_second_press(contest, seat, after_us, length_us):
    gpio = contest.button(seat)
    assert contest.run(pulse(gpio, 0, 0, 15_000) + pulse(gpio, 0, 15_000 + after_us, length_us)) == [seat]
    assert not contest.locked_out(seat)


@both_seats
def test_a_stuck_button_blocks_nobody(contest, seat):
    stuck = contest.hands[seat].piles[4]
    assert contest.run([(0, stuck, 0)]) == []
    assert [contest.race(first, 200) for first in (LEFT, RIGHT)] == [[LEFT], [RIGHT]]
    assert contest.run([(0, stuck, 1)]) == []


@both_seats
def test_a_real_second_press_counts_and_a_miss_shows(contest, seat):
    assert contest.run(contest.tap(seat, 0) + contest.tap(seat, 30_000)) == [seat]
    assert contest.locked_out(seat)
    contest.handheld.run_for(600_000)
    assert not contest.locked_out(seat)
