"""Where things are on the circuit board: millimetres from its centre, seen from the front, with y up."""

import cmath
import math
from collections import defaultdict
from dataclasses import dataclass

from spit_hardware.nets import Net, joined
from spit_hardware.sexpr import Node, parse

Point = tuple[float, float]


@dataclass(frozen=True)
class Pad:
    number: str
    at: Point
    net: str | None
    plated: bool


@dataclass(frozen=True)
class Footprint:
    name: str
    origin: complex
    degrees: float
    on_back: bool
    pads: tuple[Pad, ...]

    def place(self, x: float = 0, y: float = 0) -> Point:
        """Where a point of the footprint lies. `x` and `y` are as in its library, with y down."""
        return _turned(self.origin, self.degrees, x, -y if self.on_back else y)


@dataclass(frozen=True)
class Legend:
    words: str
    at: Point
    on_back: bool


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    thickness: float
    corner_radius: float
    footprints: dict[str, Footprint]
    legends: tuple[Legend, ...]

    def nets(self) -> set[Net]:
        groups = defaultdict(list)
        for reference, footprint in self.footprints.items():
            for pad in footprint.pads:
                if pad.net:
                    groups[pad.net].append((reference, int(pad.number)))
        return joined(groups.values())


def read_layout(text: str) -> Layout:
    """The outline must be a rectangle with equal, rounded corners."""
    pcb = parse(text)
    edges = [edge for edge in pcb.all("gr_line", "gr_arc") if edge["layer"].atoms == ["Edge.Cuts"]]
    xs, ys = zip(*(edge[end].xy for edge in edges for end in ("start", "end")), strict=True)
    centre = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
    corner = next(edge for edge in edges if edge.tag == "gr_arc")
    return Layout(
        width=max(xs) - min(xs),
        height=max(ys) - min(ys),
        thickness=float(pcb["general"]["thickness"].atoms[0]),
        corner_radius=abs(corner["start"].xy[0] - corner["end"].xy[0]),
        footprints={
            node.fields("property")["Reference"]: _footprint(node, centre) for node in pcb.all("footprint")
        },
        legends=tuple(_legend(node, centre) for node in pcb.all("gr_text")),
    )


def _legend(node: Node, centre: Point) -> Legend:
    x, y = node["at"].xy
    return Legend(node.atoms[0], (x - centre[0], centre[1] - y), node["layer"].atoms[0].startswith("B."))


def _footprint(node: Node, centre: Point) -> Footprint:
    x, y = node["at"].xy
    origin, degrees = complex(x - centre[0], centre[1] - y), node["at"].angle
    pads = tuple(
        Pad(
            number=pad.atoms[0],
            at=_turned(origin, degrees, *pad["at"].xy),
            net=next((net.atoms[-1] for net in pad.all("net")), None),
            plated=pad.atoms[1] == "thru_hole",
        )
        for pad in node.all("pad")
    )
    return Footprint(node.atoms[0], origin, degrees, node["layer"].atoms == ["B.Cu"], pads)


def _turned(origin: complex, degrees: float, x: float, y_down: float) -> Point:
    point = origin + complex(x, -y_down) * cmath.rect(1, math.radians(degrees))
    return round(point.real, 3), round(point.imag, 3)
