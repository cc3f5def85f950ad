"""Sleep with the clocks stopped. That would cut USB off, so it is only for a handheld on its cells."""

from time import ticks_add, ticks_diff, ticks_ms

import machine
from machine import Pin
from micropython import const

from spit.device.battery import is_wireless, vsys_millivolts
from spit.device.buttons import Buttons

_VBUS_GPIO = const(24)
_USB_MV = const(4300)  # USB gives VSYS more than this, and so do cells for their first hours
_SPELL_MS = const(10000)  # The loop must read its clock before that wraps.
_NAP_MS = const(1000)
_WIRELESS_NAP_MS = const(100)  # USB can't end this nap, and a host waits this long after a plug goes in.


class DeepSleep:
    def __init__(self, buttons: Buttons) -> None:
        self._buttons = buttons
        self._vbus: Pin | None = None
        if not is_wireless():  # On a W, GP24 goes to the radio and says nothing of USB.
            self._vbus = Pin(_VBUS_GPIO, Pin.IN)
            # Any interrupt ends a nap.
            self._vbus.irq(lambda _: None, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def on_cells(self) -> bool:
        return 0 < vsys_millivolts() < _USB_MV if self._vbus is None else not self._vbus.value()

    def sleep(self) -> None:
        """It lasts until a button moves, USB comes or some seconds pass."""
        hertz = machine.freq()
        end_ms = ticks_add(ticks_ms(), _SPELL_MS)
        try:
            while not self._buttons.waiting() and ticks_diff(end_ms, ticks_ms()) > 0 and self.on_cells():
                machine.lightsleep(_WIRELESS_NAP_MS if self._vbus is None else _NAP_MS)
        finally:
            machine.freq(hertz, hertz)  # Waking resets the clocks that SPI and PWM were set up for.
