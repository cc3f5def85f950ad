"""What can be known about the case without printing it."""

from itertools import combinations
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import CrossSection, JoinType, Manifold, Mesh  # type: ignore[import-not-found]

from spit_hardware.bodies import HATCH_HOLE, Body, Role, bodies, corner_holes
from spit_hardware.layout import Layout, Point

TOUCH_MM3 = 0.01

_LAYER_MM = 0.2
_STEP_MM = _LAYER_MM * 1.1  # how far a layer may jut out: 45 degrees, and a little for facets
_BRIDGE_MM = 5
_SLIVER_MM2 = 0.05
_SCREW_LENGTH_MM = 25
_SCREW_TIP_Z = 6.8
_HATCH_SCREW_TIP_Z = 4.5
_SCREW_HEAD_MM = 5.5
_NUT_FLATS_MM, _NUT_THICKNESS_MM = 5.5, 2.4
_SCREW_DIAMETER_MM = 2.4  # the core of an M3 screw, which cuts its own thread


def case_problems(stls: dict[str, Path], layout: Layout) -> list[str]:
    problems = []
    solids = {}
    for name, stl in stls.items():
        mesh = trimesh.load_mesh(stl)
        if not mesh.is_volume:
            problems.append(f"{name} is not watertight")
            continue
        solid = solids[name] = as_solid(mesh)
        if len(solid.decompose()) != 1:
            problems.append(f"{name} is not in one piece")
        problems += [f"{name} needs support {z:.1f} mm above the bed" for z in _unsupported_heights(solid)]
    solids.pop("spacer", None)  # it is part of the display's screws
    if "lid" in solids:
        solids["lid"] = solids["lid"].rotate((0, 180, 0))  # it is exported face down
    if "base" in solids:
        problems += _loose_fasteners(solids["base"], layout)
    return problems + _collisions(solids, layout)


def as_solid(mesh: trimesh.Trimesh) -> Manifold:
    return Manifold(Mesh(mesh.vertices.astype(np.float32), mesh.faces.astype(np.uint32)))


def _unsupported_heights(solid: Manifold) -> list[float]:
    """Slices the part as a printer would. Each layer must rest on the last, or span a short gap in it."""
    _, _, bottom, _, _, top = solid.bounding_box()
    heights = []
    below = solid.slice(bottom + _LAYER_MM / 2)
    for height in np.arange(_LAYER_MM * 1.5, top - bottom, _LAYER_MM):
        layer = solid.slice(bottom + height)
        bridged = _grown(_grown(below, _BRIDGE_MM / 2), -_BRIDGE_MM / 2)
        if (layer - _grown(below + bridged, _STEP_MM)).area() > _SLIVER_MM2:
            heights.append(float(height))
        below = layer
    return heights


def _grown(section: CrossSection, by_mm: float) -> CrossSection:
    return section.offset(by_mm, JoinType.Miter)


def _collisions(shell: dict[str, Manifold], layout: Layout) -> list[str]:
    pairs = list(combinations(shell.items(), 2))
    for piece in shell.items():
        pairs.append((piece, ("the circuit board", _board(layout))))
        pairs += [(piece, ("a screw", screw)) for screw in _corner_screws(layout)]
        hatch_screw = _shank(layout.footprints[HATCH_HOLE].place(), _HATCH_SCREW_TIP_Z)
        pairs += [(piece, ("the hatch's screw", hatch_screw)), (piece, ("the hatch's nut", _nut(layout)))]
        for body in bodies(layout):
            if not (piece[0] == "hatch" and body.shape.role is Role.BEHIND_HATCH):
                pairs.append((piece, (body.name, _solid(body))))
    return sorted({f"{one} collides with {other}" for (one, a), (other, b) in pairs if _overlap(a, b)})


def _loose_fasteners(base: Manifold, layout: Layout) -> list[str]:
    problems = []
    nut, walls = _nut(layout), base + _board(layout)
    shaken = [nut.translate(step) for axis in np.eye(3) for step in (axis, -axis)]
    if not all(_overlap(moved, walls) for moved in (*shaken, _nut(layout, degrees=30))):
        problems.append("the hatch's nut is loose")
    if not all(_overlap(screw.translate((0, 0, 0.6)), base) for screw in _corner_screws(layout)):
        problems.append("a screw can go deep enough to split the lid")
    return problems


def _overlap(one: Manifold, other: Manifold) -> bool:
    return bool((one ^ other).volume() > TOUCH_MM3)


def _shank(at: Point, tip_z: float) -> Manifold:
    """From well under the base."""
    return Manifold.cylinder(50, _SCREW_DIAMETER_MM / 2).translate((*at, tip_z - 50))


def _corner_screws(layout: Layout) -> list[Manifold]:
    radius, head_z = _SCREW_HEAD_MM / 2, _SCREW_TIP_Z - _SCREW_LENGTH_MM
    head = Manifold.cylinder(radius, radius, 0, 24)
    places = [hole.place() for hole in corner_holes(layout)]
    return [_shank(at, _SCREW_TIP_Z) + head.translate((*at, head_z)) for at in places]


def _nut(layout: Layout, degrees: float = 0) -> Manifold:
    """Lying against the back of the circuit board."""
    hexagon = CrossSection.circle(_NUT_FLATS_MM / 3**0.5, 6).rotate(degrees)
    at = *layout.footprints[HATCH_HOLE].place(), -layout.thickness - _NUT_THICKNESS_MM
    return hexagon.extrude(_NUT_THICKNESS_MM).translate(at)


def _board(layout: Layout) -> Manifold:
    core = CrossSection.square((layout.width, layout.height), center=True).offset(-layout.corner_radius)
    outline = core.offset(layout.corner_radius, JoinType.Round)
    return outline.extrude(layout.thickness).translate((0, 0, -layout.thickness))


def _solid(body: Body) -> Manifold:
    if body.shape.round:
        unit = Manifold.cylinder(1, 0.5, 0.5, 32, center=True)
    else:
        unit = Manifold.cube((1, 1, 1), center=True)
    return unit.scale(body.size).translate(body.centre)
