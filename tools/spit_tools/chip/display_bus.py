"""The wires between the chip and the panel, with each byte taking its real time."""

from rp2040py.gpio_pin import GPIOPinState
from rp2040py.peripherals import spi
from rp2040py.rp2040 import RP2040

from spit_tools.boards.model import Display
from spit_tools.chip.peripherals import CRYSTAL_HZ, SYSTEM_HZ
from spit_tools.sim.panel import Panel, PanelError

_FUNCTION_SPI = 1
# By the AUXSRC field of CLK_PERI_CTRL. rp2040py itself assumes 125 MHz whatever the source.
_PERIPHERAL_HZ = {0: SYSTEM_HZ, 1: SYSTEM_HZ, 2: 48_000_000, 4: CRYSTAL_HZ}
# With clock phase 0 the SPI block pauses after each byte to pulse its own chip select.
_PHASE_0_GAP_CLOCKS = 1.5


class DisplayBus:
    def __init__(self, mcu: RP2040, wiring: Display, panel: Panel) -> None:
        self.port = mcu.spi[wiring.spi]
        self._mcu = mcu
        self._wiring = wiring
        self._panel = panel
        self._byte_on_wire = 0
        self._byte_done = mcu.clock.create_alarm(self._finish_byte)
        self.port.on_transmit = self._start_byte
        if wiring.reset is not None:
            mcu.gpio[wiring.reset].add_listener(lambda state, _: self._set_reset(state))

    @property
    def hz(self) -> float:
        divisor = self.port.read_uint32(spi.SSPCPSR) * (1 + (self.port.read_uint32(spi.SSPCR0) >> 8 & 0xFF))
        return float(_PERIPHERAL_HZ[self._mcu.clocks.peri_ctrl >> 5 & 7] / divisor) if divisor else 0.0

    @property
    def byte_ns(self) -> float:
        clocks = 8 if self.port.read_uint32(spi.SSPCR0) & spi.SPH else 8 + _PHASE_0_GAP_CLOCKS
        # Sixteenths add up exactly in a float, so many single bytes take just as long as one transfer.
        return round(16e9 * clocks / self.hz) / 16

    def deliver(self, data: bytes) -> None:
        """Hand the panel bytes whose last bit has just left the chip."""
        pins, wiring = self._mcu.gpio, self._wiring
        if wiring.cs is not None:
            self._panel.set_cs(pins[wiring.cs].value != GPIOPinState.LOW)
        if any(pins[gpio].function_select != _FUNCTION_SPI for gpio in (wiring.sck, wiring.mosi)):
            raise PanelError(f"SPI{wiring.spi} is sending, but not on GP{wiring.sck} and GP{wiring.mosi}")
        if wiring.reset is not None and pins[wiring.reset].value == GPIOPinState.INPUT:
            raise PanelError(f"RST, GP{wiring.reset}, floats: not every module has a pull-up of its own")
        dc = pins[wiring.dc]
        if not dc.output_enable:
            raise PanelError(f"nothing drives DC, GP{wiring.dc}: has SPI() taken it for MISO?")
        self._panel.write(dc.output_value, data, self._mcu.clock.nanos / 1000)

    def reset(self) -> None:
        self._byte_done.cancel()
        self._set_reset(GPIOPinState.INPUT)

    def _set_reset(self, state: GPIOPinState) -> None:
        self._panel.set_reset(state != GPIOPinState.LOW, self._mcu.clock.nanos / 1000)

    def _start_byte(self, value: int) -> None:
        self._byte_on_wire = value
        self._byte_done.schedule(self.byte_ns)

    def _finish_byte(self) -> None:
        self.deliver(bytes([self._byte_on_wire]))
        self.port.complete_transmit(0)
