"""Asleep on its cells the handheld stops its clocks. The circuit refuses that on USB or with PWM on."""

from dataclasses import replace

import pytest

from spit_tools.boards import load_board
from spit_tools.sim.fakes import TICKS_PERIOD
from support.simulated_handheld import MS, SECOND, Handheld

both_picos = pytest.mark.parametrize("wireless", [False, True], ids=["Pico", "Pico W"])


def on_cells(wireless=False, volts=4.0, board="pad"):
    handheld = Handheld(board, wireless=wireless)
    handheld.circuit.run_on_cells(volts)
    return handheld


def deep_share(handheld, length_us):
    before_us = handheld.circuit.deep_sleep_us
    handheld.run_for(length_us)
    return (handheld.circuit.deep_sleep_us - before_us) / length_us


@both_picos
@pytest.mark.parametrize("where", ["title", "round", "menu"])
def test_it_sleeps_deeply_and_the_waking_press_does_nothing_else(wireless, where):
    handheld = on_cells(wireless)
    if where == "round":
        handheld.start()
    elif where == "menu":
        handheld.open_menu()
    assert deep_share(handheld, 40 * SECOND) == 0
    light = handheld.circuit.backlight
    handheld.run_for(130 * SECOND)
    screen = handheld.screen
    assert deep_share(handheld, TICKS_PERIOD + SECOND) > 0.999
    handheld.left.press(handheld.left.action, 1500 * MS)
    handheld.run_for(30 * MS)
    assert (handheld.panel.awake, handheld.circuit.backlight) == (True, light)
    picture = handheld.panel.pixels()
    assert deep_share(handheld, 3 * SECOND) == 0
    assert (handheld.screen, handheld.panel.pixels()) == (screen, picture)


@pytest.mark.parametrize("asleep_s", [5, 9, 13])
def test_the_time_asleep_does_not_count_toward_dimming_again(asleep_s):
    handheld = on_cells()
    handheld.run_for((120 + asleep_s) * SECOND)
    handheld.left.ready()
    handheld.run_for(44_500 * MS)
    assert not handheld.handheld.power.dim
    handheld.run_for(SECOND)
    assert handheld.handheld.power.dim


@both_picos
def test_usb_ends_deep_sleep_and_unplugging_starts_it_again(wireless):
    handheld = on_cells(wireless)
    circuit = handheld.circuit
    handheld.run_for(125 * SECOND)
    circuit.at(handheld.now_us + 1234 * MS, circuit.plug_usb)
    assert 1234 / 20_000 <= deep_share(handheld, 20 * SECOND) <= (1334 if wireless else 1234) / 20_000
    assert not handheld.panel.awake
    circuit.run_on_cells(4.0)
    assert deep_share(handheld, 100 * SECOND) > 0.9


@both_picos
def test_a_w_is_told_from_a_pico_by_its_circuit_and_both_measure_their_cells(wireless):
    handheld = on_cells(wireless, volts=3.0)
    battery = handheld.sandbox.load("spit.device.battery")
    assert (battery.is_wireless(), round(battery.vsys_millivolts(), -1)) == (wireless, 3000)


def test_a_stuck_button_or_a_tune_does_not_keep_it_up():
    handheld = on_cells()
    handheld.set_pin(handheld.left.piles[0], 0)
    handheld.run_for(119 * SECOND)
    handheld.handheld.piezo.play((2000, 9000))
    handheld.run_for(5 * SECOND)
    assert deep_share(handheld, 60 * SECOND) > 0.999


@pytest.mark.parametrize(
    ("wireless", "volts", "battery", "deep"),
    [(False, 4.6, True, True), (True, 4.6, True, False), (True, 0, True, False), (False, 4.0, False, False)],
    ids=["fresh cells", "fresh cells look like USB to a Pico W", "no reading", "no cells in the board file"],
)
def test_in_doubt_usb_stays_on(wireless, volts, battery, deep):
    handheld = on_cells(wireless, volts, replace(load_board("pad"), battery=battery))
    assert (deep_share(handheld, 140 * SECOND) > 0) == deep
