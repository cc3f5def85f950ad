"""One pass of the main loop: presses first, then drawing that can wait, then timers."""

from time import ticks_add, ticks_diff, ticks_us

from micropython import const

from spit.device.buttons import Buttons, button_of
from spit.flow import Flow
from spit.shell.dispatcher import Dispatcher

_DOUBT_US = const(1000)  # how soon to look again at an edge that may be noise


class Loop:
    def __init__(self, buttons: Buttons, dispatcher: Dispatcher, flow: Flow) -> None:
        self._buttons = buttons
        self._dispatcher = dispatcher
        self._context = dispatcher.context
        self._flow = flow
        self._clock_us = ticks_us()  # the moment that the context's clock stands at
        self._resting = False  # All is drawn, and nothing is due before `_tick_us`.
        self._tick_us = 0

    def run_once(self) -> int:
        """Do one piece of work. Returns how many microseconds the next can wait, if no button moves."""
        # A change of screen has a pass to itself, or this call would keep the old screen in the heap.
        if self._dispatcher.screen.route:
            self._flow.follow()
            if self._dispatcher.screen.kind == "table":
                self.start_the_clock()
        elif self._buttons.waiting() and self._take_events():
            pass
        elif self._resting or not (self._dispatcher.screen.work() or self._flow.work()):
            return self._rest()
        elif self._buttons.waiting() and not self._dispatcher.screen.route:
            self._take_events()  # The work has given way to this press, so it doesn't wait for another pass.
        self._resting = False
        return 0

    def start_the_clock(self) -> None:
        """A table takes a second to load, which must not come out of the count or go to a computer."""
        self._move_clock(ticks_us())
        self._context.now_ms = 0

    def catch_up(self) -> None:
        """Call it before anything but a button changes the screen."""
        self._resting = False
        if not self._buttons.waiting():
            self._move_clock(ticks_us())

    def _take_events(self) -> int:
        buttons = self._buttons
        count = buttons.take()
        if count:
            self._move_clock(buttons.first_us)
        if count == 1:
            self._dispatcher.deliver(buttons.first)
        elif count:
            self._deliver_a_tie(count)
        return count

    def _deliver_a_tie(self, count: int) -> None:
        seat = self._seat_of(0)
        for index in range(1, count):
            if self._seat_of(index) != seat:
                seat = self._dispatcher.screen.first_of_a_tie()
                break
        self._deliver_for_seat(seat, count)
        self._deliver_for_seat(1 - seat, count)

    def _seat_of(self, index: int) -> int:
        return self._dispatcher.controls.seats[button_of(self._buttons.event(index))]

    def _deliver_for_seat(self, seat: int, count: int) -> None:
        for index in range(count):
            if self._seat_of(index) == seat:
                self._dispatcher.deliver(self._buttons.event(index))

    def _rest(self) -> int:
        if not self._resting:
            self._resting = True
            self._tick_us = ticks_add(self._clock_us, 1000 * self._dispatcher.ms_to_next_tick())
        # Read the time first, because no timer may run past a press that is still in the queue.
        now_us = ticks_us()
        if ticks_diff(self._tick_us, now_us) > 0:
            return _DOUBT_US if self._buttons.waiting() else ticks_diff(self._tick_us, now_us)
        down = self._buttons.down()
        if self._buttons.waiting():
            # The timers may run up to an edge that is in doubt, or a noisy pin could stop them.
            now_us = self._buttons.waiting_since_us()
            if ticks_diff(now_us, self._tick_us) < 0:
                return _DOUBT_US
        self._resting = False
        self._move_clock(now_us)
        self._dispatcher.tick(down)
        return 0

    def _move_clock(self, to_us: int) -> None:
        elapsed_ms = ticks_diff(to_us, self._clock_us) // 1000
        if elapsed_ms > 0:
            self._clock_us = ticks_add(self._clock_us, elapsed_ms * 1000)
            self._context.now_ms += elapsed_ms
