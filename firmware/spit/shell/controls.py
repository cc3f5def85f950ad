"""From buttons to gestures: which are held, which were tapped, and which are jammed.

A set of buttons, or of keys, is an integer with one bit for each.
"""

from spit.device.board import Button
from spit.play.keys import ACTION, NEXT, is_in

HOLD_MS = 1000
YES_MS = 2000  # A question's yes is held for this long.
JAM_MS = 5000


class Controls:
    def __init__(self, buttons: list[Button]) -> None:
        self.gpios = bytes(button.gpio for button in buttons)
        self.seats = bytes(button.seat for button in buttons)
        self.keys = bytes(button.key for button in buttons)
        self.two_buttons = NEXT in [button.key for button in buttons]
        self.one_player = 1 not in [button.seat for button in buttons]  # The right seat has no buttons.
        self.pause_key = NEXT if self.two_buttons else ACTION
        self._of_seat = [self._set_of(seat, range(NEXT + 1)) for seat in range(2)]
        self._actions = [self._set_of(seat, [ACTION]) for seat in range(2)]
        # Each button's twins are the other buttons that stand for the same key.
        self.twins = [self._set_of(seat, [key]) & ~(1 << i) for i, (_, seat, key) in enumerate(buttons)]
        self._since_ms = [0] * len(buttons)
        self.held = 0
        self.held_keys = bytearray(2)  # by seat
        self.jammed = 0
        self._alone = 0  # These are held with no press from their seat since, so they may be taps or holds.

    def _set_of(self, seat: int, keys: range | list[int]) -> int:
        return sum(1 << i for i in range(len(self.keys)) if self.seats[i] == seat and self.keys[i] in keys)

    def button_for(self, seat: int, key: int) -> int:
        """Returns the first, if there are several."""
        return self.keys.find(bytes([key]), self.seats.find(bytes([seat])))

    def action_jammed(self, seat: int) -> bool:
        return self.jammed & self._actions[seat] == self._actions[seat]

    def new_screen(self, rewind_ms: int) -> None:
        """A gesture ends with its screen, and the clock starts again."""
        self._alone = 0
        for button in range(len(self.keys)):
            self._since_ms[button] = max(self._since_ms[button] - rewind_ms, -JAM_MS)

    def press(self, button: int, now_ms: int, counts: bool) -> None:
        """A press that doesn't count becomes no tap and no hold."""
        bit = 1 << button
        self.held |= bit
        self.jammed &= ~bit
        self._since_ms[button] = now_ms
        if counts:
            self.held_keys[self.seats[button]] |= 1 << self.keys[button]
            self._alone = self._alone & ~self._of_seat[self.seats[button]] | bit

    def release(self, button: int) -> bool:
        """True if that makes a tap."""
        self.held &= ~(1 << button)
        if not self.held & self.twins[button]:
            self.held_keys[self.seats[button]] &= ~(1 << self.keys[button])
        return self._end_gesture(button)

    def _end_gesture(self, button: int) -> bool:
        """Let the press become no tap and no hold. True if it still could have."""
        could = is_in(self._alone, button)
        self._alone &= ~(1 << button)
        return could

    def still_down(self, button: int, now_ms: int) -> bool:
        """True if that makes a hold."""
        length_ms = now_ms - self._since_ms[button]
        if length_ms >= HOLD_MS and self._end_gesture(button):
            return True
        if length_ms > JAM_MS:
            self.release(button)
            self.jammed |= 1 << button
        return False
