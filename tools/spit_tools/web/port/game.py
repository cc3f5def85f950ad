"""What the page calls. Its times are milliseconds since the handheld came on, and its buttons are places
in the board's list."""

import page
from port import clock, machine
from port.contacts import Contacts
from port.fingers import NO_BUTTON, Fingers

from spit.front_end import FrontEnd
from spit.handheld import Handheld

_UNTIL_A_PRESS = -1


class Game:
    def __init__(self) -> None:
        self._firmware = FrontEnd(Handheld(lambda: int(page.seed(), 16)))
        self._fingers = Fingers(self._firmware)
        self._contacts = Contacts()
        self._on_us = clock.now_us
        self._shown: object = None
        self._report()

    def edge(self, button: int, level: int, time_ms: float) -> None:
        gpio, self._fingers.seat, _ = machine.board["buttons"][button]
        self._contacts.change(gpio, level, self._on_us + round(1000 * time_ms))

    def touch(self, x: int, y: int) -> int:
        return self._fingers.touch(x, y)

    def move(self, move: str) -> None:
        self._fingers.move(move)

    def pause(self, asked: bool) -> None:
        self._firmware.pause(asked)

    def step(self, time_ms: float) -> float:
        """One turn of the firmware's loop. Returns how long the next can wait."""
        now_us = self._on_us + round(1000 * time_ms)
        self._contacts.run_until(now_us)
        rest_us = self._firmware.step()
        if not rest_us:
            self._report()
            return 0
        wake_us = clock.now_us + rest_us
        if self._contacts.waiting:
            wake_us = min(wake_us, self._contacts.waiting[0][0])
        elif self._tap_for_the_fingers(now_us):
            return 0
        elif self._firmware.sleeps():
            return _UNTIL_A_PRESS
        return max(0, wake_us - now_us) / 1000

    def _tap_for_the_fingers(self, now_us: int) -> bool:
        button = self._fingers.next_tap()
        if button != NO_BUTTON:
            for level in (0, 1):
                self._contacts.change(machine.board["buttons"][button][0], level, now_us)
        return button != NO_BUTTON

    def _report(self) -> None:
        screen = self._firmware.showing()
        if (screen.number, screen.kind) != self._shown:
            self._shown = (screen.number, screen.kind)
            page.show_screen(screen.kind, screen.has_rows)
            if log := self._firmware.new_crash_log():
                page.show_crash(log)
