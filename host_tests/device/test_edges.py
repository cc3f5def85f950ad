"""Random presses with bounce and noise, read from the queue early and late."""

import random

import pytest

from spit_tools.boards import load_board
from spit_tools.sim.circuit import Circuit
from spit_tools.sim.drive import MemoryDrive
from spit_tools.sim.sandbox import Sandbox

MS = 1000


def script(chance, button):
    """Its edges as (time, level), and the events that they should come to as (time, event)."""
    edges, events = [], []
    now_us = 50 * MS + chance.randrange(MS)
    for level in (0, 1) * 20:
        bounces = sorted(chance.sample(range(1, chance.choice((200, 5000, 9500))), 2 * chance.randrange(4)))
        edges += [(now_us + after_us, level ^ index % 2) for index, after_us in enumerate([0, *bounces])]
        events.append((now_us, 2 * button + level))
        now_us = edges[-1][0] + 12 * MS
        if chance.random() < 0.5:  # a rebound or a spike after a release, and a break in a hold
            length_us = chance.choice((2, 50, 3000 * level + 90))
            edges += [(now_us - (bounces[-1] if bounces else 0) // 2, 1 - level)]
            edges += [(edges[-1][0] + length_us, level)]
        now_us += chance.randrange(30 * MS, 90 * MS)
    return edges, events


@pytest.mark.parametrize("seed", range(20))
def test_exactly_the_real_events_come_out_in_the_order_of_their_first_edges(seed):
    chance = random.Random(seed)
    board = load_board("pad")
    gpios = list(board.left.piles[:3])
    circuit = Circuit(board)
    buttons = Sandbox(circuit, MemoryDrive(), {}).load("spit.device.buttons").Buttons(gpios, [])
    expected = []
    for button, gpio in enumerate(gpios):
        edges, events = script(chance, button)
        expected += events
        for at_us, level in edges:
            circuit.set_pin(gpio, level, at_us)
    taken = []
    while circuit.now_us < max(expected)[0] + 100 * MS:
        circuit.wait(chance.choice((30, 500, 4000, 60_000)))
        while buttons.waiting():
            count = buttons.take()
            taken += [buttons.event(index) for index in range(count)]
            circuit.wait(0 if count else 300)
    assert taken == [event for _, event in sorted(expected)]
