from dataclasses import replace

import pytest
import trimesh

from spit_hardware import HARDWARE, case, programs
from spit_hardware.case_checks import case_problems


@pytest.fixture
def stls(built):
    return {part: built / "case" / f"{part}.stl" for part in case.PRINTED_PARTS}


def moved(layout, reference, by):
    part = layout.footprints[reference]
    return replace(
        layout, footprints={**layout.footprints, reference: replace(part, origin=part.origin + by)}
    )


def saved(mesh, folder):
    mesh.export(folder / "changed.stl")
    return folder / "changed.stl"


def test_the_case_is_watertight_prints_unsupported_and_clears_every_part(stls, layout):
    assert case_problems(stls, layout) == []


@pytest.mark.parametrize(
    ("reference", "by", "problem"),
    [
        ("SW3", 1, "lid collides with SW3 cap"),
        ("DS1", 1j, "lid collides with DS1 picture"),
        ("U1", 1, "base collides with U1 USB plug"),
        ("U1", -1j, "base collides with U1 BOOTSEL"),
        ("SW13", 2, "base collides with SW13 slider's travel"),
        ("BT1", 2, "base collides with BT1 cells"),
        ("H1", 1, "lid collides with a screw"),
        ("H5", 2, "lid collides with the hatch's screw"),
        ("H5", 1, "base collides with the hatch's nut"),
        ("D2", 1, "lid collides with D2 dome"),
        ("F1", -8j, "base collides with F1 air round it"),
    ],
)
def test_a_part_out_of_place_collides(stls, layout, reference, by, problem):
    assert problem in case_problems(stls, moved(layout, reference, by))


def test_a_wider_circuit_board_collides(stls, layout):
    assert "lid collides with the circuit board" in case_problems(
        stls, replace(layout, width=layout.width + 1)
    )


def test_a_base_that_stops_short_of_the_board_lets_the_nut_go(stls, layout, tmp_path):
    low = saved(trimesh.load_mesh(stls["base"]).apply_translation((0, 0, -2)), tmp_path)
    assert "the hatch's nut is loose" in case_problems({"base": low}, layout)


def test_screws_that_sink_too_far_are_noticed(stls, layout, tmp_path):
    high = saved(trimesh.load_mesh(stls["base"]).apply_translation((0, 0, 1)), tmp_path)
    assert "a screw can go deep enough to split the lid" in case_problems({"base": high}, layout)


def test_the_case_opens_where_it_is_committed(tmp_path):
    programs.run("openscad", "--hardwarnings", "-o", tmp_path / "lid.csg", HARDWARE / "case" / "case.scad")
    assert "ACTION" in (tmp_path / "lid.csg").read_text()


def test_an_opening_follows_its_button(layout, tmp_path):
    shifted = moved(layout, "SW6", 4)
    case.write_sources(shifted, tmp_path)
    lid = {"lid": case.export(tmp_path, "lid")}
    assert case_problems(lid, shifted) == []
    assert case_problems(lid, layout) == ["lid collides with SW6 cap"]


@pytest.mark.parametrize("z", [-1, 1], ids=["out", "in"])
def test_the_hatch_cannot_fall(stls, layout, tmp_path, z):
    hatch = saved(trimesh.load_mesh(stls["hatch"]).apply_translation((0, 0, z)), tmp_path)
    assert "base collides with hatch" in case_problems({"base": stls["base"], "hatch": hatch}, layout)


def test_a_mesh_with_a_hole_is_refused(stls, layout, tmp_path):
    mesh = trimesh.load_mesh(stls["spacer"])
    torn = trimesh.Trimesh(mesh.vertices, mesh.faces[1:])
    assert case_problems({"spacer": saved(torn, tmp_path)}, layout) == ["spacer is not watertight"]


def test_the_base_would_need_support_upside_down(stls, layout, tmp_path):
    flipped = trimesh.load_mesh(stls["base"]).apply_scale((-1, 1, -1))
    assert any(
        "needs support" in problem for problem in case_problems({"base": saved(flipped, tmp_path)}, layout)
    )
