"""Runs OpenSCAD on the case, with every position read from the circuit board."""

import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from PIL import Image

from spit_hardware import HARDWARE, bodies, nets, programs
from spit_hardware.layout import Layout

PRINTED_PARTS = ("lid", "base", "hatch", "spacer")


def write_sources(layout: Layout, folder: Path) -> None:
    """Leaves in `folder` a case.scad that opens in OpenSCAD as it is."""
    shutil.copytree(HARDWARE / "case", folder, dirs_exist_ok=True)
    (folder / "layout.scad").write_text(layout_scad(layout))
    drawn = [
        (body.shape.colour, body.shape.round, body.centre, body.size)
        for body in bodies.bodies(layout)
        if body.shape.role is bodies.Role.PART
    ]
    (folder / "bodies.scad").write_text(f"bodies = {json.dumps(drawn)};\n")


def layout_scad(layout: Layout) -> str:
    parts = layout.footprints
    seats = nets.LEFT_BUTTONS, nets.RIGHT_BUTTONS
    picture = bodies.placed(layout, nets.DISPLAY, bodies.PICTURE_SHAPE)
    holder = bodies.placed(layout, nets.HOLDER, bodies.HOLDER_SHAPE)
    slider = parts[nets.SWITCH].place(*bodies.SLIDER_AT)
    values = {
        "board_size": (layout.width, layout.height),
        "board_thickness": layout.thickness,
        "board_radius": layout.corner_radius,
        "screws_at": sorted(hole.place() for hole in bodies.corner_holes(layout)),
        "hatch_screw_at": parts[bodies.HATCH_HOLE].place(),
        "piles_at": [[parts[button].place() for button in seat[:-1]] for seat in seats],
        "actions_at": [parts[seat[-1]].place() for seat in seats],
        "picture_at": picture.centre[:2],
        "picture_size": picture.size[:2],
        "holder_at": holder.centre[:2],
        "holder_size": holder.size[:2],
        "piezo_at": parts[nets.PIEZO].place(*bodies.PIEZO_AT),
        "light_at": parts[nets.LIGHT].place(*bodies.LIGHT_AT),
        "usb_at": parts[nets.PICO].place(*bodies.USB_AT),
        "usb_depth": round(bodies.USB_HEIGHT, 3),
        "bootsel_at": parts[nets.PICO].place(*bodies.BOOTSEL_AT),
        "slider_at": slider,
        "slider_on_side": 1 if parts[nets.SWITCH].place()[0] > slider[0] else -1,  # towards pin 1
    }
    lines = [f"{name} = {json.dumps(value)};\n" for name, value in values.items()]
    return "// Generated from pad.kicad_pcb by `hardware/make.py --update-manual`.\n" + "".join(lines)


def export(folder: Path, part: str) -> Path:
    stl = folder / f"{part}.stl"
    options = "--hardwarnings", "--export-format=binstl", f'-Dpart="{part}"'
    programs.run("openscad", *options, "-o", stl, folder / "case.scad")
    return stl


def export_all(folder: Path) -> dict[str, Path]:
    with ThreadPoolExecutor() as pool:  # OpenSCAD uses one core
        return dict(zip(PRINTED_PARTS, pool.map(partial(export, folder), PRINTED_PARTS), strict=True))


def draw_case(folder: Path, view: str, png: Path) -> None:
    """`view` is one of picture.scad's. It shows the exported meshes, so export them first."""
    options = "--imgsize=2600,1800", "--colorscheme=Tomorrow", f'-Dview="{view}"'
    with programs.virtual_screen() as screen:
        programs.run("openscad", *options, "-o", png, folder / "picture.scad", env=screen)
    Image.open(png).reduce(2).save(png)  # OpenSCAD does not smooth edges
