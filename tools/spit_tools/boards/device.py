"""A board as the firmware reads it from spit/board.json: numbers only, so no text reaches the Pico."""

from dataclasses import asdict
from typing import Any

from spit_tools.boards.controllers import CONTROLLERS, ram_offset, setup_commands
from spit_tools.boards.model import Board, Seat

# A button's key is its pile, 0 to 4, or one of these.
KEY_ACTION = 5  # also PLAY
KEY_NEXT = 6


def _keys(seat: Seat) -> list[tuple[int, int]]:
    if seat.action is not None:
        return [*((gpio, pile) for pile, gpio in enumerate(seat.piles)), (seat.action, KEY_ACTION)]
    return [(gpio, KEY_NEXT) for gpio in seat.next] + [(gpio, KEY_ACTION) for gpio in seat.play]


def device_config(board: Board, simulated: bool = False) -> dict[str, Any]:
    seats = enumerate((board.left, board.right))
    return {
        **{key: value for key, value in asdict(board.display).items() if not isinstance(value, str)},
        "controller": CONTROLLERS[board.display.driver].number,
        "setup": setup_commands(board.display),
        "offset": ram_offset(board.display),
        "simulated": simulated,
        "pulled_down": board.pulled_down_gpios,
        "piezo": board.piezo,
        "battery": board.battery,
        "leds_off": list(board.leds_off),
        "buttons": [[gpio, side, key] for side, seat in seats for gpio, key in _keys(seat)],
    }
