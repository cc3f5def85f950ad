"""The breadboard's wiring, with the Pico's and the display's pins in their real order."""

# Some of schemdraw's elements have no annotations.
# mypy: allow-untyped-calls

from itertools import pairwise
from pathlib import Path

import schemdraw
import schemdraw.elements as elm
from schemdraw.types import Halign

from spit_hardware import nets, programs
from spit_hardware.buttons import BUTTONS
from spit_hardware.layout import Point
from spit_hardware.wiring_table import PIN_NAMES, RAIL_PINS
from spit_tools.boards import Board

# Drawing units, from midway between the Pico's pins 1 and 40. One unit is one row of pins.
_PICO_X = 2.6
_RAIL_X = 11.5
_DISPLAY_X = -17.5
_DISPLAY_TOP_Y = -8.5  # between the Pico's rows, so that no two wires share a line
_BOTTOM_Y = -20.6
_INK, _GREY, _GROUND = "#212529", "#868e96", "#364fc7"
_WIRE_COLOURS = ("#f08c00", "#9c36b5", "#795548", "#0c8599", "#2f9e44", "#d6336c", "#e03131")


def draw_wiring(board: Board, png: Path) -> None:
    drawing = schemdraw.Drawing(canvas="svg", show=False)
    drawing.config(font=programs.FONT, fontsize=13, color=_INK, margin=0.6)
    _pico(drawing)
    _rails(drawing)
    _display(drawing, board)
    for reference, pin in nets.button_pins(board).items():
        button = BUTTONS[reference]
        x, y = _pin(pin)
        side = _side(pin)
        _wire(drawing, _INK, (x, y), (side * 8.5, y))
        _to_rail(drawing, side * 8.5, y, elm.Button())
        drawing.add(elm.Dot(radius=0.2).at((side * 7.9, y + 0.36)).fill(button.rgb).linewidth(1))
        _text(drawing, button.name, (side * 7.4, y + 0.34), "left" if side < 0 else "right")
    _piezo(drawing, nets.header_pin(board.piezo))
    _battery(drawing)
    _light(drawing)
    svg = png.with_suffix(".svg")
    drawing.save(str(svg))
    programs.svg_to_png(svg, png, 1700)


def _side(pin: int) -> int:
    return -1 if pin <= 20 else 1


def _pin(pin: int) -> Point:
    return _side(pin) * _PICO_X, 1 - pin if pin <= 20 else pin - 40


def _text(
    drawing: schemdraw.Drawing, text: str, at: Point, align: Halign = "center", colour: str = _INK
) -> None:
    x, middle = at
    # Undo the label's own offset, and centre by eye: rsvg-convert aligns only on the baseline.
    baseline = x - 0.1, middle - 0.22
    drawing.add(elm.Label().at(baseline).theta(0).label(text, halign=align, valign="base", color=colour))


def _wire(drawing: schemdraw.Drawing, colour: str, *points: Point) -> None:
    for start, end in pairwise(points):
        drawing.add(elm.Line().endpoints(start, end).color(colour).zorder(1))


def _box(drawing: schemdraw.Drawing, fill: str, corner: Point, opposite: Point) -> None:
    drawing.add(elm.Rect(corner, opposite, fill=fill).at((0, 0)).theta(0).color(fill).zorder(0))


def _pad(drawing: schemdraw.Drawing, at: Point, radius: float) -> None:
    drawing.add(elm.Dot(radius=radius).at(at).color("#e9c46a").zorder(2))


def _to_rail(drawing: schemdraw.Drawing, x: float, y: float, part: elm.Element2Term) -> None:
    rail = (_RAIL_X if x > 0 else -_RAIL_X), y
    # Left to right, or the part is drawn upside down.
    drawing.add(part.endpoints(*sorted([(x, y), rail])).zorder(1))
    drawing.add(elm.Dot(radius=0.13).at(rail).color(_GROUND).zorder(5))


def _pico(drawing: schemdraw.Drawing) -> None:
    _box(drawing, "#17693f", (-_PICO_X - 0.55, 0.7), (_PICO_X + 0.55, -19.7))
    _box(drawing, "#ced4da", (-0.7, 1.2), (0.7, -0.2))
    _text(drawing, "USB", (0, 0.5))
    _text(drawing, "Pico, chip side up", (0, 1.8))
    for pin, name in PIN_NAMES.items():
        x, y = _pin(pin)
        side = _side(pin)
        _pad(drawing, (x, y), 0.37)
        _text(drawing, name, (x - side * 0.55, y), "left" if side < 0 else "right", "white")
        _text(drawing, str(pin), (x, y))


def _rails(drawing: schemdraw.Drawing) -> None:
    for pin in RAIL_PINS:
        x = _side(pin) * _RAIL_X
        drawing.add(elm.Line().endpoints((x, 0.6), (x, -19.6)).color(_GROUND).linewidth(5))
        _text(drawing, "Ground rail", (x, 1.2), colour=_GROUND)
        _to_rail(drawing, *_pin(pin), elm.Line(color=_GROUND))
    _text(drawing, "Wires join only at a dot.", (_DISPLAY_X - 1, 1.2), colour=_GREY)


def _display(drawing: schemdraw.Drawing, board: Board) -> None:
    top = _DISPLAY_TOP_Y
    _box(drawing, "#1864ab", (_DISPLAY_X - 6, top + 0.7), (_DISPLAY_X + 0.4, top - 10.7))
    _box(drawing, _INK, (_DISPLAY_X - 5.7, top + 0.4), (_DISPLAY_X - 1.9, top - 10.4))
    _text(drawing, "Adafruit 4311, glass up", (_DISPLAY_X - 2.8, top + 1.3))
    rows = {name: top - row for row, name in enumerate(nets.DISPLAY_HEADER)}
    for name, y in rows.items():
        _pad(drawing, (_DISPLAY_X, y), 0.17)
        _text(drawing, name, (_DISPLAY_X - 0.4, y), "right", "white")
    _to_rail(drawing, _DISPLAY_X, rows["GND"], elm.Line(color=_GROUND))
    for lane, (name, pin) in enumerate(nets.display_pins(board).items()):
        colour = _WIRE_COLOURS[lane]
        x, y = _pin(pin)
        route = [(x, y)]
        if x > 0:  # round the bottom of the Pico
            far_x, low_y = _RAIL_X + 0.6 + lane * 0.15, _BOTTOM_Y - lane * 0.15
            route += [(far_x, y), (far_x, low_y)]
            y = low_y
        lane_x = _DISPLAY_X + 1.3 + lane * 0.6
        _wire(drawing, colour, *route, (lane_x, y), (lane_x, rows[name]), (_DISPLAY_X, rows[name]))
        _text(drawing, f"Display {name}", (_side(pin) * 6, _pin(pin)[1] + 0.34), colour=colour)


def _piezo(drawing: schemdraw.Drawing, pin: int) -> None:
    x, y = _pin(pin)
    side = _side(pin)
    drawing.add(elm.ResistorIEC().endpoints((x, y), (side * 8, y)).zorder(1))
    _to_rail(drawing, side * 8, y, elm.Crystal())
    _text(drawing, "1 kΩ", (side * 5.3, y - 0.65))
    _text(drawing, "Piezo", (side * 9.75, y - 0.65))


def _battery(drawing: schemdraw.Drawing) -> None:
    x, y = _pin(nets.PIN_VSYS)
    drawing.add(elm.Schottky().endpoints((5.4, y), (x, y)).zorder(1))
    drawing.add(elm.Switch().endpoints((5.4, y), (7.2, y)))
    drawing.add(elm.FuseIEC().endpoints((7.2, y), (9.2, y)))
    _to_rail(drawing, 9.2, y, elm.Battery())
    for label, label_x in (("1N5817", 4.2), ("Switch", 6.3), ("Fuse", 8.2), ("+ 3 AAA -", 10.3)):
        _text(drawing, label, (label_x, y + 0.75))


def _light(drawing: schemdraw.Drawing) -> None:
    _, supply_y = _pin(nets.PIN_3V3)
    x, y = 4.2, supply_y - 2
    drawing.add(elm.Dot(radius=0.13).at((x, supply_y)).color(_WIRE_COLOURS[-1]))
    _wire(drawing, _INK, (x, supply_y), (x, y))
    drawing.add(elm.ResistorIEC().endpoints((x, y), (8, y)))
    _to_rail(drawing, 8, y, elm.LED())
    _text(drawing, "2.2 kΩ", (6.1, y - 0.65))
    _text(drawing, "ON light", (9.75, y - 0.65))
    _text(drawing, "long leg", (8.5, y + 0.4), colour=_GREY)
