"""The room that each part takes up, and the room that fingers, eyes and plugs need, as boxes and cylinders.

hardware/parts.md gives the source of each size.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto

from spit_hardware import nets
from spit_hardware.buttons import BUTTONS
from spit_hardware.layout import Footprint, Layout

Span = tuple[float, float]

# Points in a footprint's own coordinates, shared by the bodies and the case's openings.
USB_AT = (0.0, -25.5)
BOOTSEL_AT = (-3.5, -13.5)
PIEZO_AT = (2.5, 0.0)
SLIDER_AT = (4.0, 5.5)
LIGHT_AT = (1.27, 0.0)
_PICO_Z = 8.5 + 2.54  # a socket, and the plastic of the Pico's header
USB_HEIGHT = _PICO_Z + 2.31  # of the socket's middle: the Pico's board and half a socket
HATCH_HOLE = "H5"
_FAR = 40  # outside any case
_UNCUT_LEAD = 4.5  # a 6 mm header pin through the board


class Role(Enum):
    PART = auto()
    ACCESS = auto()
    BEHIND_HATCH = auto()  # access, once the hatch is off


@dataclass(frozen=True)
class Shape:
    """`x` and `y` are a footprint's own; `z` runs away from the face that it is mounted on."""

    name: str
    x: Span
    y: Span
    z: Span
    colour: str = "#343a40"
    round: bool = False
    role: Role = Role.PART


@dataclass(frozen=True)
class Body:
    """A shape in the layout's coordinates, with z = 0 on the board's front."""

    shape: Shape
    name: str
    centre: tuple[float, ...]
    size: tuple[float, ...]


def _about(middle: float, size: float) -> Span:
    return middle - size / 2, middle + size / 2


def _disc(name: str, at: Span, diameter: float, z: Span, role: Role = Role.PART) -> Shape:
    return Shape(name, _about(at[0], diameter), _about(at[1], diameter), z, round=True, role=role)


HOLDER_SHAPE = Shape("holder", (-2.59, 50.04), (-7, 30.5), (0, 14))
PICTURE_SHAPE = Shape("picture", _about(0, 40.8), _about(0, 30.6), (6.8, _FAR), role=Role.ACCESS)
_RESISTOR_SHAPE = Shape("body", (1.93, 8.23), _about(0, 2.5), (0, 2.5), "#d9b98c")

_SHAPES = {
    nets.PICO: (
        *(Shape("socket", _about(x, 2.54), _about(0, 51.6), (0, _PICO_Z)) for x in (-8.89, 8.89)),
        Shape("board", _about(0, 21), _about(0, 51), (_PICO_Z, _PICO_Z + 1), "#2f9e44"),
        Shape("chips and debug socket", _about(0, 21), _about(0, 51), (_PICO_Z, 16.5), role=Role.ACCESS),
        Shape("USB socket", _about(0, 8), (-26.8, -21), _about(USB_HEIGHT, 2.7), "#ced4da"),
        Shape("USB plug", _about(0, 10.6), (-26.8 - _FAR, -26.8), _about(USB_HEIGHT, 8.5), role=Role.ACCESS),
        _disc("BOOTSEL", BOOTSEL_AT, 3, (14.5, _FAR), Role.ACCESS),
    ),
    nets.DISPLAY: (
        Shape("header", _about(29.15, 2.54), _about(0, 27.94), (0, 5.6)),
        Shape("board", (-27.365, 31.69), _about(0, 35.56), (2.54, 4.14), "#1864ab"),
        Shape("glass", (-22.1, 25.9), _about(0, 34.8), (4.14, 6.8), "#10141a"),
        _disc("upper screw", (-24.825, -15.24), 4.6, (-4, 5.8)),
        _disc("lower screw", (-24.825, 15.24), 4.6, (-4, 5.8)),
        PICTURE_SHAPE,
    ),
    nets.HOLDER: (
        HOLDER_SHAPE,
        Shape("cells", HOLDER_SHAPE.x, HOLDER_SHAPE.y, (14, _FAR), role=Role.BEHIND_HATCH),
    ),
    nets.SWITCH: (
        Shape("body", (-2.9, 10.9), (-2, 4.5), (0, 8.5), "#ced4da"),
        Shape("slider", (-0.5, 4.5), (4.5, 13.5), (3.5, 7.5)),
        Shape("slider's travel", (-0.5, 8.5), (4.5, _FAR), (3.5, 7.5), role=Role.ACCESS),
    ),
    nets.PIEZO: (_disc("body", PIEZO_AT, 12.2, (0, 6.5)),),
    nets.DIODE: (Shape("body", (2.48, 7.68), _about(0, 2.7), (0, 2.7)),),
    nets.RESISTOR: (_RESISTOR_SHAPE,),
    nets.LIGHT_RESISTOR: (_RESISTOR_SHAPE,),
    nets.LIGHT: (
        _disc("rim", LIGHT_AT, 4, (0, 6)),
        replace(_disc("dome", LIGHT_AT, 3, (6, 9)), colour="#ff4d4d"),
    ),
    nets.FUSE: (
        Shape("body", (-1.15, 6.25), (-0.9, 2.1), (0, 15), "#e8b004"),
        Shape("air round it", (-4.15, 9.25), (-3.9, 5.1), (0, 17), role=Role.ACCESS),  # tripped, it is hot
    ),
    **{
        reference: (
            Shape("body", _about(0, 12.2), _about(0, 12.2), (0, 3.5)),
            Shape("plunger", _about(0, 3.8), _about(0, 3.8), (3.5, 7.3)),
            Shape("cap", _about(0, 12.15), _about(0, 12.15), (5.5, 10), button.rgb),
        )
        for reference, button in BUTTONS.items()
    },
}


def corner_holes(layout: Layout) -> list[Footprint]:
    return [
        part for reference, part in layout.footprints.items() if _is_hole(part) and reference != HATCH_HOLE
    ]


def _is_hole(part: Footprint) -> bool:
    return part.name.startswith("MountingHole:")


def placed(layout: Layout, reference: str, shape: Shape) -> Body:
    """Footprints must be turned by whole quarters."""
    part = layout.footprints[reference]
    xs, ys = zip(*map(part.place, shape.x, shape.y), strict=True)
    spans = xs, ys, [-layout.thickness - z if part.on_back else z for z in shape.z]
    centre = tuple(round(sum(span) / 2, 3) for span in spans)
    size = tuple(round(max(span) - min(span), 3) for span in spans)
    return Body(shape, f"{reference} {shape.name}", centre, size)


def bodies(layout: Layout) -> list[Body]:
    found = []
    for reference, part in layout.footprints.items():
        if _is_hole(part):
            continue
        found += [placed(layout, reference, shape) for shape in _SHAPES[reference]]
        lead = Shape("lead", _about(0, 1.5), _about(0, 1.5), (0, _UNCUT_LEAD), "#ced4da")
        z = _UNCUT_LEAD / 2 if part.on_back else -layout.thickness - _UNCUT_LEAD / 2
        size = 1.5, 1.5, _UNCUT_LEAD
        found += [Body(lead, f"{reference} lead", (*pad.at, z), size) for pad in part.pads if pad.plated]
    return found
