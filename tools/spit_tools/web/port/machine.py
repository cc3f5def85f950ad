"""`machine`, wired as spit/board.json says: the page has the panel, its backlight and the piezo."""

import json

import page
from port import clock
from port.panel import Panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

with open("spit/board.json") as _file:
    board = json.load(_file)
panel = Panel()
_levels = bytearray(b"\x01" * 30)  # by GPIO
_handlers: "dict[int, Callable[[], None]]" = {}
_DC = board["dc"]


def set_level(gpio: int, level: int) -> None:
    """From outside: a button closes or opens."""
    if level != _levels[gpio]:
        _levels[gpio] = level
        _handlers[gpio]()


class Pin:
    IN, OUT, OPEN_DRAIN = 0, 1, 2
    PULL_UP, PULL_DOWN = 1, 2
    IRQ_FALLING, IRQ_RISING = 4, 8

    def __init__(self, gpio: int, mode: int = -1, pull: int = -1, *, value: int | None = None) -> None:
        self.gpio = gpio
        if value is not None:
            self(value)

    def __call__(self, level: int) -> None:
        _levels[self.gpio] = level

    def value(self) -> int:
        return _levels[self.gpio]

    def irq(self, handler: "Callable[[Pin], None]", trigger: int, hard: bool) -> None:
        _handlers[self.gpio] = lambda: handler(self)


class SPI:
    def __init__(self, bus: int, **_: object) -> None:
        pass

    def write(self, data: bytes) -> None:
        if _levels[_DC]:
            panel.data(data)
        else:
            panel.command(data[0])


class PWM:
    def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
        self._gpio = pin.gpio
        self._hertz = freq
        self.duty_u16(duty_u16)

    def freq(self, hertz: int) -> None:
        self._hertz = hertz

    def duty_u16(self, duty: int) -> None:
        if self._gpio == board["piezo"]:
            page.sound(self._hertz if duty else 0)
        elif self._gpio == board["backlight"]:
            page.light(duty / 65535)


class ADC:
    """Only imported: the page's board has no battery to measure."""


def freq(*_: int) -> int:
    return 125_000_000


def idle() -> None:
    clock.sleep_ms(1)


def disable_irq() -> int:
    """Edges come only between the firmware's steps, so there is nothing to hold off."""
    return 0


def enable_irq(_: int) -> None:
    pass
