import pytest

from spit.rules.cards import LEFT, RIGHT
from spit_tools.boards import load_board
from spit_tools.people.contest import Contest, rigged_simulator
from spit_tools.sim.fakes import TICKS_PERIOD
from support.button_scenarios import *  # noqa: F403
from support.simulated_handheld import MS, SECOND, Handheld


@pytest.fixture
def contest():
    return Contest(rigged_simulator(load_board("pad")))


def test_the_coin_is_fair_over_1000_ties(contest):
    assert 450 <= [contest.race(LEFT, 0) for _ in range(1000)].count([LEFT]) <= 550


@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_order_holds_across_the_wrap_of_the_clock(seat):
    simulator = rigged_simulator(load_board("pad"), start_us=TICKS_PERIOD - 5 * SECOND)
    contest = Contest(simulator)
    simulator.run_for(TICKS_PERIOD - simulator.now_us - 1000)
    assert contest.race(seat, 200, TICKS_PERIOD - simulator.now_us - 200) == [seat]


def test_a_press_counts_exactly_one_lap_of_the_clock_after_the_last():
    handheld = Handheld()
    gpio = handheld.left.next
    handheld.set_pin(gpio, 0)
    handheld.run_for(50 * MS)
    released_us = handheld.now_us
    handheld.set_pin(gpio, 1)
    handheld.set_pin(gpio, 0, released_us + TICKS_PERIOD + 5 * MS)
    handheld.run_for(TICKS_PERIOD - SECOND)
    assert not handheld.panel.awake
    handheld.run_for(2 * SECOND)
    assert handheld.panel.awake


@pytest.mark.parametrize("period_us", [700, 5000, 20_000])
def test_a_pin_that_keeps_spiking_stops_neither_presses_nor_drawing_nor_timers(contest, period_us):
    simulator = contest.handheld
    noisy = contest.button(RIGHT)
    for at_us in range(simulator.now_us, simulator.now_us + 2 * SECOND, period_us):
        simulator.set_pin(noisy, 0, at_us)
        simulator.set_pin(noisy, 1, at_us + 2)
    assert contest.run(contest.tap(LEFT, 0) + contest.tap(LEFT, 60 * MS)) == [LEFT]
    simulator.run_for(100 * MS)
    assert contest.locked_out(LEFT)
    simulator.run_for(600 * MS)
    assert not contest.locked_out(LEFT)
    assert not contest.locked_out(RIGHT)


def test_noise_is_told_from_presses_while_the_loop_is_busy(contest):
    simulator = contest.handheld
    edges = [(0, RIGHT, 0), (2, RIGHT, 1), (30 * MS, LEFT, 0), (50 * MS, LEFT, 1)]
    for after_us, seat, level in [*edges, (62 * MS, LEFT, 0), (63 * MS, LEFT, 1)]:
        simulator.set_pin(contest.button(seat), level, simulator.now_us + after_us)
    simulator.circuit.wait(200 * MS)
    assert contest.run([]) == [LEFT]
    assert not contest.locked_out(LEFT)


def test_a_press_waits_for_a_release_just_before_it_no_longer_than_for_a_tie(contest):
    simulator = contest.handheld
    action = contest.hands[RIGHT].action
    contest.run([(0, action, 0)])
    simulator.run_for(300 * MS)
    seen, start_us = len(simulator.windows), simulator.now_us
    assert contest.run([(0, action, 1), *contest.tap(LEFT, 150)]) == [LEFT]
    assert simulator.windows[seen].at_us - start_us < 1000


def test_a_button_is_down_through_a_break(contest):
    simulator = contest.handheld
    action = contest.hands[LEFT].action
    contest.run([(0, action, 0)])
    held = simulator.handheld.buttons.down()
    simulator.set_pin(action, 1)
    simulator.circuit.wait(MS)
    assert simulator.handheld.buttons.down() == held != 0


def test_an_overflowing_queue_sticks_no_button_and_costs_the_other_player_nothing(contest):
    simulator = contest.handheld
    hands = contest.hands[LEFT]
    for _ in range(100):  # the main loop never gets a turn
        for level in (0, 1):
            for gpio in (*hands.piles[2:], hands.action):
                simulator.set_pin(gpio, level)
            simulator.circuit.wait(12 * MS)
    assert contest.run(contest.tap(RIGHT, 0)) == [RIGHT]
    assert (simulator.context.controls.held, simulator.screen_name) == (0, "RoundScreen")
    assert contest.run(contest.tap(LEFT, 0)) == [LEFT]
