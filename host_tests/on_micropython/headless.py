"""The whole handheld on a laptop's MicroPython, with no panel and in virtual time.

The fakes allocate nothing while a round is on, so that the firmware's own allocations can be counted.
"""

import sys
from collections import deque

_PERIOD = 1 << 30


class Clock:
    now_us = (_PERIOD - 60_000) * 1000  # a minute before ticks_ms wraps
    until_us = 0


# Each edge is microseconds * 64 + GPIO * 2 + level.
edges = deque((), 500)  # noqa: RUF037
levels = bytearray([1] * 30)
handlers = [None] * 30


def wait(length_us):
    end_us = Clock.now_us + length_us
    while edges and edges[0] >> 6 <= end_us:
        edge = edges.popleft()
        Clock.now_us = max(Clock.now_us, edge >> 6)
        change(edge >> 1 & 31, edge & 1)
    Clock.now_us = end_us


def change(gpio, level):
    levels[gpio] = level
    handlers[gpio][0](handlers[gpio][1])


class Time:
    ticks_us = staticmethod(lambda: Clock.now_us % _PERIOD)
    ticks_ms = staticmethod(lambda: Clock.now_us // 1000 % _PERIOD)
    ticks_add = staticmethod(lambda ticks, delta: (ticks + delta) % _PERIOD)
    ticks_diff = staticmethod(lambda end, start: (end - start + _PERIOD // 2) % _PERIOD - _PERIOD // 2)
    sleep_us = staticmethod(wait)
    sleep_ms = staticmethod(lambda length_ms: wait(1000 * length_ms))


class Pin:
    IN = OUT = PULL_UP = PULL_DOWN = IRQ_FALLING = IRQ_RISING = 0

    def __init__(self, gpio, *_, **__):
        self.gpio = gpio

    def __call__(self, level):
        pass

    def value(self):
        return levels[self.gpio]

    def irq(self, handler, trigger, hard):
        handlers[self.gpio] = (handler, self)


class Peripheral:
    def __init__(self, *_, **__):
        pass

    def write(self, data):
        wait(len(data) // 4)

    def read_u16(self):
        return 30000

    def freq(self, value):
        pass

    duty_u16 = freq


class Machine:
    Pin = Pin
    SPI = PWM = ADC = Peripheral
    freq = staticmethod(lambda *_: 125_000_000)
    disable_irq = staticmethod(lambda: 0)
    enable_irq = staticmethod(lambda _: None)

    @staticmethod
    def idle():
        next_us = edges[0] >> 6 if edges else Clock.until_us
        left_us = next_us - Clock.now_us
        wait(min(max(left_us, 100), 20_000) if edges or left_us > 0 else 20_000)


class Headless:
    """Answers to as much of the simulator's interface as the monkey uses."""

    def __init__(self):
        sys.modules["machine"] = Machine
        sys.modules["time"] = Time
        from spit import routes
        from spit.handheld import Handheld

        seeds = iter(range(1, 1 << 20))
        handheld = Handheld(lambda: next(seeds))
        self.routes = routes
        self.flow = handheld.flow
        self.handheld = handheld
        self.dispatcher = handheld.dispatcher
        self.context = handheld.context
        self.saved = handheld.saved
        self.round = self.context.round
        self.run_once = handheld.work_or_sleep

    @property
    def now_us(self):
        return Clock.now_us

    @property
    def screen(self):
        return self.dispatcher.screen

    @property
    def screen_name(self):
        return type(self.screen).__name__

    def set_pin(self, gpio, level, at_us):
        edges.append(at_us << 6 | gpio << 1 | level)

    def run_for(self, length_us):
        Clock.until_us = Clock.now_us + length_us
        while Clock.now_us < Clock.until_us:
            self.run_once()
