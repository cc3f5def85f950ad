import json
import re
import shutil
import zipfile

import pytest

from spit_hardware import PCB, SCHEMATIC
from spit_hardware.fabrication import fabricate
from spit_tools.errors import SpitError


def drilled(path, layout):
    holes = re.findall(r"^X(\S+)Y(\S+)$", path.read_text(), re.M)
    return {(round(float(x) - layout.width / 2, 3), round(float(y) - layout.height / 2, 3)) for x, y in holes}


def test_the_design_passes_kicads_checks(built):
    assert "Errors 0  Warnings 0" in (built / "erc.txt").read_text()
    report = (built / "drc.txt").read_text()
    assert "Found 0 DRC violations" in report
    assert "Found 0 unconnected pads" in report
    assert "Found 0 Footprint errors" in report


def test_the_project_ignores_only_the_rules_that_the_manual_names():
    project = json.loads(PCB.with_suffix(".kicad_pro").read_text())
    severities = project["board"]["design_settings"]["rule_severities"] | project["erc"]["rule_severities"]
    assert {rule for rule, severity in severities.items() if severity == "ignore"} == {
        "footprint_link_issues",
        "lib_footprint_issues",
        "lib_footprint_mismatch",
        "lib_symbol_issues",
        "lib_symbol_mismatch",
        "npth_inside_courtyard",
    }


def test_the_archive_holds_every_layer_complete(built):
    with zipfile.ZipFile(built / "pad-gerbers.zip") as archive:
        last_lines = {name.split(".")[1]: archive.read(name).split()[-1] for name in archive.namelist()}
    gerbers = dict.fromkeys(["gtl", "gbl", "gts", "gbs", "gto", "gbo", "gm1"], b"M02*")
    assert last_lines == {**gerbers, "drl": b"M30"}


def test_kicad_drills_where_the_case_believes_the_pads_are(built, layout):
    pads = [pad for part in layout.footprints.values() for pad in part.pads]
    plated, unplated = (drilled(built / "gerbers" / f"pad-{kind}.drl", layout) for kind in ("PTH", "NPTH"))
    assert unplated == {pad.at for pad in pads if not pad.plated}
    assert plated >= {pad.at for pad in pads if pad.plated}
    assert len(plated) == sum(pad.plated for pad in pads) + PCB.read_text().count("\n\t(via\n")


DAMAGE = {
    "cut track": (PCB, r"(?s)\n\t\(segment.*?\n\t\)", "", "unconnected_items"),
    "fat track between two pins": (PCB, r'\(width 0\.5\)(\s+\(layer "F\.Cu")', r"(width 0.8)\1", "clearance"),
    # Legal by KiCad's defaults, so these two show that the project's own rules are the ones in force.
    "thin track": (PCB, r"(?s)(\(segment.*?\(width )[\d.]+", r"\g<1>0.22", "track_width"),
    "ground near the unfused track": (PCB, r"(\(end 175 132.725\)\s+\(width )0.8", r"\g<1>1.2", "clearance"),
    "lettering on a pad": (PCB, r'(gr_text "SPIT"\s+\(at \S+) [\d.]+', r"\1 132.7", "silk_over_copper"),
    "another value": (SCHEMATIC, '"Value" "2.2k"', '"Value" "22k"', "footprint_symbol_mismatch"),
    "forgotten pin": (SCHEMATIC, r"(?s)\n\t\(no_connect.*?\n\t\)", "", "pin_not_connected"),
}


@pytest.mark.parametrize(("design", "pattern", "damage", "finding"), DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_design_is_refused_and_leaves_nothing_to_order(tmp_path, design, pattern, damage, finding):
    project = shutil.copytree(PCB.parent, tmp_path / "pcb")
    (project / design.name).write_text(re.sub(pattern, damage, design.read_text(), count=1))
    (tmp_path / "pad-gerbers.zip").write_text("from an earlier build")
    with pytest.raises(SpitError, match=rf"\[{finding}\]"):
        fabricate(project / PCB.name, tmp_path)
    assert not list(tmp_path.glob("*gerbers*"))
