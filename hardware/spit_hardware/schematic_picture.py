"""Plots the schematic."""

from pathlib import Path

from spit_hardware import programs


def draw_schematic(schematic: Path, png: Path) -> None:
    with programs.kicad_copy(schematic) as copy:
        programs.kicad(copy, "sch export svg --no-background-color", copy.parent)
        programs.svg_to_png(copy.with_suffix(".svg"), png, 1800)
