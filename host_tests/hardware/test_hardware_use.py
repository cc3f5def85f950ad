"""The pad as a builder and a player meet it. None of this needs KiCad."""

import csv
import re
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

sys.path.insert(0, str(Path(__file__).parents[2] / "hardware"))

from spit_hardware import HARDWARE, PCB, SCHEMATIC, nets, schematic, sexpr
from spit_hardware.bodies import Role, bodies
from spit_hardware.buttons import BUTTONS
from spit_hardware.case import layout_scad
from spit_hardware.layout import read_layout

LAYOUT = read_layout(PCB.read_text())
PARTS = list(csv.DictReader((HARDWARE / "order" / "parts.csv").read_text().splitlines()))
PAGES = {page.name: page.read_text(encoding="utf-8") for page in HARDWARE.glob("*.md")}


def covering(legend):
    """The parts that hide any of a legend, taken generously as 1 mm each way for a letter."""
    reach = len(legend.words) / 2, 1
    return {
        body.name
        for body in bodies(LAYOUT)
        if body.shape.role is Role.PART
        and (body.centre[2] < 0) == legend.on_back
        and all(abs(legend.at[i] - body.centre[i]) < body.size[i] / 2 + reach[i] for i in (0, 1))
    }


@pytest.mark.parametrize(("buttons", "side"), [(nets.LEFT_BUTTONS, -1), (nets.RIGHT_BUTTONS, 1)])
def test_piles_run_down_the_players_edge_within_a_childs_reach_of_action(buttons, side):
    *piles, action = (complex(*LAYOUT.footprints[button].place()) for button in buttons)
    assert all(side * pile.real > LAYOUT.width / 2 - 12 for pile in piles)
    assert all(piles[i].imag - piles[i + 1].imag >= 16 for i in range(4))
    assert side * action.real > 0
    assert all(23 <= abs(action - pile) <= 55 for pile in piles)


def test_both_players_have_the_same_buttons_mirrored():
    for left, right in zip(nets.LEFT_BUTTONS, nets.RIGHT_BUTTONS, strict=True):
        x, y = LAYOUT.footprints[left].place()
        assert LAYOUT.footprints[right].place() == (-x, y)


@pytest.mark.parametrize("words", ["NO LITHIUM CELLS", "WARNING: SMALL PARTS"])
def test_a_warning_can_be_read_on_both_sides_of_the_finished_board(words):
    legends = [legend for legend in LAYOUT.legends if legend.words == words]
    assert {legend.on_back for legend in legends if not covering(legend)} == {False, True}


@pytest.mark.parametrize("reference", BUTTONS)
def test_a_caps_colour_can_be_read_beside_its_button(reference):
    at = complex(*LAYOUT.footprints[reference].place())
    (legend,) = (
        legend
        for legend in LAYOUT.legends
        if legend.words == BUTTONS[reference].colour.upper() and abs(complex(*legend.at) - at) < 12
    )
    assert covering(legend) == set()


def test_a_legend_under_a_part_is_noticed():
    legend = replace(LAYOUT.legends[0], at=(0, -22), on_back=True)
    assert covering(legend) == {"BT1 holder"}


def test_the_committed_case_has_the_circuit_boards_positions():
    committed = (HARDWARE / "case" / "layout.scad").read_text()
    assert committed == layout_scad(LAYOUT), "run hardware/make.py --update-manual"


def test_the_parts_list_has_the_schematics_parts():
    drawn = schematic.parts(sexpr.parse(SCHEMATIC.read_text()))
    listed = {name: row["Manufacturer Part Number"] for row in PARTS for name in row["References"].split()}
    assert listed == {name: part.get("MPN") for name, part in drawn.items() if not name.startswith("H")}
    for row in PARTS:
        assert len(row["References"].split()) in (0, int(row["Quantity"])), row


def test_the_parts_list_has_a_cap_for_every_button():
    caps = {
        cap[1]: int(row["Quantity"]) for row in PARTS if (cap := re.match(r"Cap, (\w+)", row["Description"]))
    }
    assert caps == Counter(button.colour for button in BUTTONS.values())


def test_the_estimate_adds_up():
    page = PAGES["circuit-board.md"]
    costs = {what: int(cost) for what, cost in re.findall(r"^\| ([\w ]+) \|.*\| \$(\d+) \|$", page, re.M)}
    assert costs["Parts"] == round(
        sum(int(row["Quantity"]) * float(row["Estimated USD each"]) for row in PARTS)
    )
    assert f"about US${sum(costs.values())}, as an estimate" in page


def test_the_board_house_is_told_the_boards_size():
    assert f"| Size | {LAYOUT.width:g} x {LAYOUT.height:g} mm |" in PAGES["circuit-board.md"]


@pytest.mark.parametrize("name", PAGES)
def test_every_page_says_that_the_pad_has_not_been_made(name):
    assert re.search(r"never\s+been\s+(made|printed)|Nobody has built", PAGES[name])
