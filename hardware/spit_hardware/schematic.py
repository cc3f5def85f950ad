"""Follows the wires of a one-sheet schematic, so that `make test` can check them without KiCad."""

import cmath
import math
from collections import defaultdict
from collections.abc import Hashable, Iterator

from spit_hardware.nets import Net, Pin, joined
from spit_hardware.sexpr import Node

Spot = tuple[int, int]  # hundredths of a millimetre, so that ends which meet are equal


def parts(sheet: Node) -> dict[str, dict[str, str]]:
    """The properties of every real part, by reference."""
    placed = (symbol.fields("property") for symbol in sheet.all("symbol"))
    return {part["Reference"]: part for part in placed if not part["Reference"].startswith("#")}


def library_pins(sheet: Node, lib_id: str) -> list[Node]:
    drawing = next(symbol for symbol in sheet["lib_symbols"].children if symbol.atoms[0] == lib_id)
    return [pin for unit in drawing.all("symbol") for pin in unit.all("pin")]


def schematic_nets(sheet: Node) -> set[Net]:
    leader: dict[Hashable, Hashable] = {}

    def find(item: Hashable) -> Hashable:
        while item in leader:
            item = leader[item]
        return item

    def join(one: Hashable, other: Hashable) -> None:
        if find(one) != find(other):
            leader[find(one)] = find(other)

    labels = sheet.all("label", "global_label")
    for label in labels:
        join(_spot(*label["at"].xy), label.atoms[0])
    taps = [_spot(*tap["at"].xy) for tap in labels + sheet.all("junction")]
    for wire in sheet.all("wire"):
        start, end = (_spot(*point.xy) for point in wire["pts"].children)
        for spot in (end, *(tap for tap in taps if _lies_on(tap, start, end))):
            join(start, spot)

    spots: dict[Pin, Spot] = {}
    for symbol in sheet.all("symbol"):
        reference = symbol.fields("property")["Reference"]
        for pin, spot in _placed_pins(sheet, symbol):
            if not reference.startswith("#"):
                spots[reference, int(pin["number"].atoms[0])] = spot
            elif pin.atoms[0] == "power_in":  # a supply symbol, which acts as a label
                join(spot, symbol.fields("property")["Value"])

    groups = defaultdict(list)
    for part_pin, spot in spots.items():
        groups[find(spot)].append(part_pin)
    return joined(groups.values())


def _placed_pins(sheet: Node, symbol: Node) -> Iterator[tuple[Node, Spot]]:
    x, y = symbol["at"].xy
    turn = cmath.rect(1, math.radians(symbol["at"].angle))
    mirrored = [mirror.atoms[0] for mirror in symbol.all("mirror")]
    # A library's y runs up and a sheet's runs down.
    x_sign, y_sign = (-1 if "y" in mirrored else 1), (1 if "x" in mirrored else -1)
    for pin in library_pins(sheet, symbol["lib_id"].atoms[0]):
        offset = complex(*pin["at"].xy) * turn
        yield pin, _spot(x + x_sign * offset.real, y + y_sign * offset.imag)


def _spot(x: float, y: float) -> Spot:
    return round(x * 100), round(y * 100)


def _lies_on(spot: Spot, start: Spot, end: Spot) -> bool:
    return math.isclose(math.dist(start, spot) + math.dist(spot, end), math.dist(start, end))
