"""Whether the cells are running out, from the voltage on VSYS."""

from time import sleep_ms

from machine import ADC, Pin
from micropython import const

_LOW_MV = const(3100)  # three cells at about 1.1 V, less the diode's drop
_RECOVERED_MV = const(3250)
_IMPOSSIBLE_MV = const(1500)  # Below this the Pico would not be running.
_VSYS_GPIO = const(29)
# A Pico W connects VSYS to the ADC only while this is high. On a Pico it is the LED.
_VSYS_ENABLE_GPIO = const(25)


def vsys_millivolts() -> int:
    """0 on a board that can't tell."""
    enable = Pin(_VSYS_ENABLE_GPIO, Pin.OUT, value=1)
    millivolts = _read_millivolts()
    enable(0)
    return millivolts


def is_wireless() -> bool:
    """Whether this is a W model. MicroPython can't say, because a Pico W runs the plain Pico's."""
    Pin(_VSYS_ENABLE_GPIO, Pin.OUT, value=0)
    sleep_ms(1)  # The ADC's pin may still be charged.
    return not _read_millivolts()


def _read_millivolts() -> int:
    adc = ADC(Pin(_VSYS_GPIO))
    readings = sorted([adc.read_u16() for _ in range(5)])
    millivolts = readings[2] * 9900 >> 16  # a third of VSYS, against 3.3 V
    return millivolts if millivolts > _IMPOSSIBLE_MV else 0


class Battery:
    def __init__(self, fitted: bool) -> None:
        self._fitted = fitted
        self._low = False

    def low(self) -> bool:
        if self._fitted:
            self._low = 0 < vsys_millivolts() < (_RECOVERED_MV if self._low else _LOW_MV)
        return self._low
