"""The files for a board house, made only from a design that passes KiCad's rule checks."""

import re
import shutil
from pathlib import Path

from spit_hardware import programs
from spit_tools.errors import SpitError

ARCHIVE = "pad-gerbers.zip"

_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,Edge.Cuts"
# Every board house reads the form before X2.
_GERBERS = f"pcb export gerbers --layers {_LAYERS} --no-x2 --no-netlist --use-drill-file-origin"
_DRILLS = "pcb export drill --drill-origin plot --excellon-separate-th"
_RULE_CHECKS = (
    (".kicad_sch", "sch erc", "erc.txt", "electrical rules check"),
    (".kicad_pcb", "pcb drc --schematic-parity", "drc.txt", "design-rule check"),
)


def fabricate(pcb: Path, out: Path) -> Path:
    """Writes erc.txt, drc.txt, gerbers/ and their archive, and returns the folder of Gerbers."""
    gerbers, archive = out / "gerbers", out / ARCHIVE
    # Nobody must order an earlier build's files after this one has failed.
    shutil.rmtree(gerbers, ignore_errors=True)
    archive.unlink(missing_ok=True)
    with programs.kicad_copy(pcb) as copy:
        for suffix, command, report, title in _RULE_CHECKS:
            checked = copy.with_suffix(suffix)
            programs.kicad(checked, f"{command} --severity-all", out / report)
            findings = (out / report).read_text(encoding="utf-8")
            if re.search(r"^\[\w+\]", findings, re.M):  # a warning, or an excluded finding, counts too
                raise SpitError(f"{checked.name} fails the {title}:\n{findings}")
        plots = copy.parent / "plots"
        plots.mkdir()
        for command in (_GERBERS, _DRILLS):
            programs.kicad(copy, command, plots)
        shutil.copytree(plots, gerbers, ignore=shutil.ignore_patterns("*.gbrjob"))
    shutil.make_archive(str(archive.with_suffix("")), "zip", gerbers)
    return gerbers
