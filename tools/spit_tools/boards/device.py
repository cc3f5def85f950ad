"""A board as the firmware reads it from spit/board.json: numbers, and the buttons' checked labels."""

from dataclasses import asdict
from typing import Any

from spit_tools.boards.controllers import CONTROLLERS, glass_in_ram, setup_commands
from spit_tools.boards.model import Board, Display, Seat
from spit_tools.geometry import GEOMETRIES

# A button's key is its pile, 0 to 4, or one of these.
KEY_ACTION = 5  # also PLAY
KEY_NEXT = 6


def _keys(seat: Seat) -> list[tuple[int, int]]:
    if seat.action is not None:
        return [*((gpio, pile) for pile, gpio in enumerate(seat.piles)), (seat.action, KEY_ACTION)]
    return [(gpio, KEY_NEXT) for gpio in seat.next] + [(gpio, KEY_ACTION) for gpio in seat.play]


def _picture(display: Display) -> dict[str, Any]:
    """The game lies in the middle of the glass. Whatever is left at two sides is black."""
    geometry = GEOMETRIES[display.width, display.height]
    x, y, width, height = glass_in_ram(display)
    left, top = (width - geometry.width) // 2, (height - geometry.height) // 2
    bars = [[at, 0, left, height] for at in (-left, geometry.width) if left]
    bars += [[0, at, width, top] for at in (-top, geometry.height) if top]
    return {"width": geometry.width, "height": geometry.height, "offset": [x + left, y + top], "bars": bars}


def device_config(board: Board, simulated: bool = False) -> dict[str, Any]:
    seats = enumerate(board.seats)
    return {
        **{key: value for key, value in asdict(board.display).items() if not isinstance(value, str)},
        "controller": CONTROLLERS[board.display.driver].number,
        "setup": setup_commands(board.display),
        **_picture(board.display),
        "simulated": simulated,
        "touch": False,
        "pulled_down": board.pulled_down_gpios,
        "piezo": board.piezo,
        "battery": board.battery,
        "leds_off": list(board.leds_off),
        "buttons": [[gpio, side, key] for side, seat in seats for gpio, key in _keys(seat)],
        "key_labels": list(board.labels.values()),
    }
