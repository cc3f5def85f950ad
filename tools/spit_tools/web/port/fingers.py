"""What a touch on the picture or a menu key means, in presses of the pad's buttons."""

from port.machine import board

from spit.front_end import FrontEnd
from spit.play.keys import ACTION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

NO_BUTTON = -1
_PILES = 5
_KEY_OF_MOVE = {"up": 0, "back": 2, "down": 4, "pick": ACTION}


def button_of(seat: int, key: int) -> int:
    """Its place in the board's list."""
    return [button[1:] for button in board["buttons"]].index([seat, key])


class Fingers:
    def __init__(self, firmware: FrontEnd) -> None:
        self._firmware = firmware
        self._plans: list[Iterator[int]] = []
        self.seat = 0  # menu keys speak for whoever pressed last

    def touch(self, x: int, y: int) -> int:
        """The button that a finger there holds down. One on another row holds none, but has that picked."""
        screen = self._firmware.showing()
        seat = int(2 * x >= board["width"])
        if screen.asleep:
            return button_of(seat, ACTION)
        row = self._firmware.row_at(y)
        if row == screen.row and screen.kind == "menu":  # A question's yes has to be held.
            return button_of(seat, ACTION)
        if row >= 0:
            self._plans.append(self._pick(screen.number, row, seat))
            return NO_BUTTON
        if screen.kind == "table":
            on_a_card = min(x, board["width"] - x) < board["width"] // 4
            return button_of(seat, y * _PILES // board["height"]) if on_a_card else NO_BUTTON
        return NO_BUTTON if screen.kind == "menu" else button_of(seat, ACTION)

    def move(self, move: str) -> None:
        """A menu key: up, down, back or pick."""
        self._plans.append(self._move(move))

    def next_tap(self) -> int:
        """Ask once the last tap has had its effect, since that may have changed the screen."""
        while self._plans:
            for button in self._plans[0]:
                return button
            self._plans.pop(0)
        return NO_BUTTON

    def _pick(self, number: int, row: int, seat: int) -> "Iterator[int]":
        was = -1
        # A press that moves nothing came before the menu was listening.
        while (screen := self._firmware.showing()).number == number and screen.row != was:
            was = screen.row
            yield button_of(seat, _KEY_OF_MOVE["pick" if row == was else "up" if row < was else "down"])
            if row == was:
                return

    def _move(self, move: str) -> "Iterator[int]":
        screen = self._firmware.showing()
        seat = self.seat
        for_both = move == "pick" and screen.kind == "ready" and not screen.asleep
        if screen.kind != "table" and (move == "pick" or screen.has_rows):
            yield button_of(seat, _KEY_OF_MOVE[move])
            if for_both and self._firmware.showing().number == screen.number:
                yield button_of(1 - seat, ACTION)
