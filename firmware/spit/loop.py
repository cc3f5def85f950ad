"""The main loop: presses first, then drawing that can wait, then timers and sleep."""

from time import ticks_add, ticks_diff, ticks_us

from spit.device.buttons import Buttons
from spit.flow import Flow
from spit.shell.stage import Stage


class Loop:
    def __init__(self, buttons: Buttons, stage: Stage, flow: Flow) -> None:
        self._buttons = buttons
        self._stage = stage
        self._flow = flow
        self._clock_us = ticks_us()  # the moment that the context's clock stands at

    def step(self) -> None:
        # A change of screen has a step to itself, or this frame's spent slots would keep the old one alive.
        if self._stage.screen.route:
            self._flow.follow()
        elif not ((self._buttons.waiting() and self._take_events()) or self._stage.screen.work()):
            self._rest()

    def pause(self) -> bool:
        """For a front end. The clock catches up first, or pausing would set the computer's thinking back."""
        if not self._buttons.waiting():
            self._move_clock(ticks_us())
        return self._stage.screen.pause()

    def _take_events(self) -> int:
        count = self._buttons.take()
        if count:
            self._move_clock(self._buttons.first_us)
        if count == 1:
            self._stage.deliver(self._buttons.first)
        elif count:
            self._deliver_a_tie(count)
        return count

    def _deliver_a_tie(self, count: int) -> None:
        seat = self._seat_of(0)
        for index in range(1, count):
            if self._seat_of(index) != seat:
                seat = self._stage.screen.first_of_a_tie()
                break
        self._deliver_for_seat(seat, count)
        self._deliver_for_seat(1 - seat, count)

    def _seat_of(self, index: int) -> int:
        return self._stage.controls.seats[self._buttons.event(index) >> 1]

    def _deliver_for_seat(self, seat: int, count: int) -> None:
        for index in range(count):
            if self._seat_of(index) == seat:
                self._stage.deliver(self._buttons.event(index))

    def _rest(self) -> None:
        buttons = self._buttons
        if self._stage.power.asleep:
            self._stage.power.doze()
        until_us = ticks_add(self._clock_us, 1000 * self._stage.ms_to_next_tick())
        while buttons.wait(until_us):
            if self._take_events():
                return
            if ticks_diff(buttons.first_us, until_us) >= 0:  # or a noisy pin could stop the timers
                self._tick(buttons.first_us, buttons.down())
                return
            buttons.nap()
        # Read the time first: no timer may run past a press that is still in the queue.
        until_us = ticks_us()
        down = buttons.down()
        if not buttons.waiting():
            self._tick(until_us, down)

    def _tick(self, now_us: int, down: int) -> None:
        self._move_clock(now_us)
        self._stage.tick(down)

    def _move_clock(self, to_us: int) -> None:
        elapsed_ms = ticks_diff(to_us, self._clock_us) // 1000
        if elapsed_ms > 0:
            self._clock_us = ticks_add(self._clock_us, elapsed_ms * 1000)
            self._stage.context.now_ms += elapsed_ms
