import shutil

import pytest

from spit_hardware import PCB, case
from spit_hardware.fabrication import ARCHIVE, fabricate
from spit_hardware.order import ORDER, stale_files, update_order


@pytest.fixture
def rebuilt(built, tmp_path):
    return shutil.copytree(built, tmp_path / "out")


def stale_names(*folders):
    return [path.name for path in stale_files(*folders)]


def replace_in(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_the_files_to_order_are_those_of_todays_design(built):
    assert stale_names(built) == [], "run hardware/make.py --update-manual"


def test_one_changed_letter_on_the_board_makes_the_archive_stale(rebuilt, tmp_path):
    pcb = shutil.copytree(PCB.parent, tmp_path / "pcb") / PCB.name
    replace_in(pcb, '"Fit it last"', '"Fit it fast"')
    fabricate(pcb, rebuilt)
    assert stale_names(rebuilt) == [ARCHIVE]


def test_a_changed_parameter_makes_its_mesh_stale(rebuilt):
    replace_in(rebuilt / "case" / "case.scad", "screw_clearance = 3.4", "screw_clearance = 3.5")
    case.export(rebuilt / "case", "hatch")
    assert stale_names(rebuilt) == ["hatch.stl"]


def test_updating_replaces_what_is_missing_or_stale_and_no_more(built, tmp_path):
    order = shutil.copytree(ORDER, tmp_path / "order")
    (order / "lid.stl").unlink()
    shutil.copy(order / "spacer.stl", order / "hatch.stl")
    assert stale_names(built, order) == ["lid.stl", "hatch.stl"]
    update_order(built, order)
    assert stale_names(built, order) == []
    assert (order / ARCHIVE).read_bytes() == (ORDER / ARCHIVE).read_bytes()
