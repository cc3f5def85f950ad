"""Hands gestures and time to the screen that is showing."""

from micropython import const

from spit.device.battery import Battery
from spit.device.piezo import Piezo
from spit.play.keys import is_in
from spit.shell.context import Context
from spit.shell.power import Power
from spit.shell.screen import TICK_MS, Screen, empty

_BATTERY_MS = const(10000)


class Dispatcher:
    def __init__(self, context: Context, power: Power, piezo: Piezo, battery: Battery) -> None:
        self.context = context
        self.controls = context.controls
        self.power = power
        self.screen = Screen(context)
        self.screens_shown = 0
        self.pressed = False  # since the flow last looked
        self._piezo = piezo
        self._battery = battery
        self._deaf_ms = 0
        self._ticked_ms = 0
        self._battery_read_ms = 0

    def show(self, screen: Screen) -> None:
        context = self.context
        self._restart_the_clock()
        context.battery_low = self._battery.low()
        self.screen = screen
        self._deaf_ms = screen.deaf_ms  # A class's attribute is slow to find, and a card waits for this one.
        self.screens_shown += 1
        self.power.idle_ms = 0
        self.draw()

    def close_screen(self) -> None:
        screen, self.screen = self.screen, Screen(self.context)
        screen.close()
        empty(screen)
        self._restart_the_clock()  # The next screen may read it as it is built.

    def _restart_the_clock(self) -> None:
        self.controls.new_screen(self.context.now_ms)
        self.context.now_ms = self._ticked_ms = self._battery_read_ms = 0

    def draw(self) -> None:
        self.screen.draw()
        self.screen.draw_battery()

    def deliver(self, event: int) -> None:
        """A press or a release, as device/buttons.py gives them."""
        button = event >> 1  # A played card waits for this, so it spares itself the call of button_of.
        if event & 1:
            self._release(button)
            return
        controls = self.controls
        screen = self.screen
        # One push of a stick can close two contacts, and only the first counts.
        counts = not (self.power.asleep or controls.held & controls.twins[button])
        if counts and self.context.now_ms >= self._deaf_ms and not screen.route:
            screen.press(controls.seats[button], controls.keys[button])
        # The bookkeeping comes after the screen's answer, so that a played card is drawn sooner.
        controls.press(button, self.context.now_ms, counts)
        self.pressed = True
        self.power.idle_ms = 0
        if self.power.dim:
            self._ticked_ms = self.context.now_ms  # The time asleep must not count as idle.
            self.power.wake()

    def _release(self, button: int) -> None:
        if self.controls.release(button) and not self.screen.route:
            self.screen.tap(self.controls.seats[button], self.controls.keys[button])

    def ms_to_next_tick(self) -> int:
        """Releases and new tunes need frequent ticks. Without them the chip can sleep longer."""
        rest_ms = self.screen.rest_ms()
        if self.controls.held or self.controls.jammed or self._piezo.fresh:
            return min(rest_ms, self._ticked_ms + TICK_MS - self.context.now_ms)
        if self._piezo.left_ms:
            return min(rest_ms, self._ticked_ms + self._piezo.left_ms - self.context.now_ms)
        return rest_ms

    def tick(self, down: int) -> None:
        """`down` is the set of buttons that are down or still bouncing."""
        context = self.context
        if self.power.asleep:
            context.now_ms = self._ticked_ms  # It may sleep for longer than a small integer can count.
            self._watch_held_buttons(down)
            self._piezo.stop()
            return
        elapsed_ms = context.now_ms - self._ticked_ms
        self._ticked_ms = context.now_ms
        self._piezo.tick(min(elapsed_ms, TICK_MS) if self._piezo.fresh else elapsed_ms)
        self.power.tick(0 if self.screen.keeps_the_light_on else elapsed_ms)
        if self.controls.held or self.controls.jammed:
            self._watch_held_buttons(down)
        if not self.screen.route:
            self.screen.tick()
        if self.screen.shows_battery and context.now_ms - self._battery_read_ms >= _BATTERY_MS:
            self._read_battery()

    def _watch_held_buttons(self, down: int) -> None:
        controls = self.controls
        controls.jammed &= down
        for button in range(len(controls.keys)):
            if not is_in(controls.held, button):
                continue
            if not is_in(down, button):
                self._release(button)
            elif controls.still_down(button, self.context.now_ms) and not self.screen.route:
                self.screen.hold(controls.seats[button], controls.keys[button])

    def _read_battery(self) -> None:
        self._battery_read_ms = self.context.now_ms
        if self._battery.low() != self.context.battery_low:
            self.context.battery_low = not self.context.battery_low
            self.draw()
