"""What the page calls. Its times are milliseconds since the handheld came on, and its buttons are places
in the board's list."""

import page
from port import clock, drive, machine
from port.contacts import Contacts
from port.fingers import NO_BUTTON, Fingers

from spit.device.storage import LOG
from spit.handheld import Handheld

_UNTIL_A_PRESS = -1


class _Resting(BaseException):
    """Leaves the firmware's loop where it would sleep: a page that waits is a page that hangs."""


class Game:
    def __init__(self) -> None:
        self._handheld = handheld = Handheld(lambda: int(page.seed(), 16))
        handheld.buttons.wait = self._wait  # type: ignore[method-assign]
        handheld.buttons.nap = self._nap  # type: ignore[method-assign]
        self._fingers = Fingers(handheld)
        self._contacts = Contacts()
        self._on_us = clock.now_us
        self._wake_us = 0
        self._shown: object = None
        self._report()

    def edge(self, button: int, level: int, time_ms: float) -> None:
        gpio, self._fingers.seat, _ = machine.board["buttons"][button]
        self._contacts.change(gpio, level, self._on_us + round(1000 * time_ms))

    def touch(self, x: int, y: int) -> int:
        return self._fingers.touch(x, y)

    def move(self, move: str) -> None:
        self._fingers.move(move)

    def pause(self) -> None:
        """Also saves a setting that was only just changed: a hidden page may never run again."""
        try:
            self._handheld.loop.pause()
            self._handheld.memory.save()
        except Exception as error:
            self._handheld.recover(error)

    def leave_a_lesson(self) -> None:
        """It is the one table that has no pause, and the pause gesture leaves it."""
        flow = self._handheld.flow
        if flow.screen.kind == "table" and not self._handheld.memory.in_a_round:
            flow.screen.go("title")
            flow.follow()

    def step(self, time_ms: float) -> float:
        """One turn of the firmware's loop. Says how long the next can wait."""
        now_us = self._on_us + round(1000 * time_ms)
        self._contacts.run_until(now_us)
        resting = False
        try:
            self._handheld.loop.step()
        except _Resting:
            resting = True
        except Exception as error:
            self._handheld.recover(error)
        self._report()
        if self._contacts.waiting:
            self._wake_us = min(self._wake_us, self._contacts.waiting[0][0])
        elif resting and self._tap_for_the_fingers(now_us):
            return 0
        elif not machine.panel.awake and not self._handheld.buttons.waiting():
            return _UNTIL_A_PRESS
        return max(0, self._wake_us - now_us) / 1000 if resting else 0

    def _wait(self, until_us: int) -> bool:
        left_us = clock.ticks_diff(until_us, clock.ticks_us())
        if left_us > 0 and not self._handheld.buttons.waiting():
            self._wake_us = clock.now_us + left_us
            raise _Resting
        return self._handheld.buttons.waiting()

    def _nap(self) -> None:
        self._wake_us = clock.now_us + 1000
        raise _Resting

    def _tap_for_the_fingers(self, now_us: int) -> bool:
        button = self._fingers.next_tap()
        if button != NO_BUTTON:
            for level in (0, 1):
                self._contacts.change(machine.board["buttons"][button][0], level, now_us)
        return button != NO_BUTTON

    def _report(self) -> None:
        screen = self._handheld.flow.screen
        if (screen, screen.kind) != self._shown:
            self._shown = (screen, screen.kind)
            page.show_screen(screen.kind, hasattr(screen, "row_at"))
            for name in list(drive.drafts):
                content = drive.drafts.pop(name)
                if name.startswith(LOG):
                    page.show_crash(content.decode())
