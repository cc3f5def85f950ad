"""The board around the simulated Pico: a virtual clock, the pins, and what is wired to them."""

import heapq
from collections.abc import Callable
from itertools import count

from spit_tools.boards.model import Board
from spit_tools.sim.panel import Panel

_LONGEST_IDLE_US = 5000
_FOR_EVER_US = 1 << 62
_VBUS_GPIO = 24
_VSYS_ON_USB = 4.7


class WiringError(Exception):
    """The firmware did something that would not work on the board, or would harm it."""


class TimeIsUp(BaseException):
    """Breaks into the firmware's sleep, as Ctrl-C would, to hand control back at an exact moment."""


class Circuit:
    def __init__(self, board: Board, start_us: int = 0) -> None:
        self.board = board
        self.panel = Panel.of(board.display)
        self.now_us = start_us
        self.vsys_volts = _VSYS_ON_USB
        self.usb = True
        self.wireless = False  # a W model, whose GP24 goes to the radio, whichever MicroPython it runs
        self.deep_sleep_us = 0
        self._senses_usb = _VBUS_GPIO not in board.gpios
        self._button_gpios = frozenset(board.button_gpios)
        self._pulled_down = frozenset(board.pulled_down_gpios)
        self.closed: set[int] = set()  # the buttons whose contacts touch
        self.edges = 0
        self.stop_us = _FOR_EVER_US
        self.outputs: dict[int, int] = {}
        self.pwm: dict[int, tuple[int, int]] = {}  # GPIO -> hertz, duty
        self.handlers: dict[int, Callable[[], None]] = {}
        self._events: list[tuple[int, int, Callable[[], None]]] = []
        self._order = count()
        if board.display.cs is not None:
            self.panel.set_cs(1)

    @property
    def backlight(self) -> float:
        """From 0 for off to 1."""
        display = self.board.display
        if display.backlight is None:
            return 1
        return display.brightness(self.pwm.get(display.backlight, (0, 0))[1] / 65535)

    @property
    def tone_hz(self) -> int:
        hertz, duty = (0, 0) if self.board.piezo is None else self.pwm.get(self.board.piezo, (0, 0))
        return hertz if duty else 0

    def at(self, time_us: int, event: Callable[[], None]) -> None:
        heapq.heappush(self._events, (time_us, next(self._order), event))

    def set_pin(self, gpio: int, level: int, at_us: float | None = None) -> None:
        """Close a button's contacts with 0 or open them with 1, now or later."""
        if at_us is not None:
            self.at(round(at_us), lambda: self.set_pin(gpio, level))
        elif level == (gpio in self.closed):
            self.closed ^= {gpio}
            self.edges += 1
            if gpio in self.handlers:
                self.handlers[gpio]()

    def run_on_cells(self, vsys_volts: float) -> None:
        self._set_supply(False, vsys_volts)

    def plug_usb(self) -> None:
        self._set_supply(True, _VSYS_ON_USB)

    def _set_supply(self, usb: bool, vsys_volts: float) -> None:
        self.usb, self.vsys_volts = usb, vsys_volts
        if _VBUS_GPIO in self.handlers and self._senses_usb:
            self.edges += 1
            self.handlers[_VBUS_GPIO]()

    def level(self, gpio: int) -> int:
        if gpio == _VBUS_GPIO and self._senses_usb:
            return int(self.usb)
        return int((gpio in self.closed) == (gpio in self._pulled_down))

    def make_input(self, gpio: int, pull: str | None) -> None:
        if gpio == _VBUS_GPIO and self._senses_usb:
            if self.wireless:
                raise WiringError("on a Pico W, GP24 is the radio's and says nothing of USB")
            return
        needed = "down" if gpio in self._pulled_down else "up"
        if pull != needed:
            raise WiringError(f"GP{gpio} would float without its pull-{needed}")
        if gpio == self.board.display.reset:
            self.panel.set_reset(1, self.now_us)

    def wait(self, length_us: int) -> None:
        """Let time pass. Edges interrupt it at their own moments, as hard interrupts do."""
        end_us = self.now_us + length_us
        while self._events and self._events[0][0] <= end_us:
            time_us, _, event = heapq.heappop(self._events)
            self.now_us = max(self.now_us, time_us)
            event()
        self.now_us = end_us

    def idle(self) -> None:
        """Sleep until the next event. Waking every millisecond, as the chip does, would only cost time."""
        if self.now_us >= self.stop_us:
            raise TimeIsUp
        wake_us = self.now_us + _LONGEST_IDLE_US
        if wake_us > self.stop_us:  # This is the simulator's busiest code, and min() is slow.
            wake_us = self.stop_us
        if self._events and self._events[0][0] <= wake_us:
            self.wait(max(0, self._events[0][0] - self.now_us))
        else:
            self.now_us = wake_us

    def sleep_deeply(self, length_us: int) -> None:
        """With the clocks stopped, for that long or until an edge."""
        if self.usb:
            raise WiringError("stopping the clocks would cut USB off")
        if self.tone_hz or (self.board.display.backlight is not None and self.backlight):
            raise WiringError(
                "stopping the clocks would freeze a PWM pin, perhaps with its light or sound on"
            )
        edges, start_us = self.edges, self.now_us
        try:
            while self.edges == edges and self.now_us < start_us + length_us:
                self.idle()
        finally:
            self.deep_sleep_us += self.now_us - start_us

    def run_until(self, end_us: int, step: Callable[[], None]) -> None:
        """Call `step` until then. A sleep is cut short, but any other step is finished."""
        self.stop_us = end_us
        try:
            while self.now_us < end_us:
                step()
        except TimeIsUp:
            pass
        finally:
            self.stop_us = _FOR_EVER_US

    def drive(self, gpio: int, level: int) -> None:
        if gpio in self._button_gpios:
            raise WiringError(f"GP{gpio} is a button: driving it would short the pin")
        if level and gpio == self.board.display.reset:
            raise WiringError(f"driving GP{gpio} high would fight a module's own reset chip")
        self.outputs[gpio] = level
        if gpio == self.board.display.cs:
            self.panel.set_cs(level)
        elif gpio == self.board.display.reset:
            self.panel.set_reset(level, self.now_us)
