"""The pad's schematic, circuit board and manual against its board file. None of this needs KiCad."""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[2] / "hardware"))

from spit_hardware import HARDWARE, PCB, SCHEMATIC, nets, schematic, sexpr
from spit_hardware.bodies import HATCH_HOLE
from spit_hardware.layout import read_layout
from spit_hardware.wiring_table import PIN_NAMES, wiring_table
from spit_tools.boards import load_board
from spit_tools.boards.pinout import PHYSICAL_PIN

# Kept apart from the project's own tables, so that a slip in those shows here.
# The Pico from above, USB at the top, as in the RaspberryPi_Pico symbol of KiCad's later libraries.
PICO_LEFT = "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15"
PICO_RIGHT = (
    "VBUS VSYS GND 3V3_EN 3V3 ADC_VREF GP28 AGND GP27 GP26 RUN GP22 GND GP21 GP20 GP19 GP18 GND GP17 GP16"
)
PICO = dict(enumerate(PICO_LEFT.split() + PICO_RIGHT.split()[::-1], start=1))
# Left to right in Adafruit's photograph of the 4311: glass up, header at the bottom.
DISPLAY_PHOTOGRAPH = "VIN 3Vo GND SCK MISO MOSI CS RST DC SDCS BL"

BOARD = load_board("pad")
WANTED = nets.wanted_nets(BOARD)
SHEET_TEXT, PCB_TEXT = SCHEMATIC.read_text(), PCB.read_text()
SHEET, LAYOUT = sexpr.parse(SHEET_TEXT), read_layout(PCB_TEXT)


def symbol_pins(reference):
    placed = next(s for s in SHEET.all("symbol") if s.fields("property")["Reference"] == reference)
    pins = schematic.library_pins(SHEET, placed["lib_id"].atoms[0])
    return {int(pin["number"].atoms[0]): pin["name"].atoms[0] for pin in pins}


def pads(reference):
    return {int(pad.number): pad.at for pad in LAYOUT.footprints[reference].pads if pad.number}


def neighbours(pin):
    return next(net for net in LAYOUT.nets() if pin in net) - {pin}


def sheet_differences(text):
    return nets.differences(schematic.schematic_nets(sexpr.parse(text)), WANTED)


def test_the_schematic_joins_what_the_board_file_says():
    assert sheet_differences(SHEET_TEXT) == []


def test_the_circuit_board_joins_what_the_board_file_says():
    assert nets.differences(LAYOUT.nets(), WANTED) == []


def test_the_circuit_board_has_the_schematics_parts():
    drawn = {reference: part["Footprint"] for reference, part in schematic.parts(SHEET).items()}
    placed = {reference: part.name for reference, part in LAYOUT.footprints.items()}
    del placed[HATCH_HOLE]  # it belongs to the case
    assert drawn == placed


def test_every_table_of_pins_is_the_picos():
    assert symbol_pins(nets.PICO) == PICO
    assert {pin: f"GP{gpio}" for gpio, pin in PHYSICAL_PIN.items()} == {
        pin: name for pin, name in PICO.items() if name.startswith("GP")
    }
    assert [pin for pin, name in PICO.items() if not name.endswith(PIN_NAMES[pin])] == []


def test_the_picos_holes_are_mirrored_because_it_is_on_the_back():
    holes = pads(nets.PICO)
    x, y = holes[1]
    assert LAYOUT.footprints[nets.PICO].on_back
    for row in range(20):
        assert holes[1 + row] == pytest.approx((x, y - 2.54 * row))
        assert holes[40 - row] == pytest.approx((x - 17.78, y - 2.54 * row))


def test_the_display_lies_glass_up_with_its_header_on_the_right():
    names, holes = symbol_pins(nets.DISPLAY), pads(nets.DISPLAY)
    upwards = sorted(holes, key=lambda pin: holes[pin][1])
    assert [names[pin] for pin in upwards] == DISPLAY_PHOTOGRAPH.split()
    assert tuple(names[pin] for pin in sorted(names)) == nets.DISPLAY_HEADER
    assert all(x > 0 for x, _ in holes.values())
    assert not LAYOUT.footprints[nets.DISPLAY].on_back


def test_the_diode_points_from_the_cells_to_vsys():
    diode = {name: (nets.DIODE, number) for number, name in symbol_pins(nets.DIODE).items()}
    ((part, pin),) = neighbours(diode["K"])
    assert (part, PICO[pin]) == (nets.PICO, "VSYS")
    assert neighbours(diode["A"]) == {(nets.SWITCH, 1)}


def test_the_cells_reach_nothing_but_the_fuse():
    assert {(nets.HOLDER, 1), (nets.FUSE, 1)} in LAYOUT.nets()
    assert symbol_pins(nets.HOLDER)[1] == "+"


def test_the_light_points_from_the_supply_to_ground():
    light = {name: (nets.LIGHT, number) for number, name in symbol_pins(nets.LIGHT).items()}
    assert neighbours(light["A"]) == {(nets.LIGHT_RESISTOR, 2)}
    for pin, rail in ((light["K"], "GND"), ((nets.LIGHT_RESISTOR, 1), "3V3")):
        assert rail in {PICO[number] for part, number in neighbours(pin) if part == nets.PICO}


def test_every_net_class_has_a_wire_width():
    """Without one, KiCad 9 drops every junction from the schematic as it opens it."""
    project = json.loads(PCB.with_suffix(".kicad_pro").read_text())
    assert {kind.get("wire_width") for kind in project["net_settings"]["classes"]} == {6}


def test_a_moved_pin_in_the_board_file_is_noticed():
    moved = nets.wanted_nets(replace(BOARD, piezo=14))
    assert nets.differences(LAYOUT.nets(), moved) == ["missing net: R1.1 U1.19", "unwanted net: R1.1 U1.20"]


def test_a_wrong_label_in_the_schematic_is_noticed():
    found = sheet_differences(SHEET_TEXT.replace('(label "LEFT_1"', '(label "LEFT_2"', 1))
    assert "missing net: SW1.1 U1.4" in found
    assert "unwanted net: SW2.1 U1.4 U1.5" in found


def test_a_reversed_diode_in_the_schematic_is_noticed():
    turned, count = re.subn(r'(D_Schottky"\)\s+\(at \S+ \S+) 180', r"\1 0", SHEET_TEXT)
    assert count == 1
    assert "unwanted net: D1.2 U1.39" in sheet_differences(turned)


def test_a_pad_on_the_wrong_net_is_noticed():
    shorted = re.sub(r'(?<=\t{3})\(net \d+ "/TFT_DC"\)', '(net 1 "/TFT_CS")', PCB_TEXT, count=1)
    assert "missing net: DS1.3 U1.11" in nets.differences(read_layout(shorted).nets(), WANTED)


@pytest.mark.parametrize("text", ["", "(a (b)", "(a))", "(a) (b)"])
def test_a_damaged_file_is_refused(text):
    with pytest.raises(ValueError, match="balanced"):
        sexpr.parse(text)


def test_the_manual_shows_todays_wiring():
    page = (HARDWARE / "breadboard.md").read_text(encoding="utf-8")
    assert wiring_table(BOARD) in page, "run hardware/make.py --update-manual"
