"""The breadboard's wires as a Markdown table."""

from spit_hardware import nets
from spit_hardware.buttons import BUTTONS
from spit_tools.boards import Board
from spit_tools.boards.pinout import PHYSICAL_PIN

# By their number on the header.
PIN_NAMES = {
    **{pin: f"GP{gpio}" for gpio, pin in PHYSICAL_PIN.items()},
    **dict.fromkeys(nets.GROUND_PINS, "GND"),
    **{30: "RUN", 35: "VREF", nets.PIN_3V3: "3V3", 37: "3V3_EN", nets.PIN_VSYS: "VSYS", 40: "VBUS"},
}
RAIL_PINS = (3, 38)  # one for the ground rail on each side


def wiring_table(board: Board) -> str:
    wires = {pin: (f"Display {name}", "") for name, pin in nets.display_pins(board).items()}
    for reference, pin in nets.button_pins(board).items():
        button = BUTTONS[reference]
        wires[pin] = (f"{button.name} ({button.colour})", "Opposite leg to ground")
    wires[nets.header_pin(board.piezo)] = ("1 kΩ resistor", "Piezo, then ground")
    wires[nets.PIN_VSYS] = (
        "Diode's striped end",
        "Plain end to the switch, then the fuse, then the cells' +",
    )
    wires[nets.PIN_3V3] = ("Display VIN, and a 2.2 kΩ resistor", "LED's long leg; its short leg to ground")
    wires[RAIL_PINS[0]] = ("Left ground rail", "Display GND")
    wires[RAIL_PINS[1]] = ("Right ground rail", "")
    rows = [f"| {pin} | {PIN_NAMES[pin]} | {to} | {then} |" for pin, (to, then) in sorted(wires.items())]
    return "\n".join(
        ["| Physical pin | GPIO or name | Goes to | And from there |", "|---|---|---|---|", *rows]
    )
