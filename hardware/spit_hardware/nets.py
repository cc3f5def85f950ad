"""What the board file says must be joined, and how a design differs from that."""

from collections.abc import Iterable

from spit_tools.boards import Board
from spit_tools.boards.pinout import PHYSICAL_PIN
from spit_tools.errors import SpitError

Pin = tuple[str, int]  # a part's reference and the number of its pin
Net = frozenset[Pin]

PICO, DISPLAY, PIEZO, RESISTOR, HOLDER, SWITCH, DIODE = "U1", "DS1", "BZ1", "R1", "BT1", "SW13", "D1"
FUSE, LIGHT, LIGHT_RESISTOR = "F1", "D2", "R2"
LEFT_BUTTONS = tuple(f"SW{number}" for number in range(1, 7))  # piles 1 to 5, then ACTION
RIGHT_BUTTONS = tuple(f"SW{number}" for number in range(7, 13))

GROUND_PINS = (3, 8, 13, 18, 23, 28, 33, 38)
PIN_3V3 = 36
PIN_VSYS = 39
# From pin 1, which is at the top when the glass is up and the header is on the right.
DISPLAY_HEADER = ("BL", "SDCS", "DC", "RST", "CS", "MOSI", "MISO", "SCK", "GND", "3Vo", "VIN")


def header_pin(gpio: int | None) -> int:
    if gpio is None:
        raise SpitError("the board file leaves out a pin that the pad needs")
    return PHYSICAL_PIN[gpio]


def button_pins(board: Board) -> dict[str, int]:
    """Each button's reference, and its pin on the Pico's header."""
    gpios = (*board.left.piles, board.left.action, *board.right.piles, board.right.action)
    return dict(zip(LEFT_BUTTONS + RIGHT_BUTTONS, map(header_pin, gpios), strict=True))


def display_pins(board: Board) -> dict[str, int]:
    """Each display pin that is wired, other than GND, and its pin on the Pico's header."""
    lines = board.display
    gpios = {"BL": lines.backlight, "DC": lines.dc, "RST": lines.reset, "CS": lines.cs}
    gpios |= {"MOSI": lines.mosi, "SCK": lines.sck}
    return {name: header_pin(gpio) for name, gpio in gpios.items()} | {"VIN": PIN_3V3}


def wanted_nets(board: Board) -> set[Net]:
    def display(name: str) -> Pin:
        return DISPLAY, DISPLAY_HEADER.index(name) + 1

    buttons = button_pins(board)
    ground = [display("GND"), (PIEZO, 2), (HOLDER, 2), (LIGHT, 1)]
    ground += [(PICO, pin) for pin in GROUND_PINS] + [(button, 2) for button in buttons]
    return joined(
        [
            ground,
            *([(PICO, pin), (button, 1)] for button, pin in buttons.items()),
            *([(PICO, pin), display(name)] for name, pin in display_pins(board).items() if pin != PIN_3V3),
            [(PICO, PIN_3V3), display("VIN"), (LIGHT_RESISTOR, 1)],
            [(LIGHT_RESISTOR, 2), (LIGHT, 2)],
            [(PICO, header_pin(board.piezo)), (RESISTOR, 1)],
            [(RESISTOR, 2), (PIEZO, 1)],
            [(HOLDER, 1), (FUSE, 1)],
            [(FUSE, 2), (SWITCH, 2)],
            [(SWITCH, 1), (DIODE, 2)],
            [(DIODE, 1), (PICO, PIN_VSYS)],  # KiCad numbers a cathode 1
        ]
    )


def joined(groups: Iterable[Iterable[Pin]]) -> set[Net]:
    """The groups that join something: a pin on its own is not a net."""
    return {net for net in map(frozenset, groups) if len(net) > 1}


def differences(found: set[Net], wanted: set[Net]) -> list[str]:
    return sorted(
        f"{verdict} net: " + " ".join(f"{reference}.{number}" for reference, number in sorted(net))
        for verdict, nets in (("missing", wanted - found), ("unwanted", found - wanted))
        for net in nets
    )
