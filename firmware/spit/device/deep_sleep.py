"""Sleep with the clocks stopped. That would cut USB off, so it is only for a handheld on its cells."""

from time import ticks_diff, ticks_ms

import machine
from machine import Pin
from micropython import const

from spit.device.battery import vsys_millivolts
from spit.device.buttons import Buttons

_VBUS_GPIO = const(24)
_USB_MV = const(4300)  # USB gives VSYS more than this, and so do cells for their first hours
_SPELL_MS = const(10000)  # the loop's clock needs a look now and then
_NAP_MS = const(1000)
_WIRELESS_NAP_MS = const(100)  # nothing interrupts it, and a host waits this long after a plug goes in


def _vbus_pin() -> Pin | None:
    """A Pico W has none: it senses USB through its radio, which would have to be started."""
    try:
        Pin("WL_GPIO2")
    except ValueError:
        pin = Pin(_VBUS_GPIO, Pin.IN)
        pin.irq(lambda _: None, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)  # any interrupt ends a nap
        return pin
    return None


_vbus = _vbus_pin()


def _on_cells() -> bool:
    return 0 < vsys_millivolts() < _USB_MV if _vbus is None else not _vbus.value()


def sleep_on_cells(buttons: Buttons) -> bool:
    """Until a button moves, USB comes or some seconds pass. False, at once, if USB is there already."""
    if not _on_cells():
        return False
    hertz = machine.freq()
    start_ms = ticks_ms()
    try:
        while not buttons.waiting() and ticks_diff(ticks_ms(), start_ms) < _SPELL_MS and _on_cells():
            machine.lightsleep(_WIRELESS_NAP_MS if _vbus is None else _NAP_MS)
    finally:
        machine.freq(hertz, hertz)  # waking resets the clocks that SPI and PWM were set up for
    return True
