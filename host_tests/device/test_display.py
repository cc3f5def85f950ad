"""What the firmware sends to each kind of panel, and what the glass then shows."""

from dataclasses import replace

import pytest
from PIL import ImageOps

from spit.version import VERSION
from spit_tools.boards import device_config, load_board
from spit_tools.sim.circuit import Circuit, WiringError
from spit_tools.sim.fakes import fake_machine
from spit_tools.sim.panel import Panel, PanelError
from spit_tools.sim.simulator import Simulator
from support.simulated_handheld import Handheld

ILI9341 = {"driver": "ili9341", "bgr": True, "invert": False}


def pad_with(**settings):
    pad = load_board("pad")
    return replace(pad, display=replace(pad.display, **settings))


def shown_on(panel, board):
    simulator = Simulator(board)
    simulator.circuit.panel = panel
    simulator.power_on()
    return panel.image()


@pytest.mark.parametrize(
    "settings",
    [
        *({"width": 240, "rotation": rotation} for rotation in (0, 90, 180, 270)),
        *({"rotation": rotation, **panel} for rotation in (0, 180) for panel in ({}, ILI9341)),
    ],
    ids=str,
)
def test_mirror_swaps_the_players_left_and_right_and_nothing_else(settings):
    plain, mirrored = pad_with(**settings), pad_with(**settings, mirror=True)
    turn = plain.display.rotation
    upright = Handheld(pad_with(width=plain.display.width)).image()
    assert Handheld(plain).image().rotate(turn) == upright
    assert Handheld(mirrored).image().rotate(turn) == upright
    assert shown_on(Panel.of(mirrored.display), plain).rotate(turn) == ImageOps.mirror(upright)


@pytest.mark.parametrize(("fitted", "settings"), [("ili9341", {}), ("st7789", ILI9341)])
def test_the_wrong_driver_does_not_pass_the_panel_model(fitted, settings):
    with pytest.raises(PanelError, match="unknown command"):
        shown_on(Panel(320, 240, fitted), pad_with(**settings))


@pytest.mark.parametrize(("settings", "name"), [({}, "ST7789"), (ILI9341, "ILI9341")])
def test_the_self_test_names_the_release_and_the_driver(settings, name):
    assert f"Spit {VERSION}, driver {name}" in Handheld(pad_with(**settings), held=[2]).texts()


@pytest.mark.parametrize(
    ("panel", "asked", "command", "made"),
    [
        ({}, 60, [0xC6, 0x0F], 60),
        ({}, 90, [0xC6, 0x05], 90),
        ({}, 100, [0xC6, 0x03], 99),
        ({}, 111, [0xC6, 0x01], 111),
        (ILI9341, 60, [0xB1, 0, 0x1F], 61),
        (ILI9341, 79, [0xB1, 0, 0x18], 79),
        (ILI9341, 111, [0xB1, 0, 0x11], 112),
    ],
)
def test_the_panel_refreshes_at_its_nearest_rate(panel, asked, command, made):
    board = pad_with(refresh_hz=asked, **panel)
    assert command in device_config(board)["setup"]
    assert Handheld(board).panel.refresh_hz == made


@pytest.mark.parametrize("name", ["pimoroni-2.0", "pimoroni-2.8"])
def test_pimoronis_glass_gets_pimoronis_settings(name):
    config = device_config(load_board(name))
    sent = {line[0]: bytes(line[1:]).hex() for line in config["setup"]}
    assert (sent[0xBB], sent[0xB0], sent[0xE0][:8], sent[0xE1][:8]) == ("1f", "00c0", "d0081108", "d0081008")
    assert config["spi_hz"] == 75_000_000


def test_the_circuit_refuses_a_reset_that_is_driven_high_or_left_floating():
    pin = fake_machine(Circuit(load_board("pad"))).Pin
    with pytest.raises(WiringError, match="reset chip"):
        pin(12, pin.OUT, value=1)
    with pytest.raises(WiringError, match="float"):
        pin(12, pin.IN)
