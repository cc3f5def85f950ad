"""Buttons as a queue of timestamped presses and releases.

An event is button * 2, and 1 more for a release. A set of buttons is an integer with one bit for each.
A release that the queue misses, being full or the press being as short as bounce, still shows in down().
"""

from array import array
from time import sleep_us, ticks_add, ticks_diff, ticks_us

from machine import Pin, disable_irq, enable_irq, idle

from spit.device.edges import (
    EDGE_US,
    EVENT,
    EVENT_US,
    HEAD,
    HURRIED_US,
    LOW,
    QUEUE_MASK,
    REBOUND_US,
    TAIL,
    WORDS,
    down_or_bouncing,
    gather,
    on_edge,
)


def button_of(event: int) -> int:
    return event >> 1


class Buttons:
    def __init__(self, gpios: list[int], pulled_down: list[int]) -> None:
        """Those that are `pulled_down` read high when pressed."""
        self._state = array("I", bytes(4 * WORDS))
        self._tail = 0  # It copies state[TAIL], to keep the check for a waiting event short.
        self._taken = 0
        self._in_doubt = False
        self.first = self.first_us = 0  # of the events last taken
        pins = [Pin(gpio, Pin.IN, Pin.PULL_DOWN if gpio in pulled_down else Pin.PULL_UP) for gpio in gpios]
        sleep_us(200)  # The pull resistors need time to charge the wires.
        for button, pin in enumerate(pins):
            self._watch(button, pin, gpios[button] in pulled_down)

    def _watch(self, button: int, pin: Pin, pulled_down: bool) -> None:
        state = self._state
        interrupts = disable_irq()
        state[EDGE_US + button] = ticks_add(ticks_us(), -REBOUND_US)
        state[LOW] |= (pin.value() == pulled_down) << button
        enable_irq(interrupts)

        def handler(pin: Pin) -> None:
            on_edge(state, button, ticks_us(), pin.value())

        def inverting_handler(pin: Pin) -> None:
            on_edge(state, button, ticks_us(), 1 - pin.value())

        # Only a hard handler keeps time during an SPI transfer.
        pin.irq(inverting_handler if pulled_down else handler, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def waiting(self) -> bool:
        return self._state[HEAD] != self._tail

    def waiting_since_us(self) -> int:
        return self._state[EVENT_US + self._tail]

    def wait(self, length_us: int) -> None:
        """Sleep for that long, or until an event. An event in doubt needs a look after every interrupt."""
        if self._in_doubt:
            idle()
        else:
            self._wait_until(ticks_add(ticks_us(), length_us))

    def _wait_until(self, until_us: int) -> None:
        """The chip wakes twice a millisecond, so the loop is kept bare, and uses locals, which are faster."""
        state = self._state
        head = HEAD
        tail = self._tail
        diff, now_us, sleep = ticks_diff, ticks_us, idle
        while state[head] == tail and diff(until_us, now_us()) > 0:
            sleep()

    def take(self) -> int:
        """Take the first waiting event, and all that followed too closely to tell apart. Says how many.

        That is 0 if they were noise, and also if one is still in doubt: then they go on waiting.
        """
        state = self._state
        tail = self._taken = self._tail
        self.first_us = state[EVENT_US + tail]
        while True:
            interrupts = disable_irq()
            count = gather(state, ticks_us())
            enable_irq(interrupts)
            if count >= 0:
                self._in_doubt = False
                self._tail = state[TAIL]
                self.first = state[EVENT + tail]
                return count
            if count < -HURRIED_US:
                self._in_doubt = True
                return 0
            sleep_us(-count)

    def event(self, index: int) -> int:
        """Of those last taken. The queue is long enough that newer ones can't overwrite them."""
        return self._state[EVENT + ((self._taken + index) & QUEUE_MASK)]

    def down(self) -> int:
        """Returns the set of buttons that are down or still bouncing. Ask every few minutes at least."""
        interrupts = disable_irq()
        down = down_or_bouncing(self._state, ticks_us())
        enable_irq(interrupts)
        return down
