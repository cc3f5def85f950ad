"""MicroPython's `machine` and `time`, as far as the firmware uses them, on a simulated circuit."""

import sys
from collections.abc import Callable
from types import SimpleNamespace

from spit_tools.sim.circuit import Circuit, WiringError

TICKS_PERIOD = 1 << 30
_CPU_HZ = 125_000_000
_BOOT_PERIPHERAL_HZ = 48_000_000
_CLOCKS_PER_BYTE = 9.5
_DEFAULT_MISO = (16, 8)  # by SPI bus


def fake_time(circuit: Circuit) -> SimpleNamespace:
    def ticks_diff(end: int, start: int) -> int:
        return (end - start + TICKS_PERIOD // 2) % TICKS_PERIOD - TICKS_PERIOD // 2

    return SimpleNamespace(
        ticks_us=lambda: circuit.now_us % TICKS_PERIOD,
        ticks_ms=lambda: circuit.now_us // 1000 % TICKS_PERIOD,
        ticks_add=lambda ticks, delta: (ticks + delta) % TICKS_PERIOD,
        ticks_diff=ticks_diff,
        sleep_us=circuit.wait,
        sleep_ms=lambda length_ms: circuit.wait(1000 * length_ms),
    )


def fake_machine(circuit: Circuit) -> SimpleNamespace:
    display = circuit.board.display
    peripheral_hz = _BOOT_PERIPHERAL_HZ

    def freq(cpu_hz: int | None = None, new_peripheral_hz: int = _BOOT_PERIPHERAL_HZ) -> int:
        nonlocal peripheral_hz
        if cpu_hz is not None:
            peripheral_hz = new_peripheral_hz
        return _CPU_HZ

    def lightsleep(length_ms: int) -> None:
        nonlocal peripheral_hz
        peripheral_hz = _BOOT_PERIPHERAL_HZ  # The chip forgets what freq() chose.
        circuit.sleep_deeply(1000 * length_ms)

    class Pin:
        IN, OUT = 0, 1
        PULL_UP, PULL_DOWN = 1, 2
        IRQ_FALLING, IRQ_RISING = 4, 8

        def __init__(self, gpio: int, mode: int = -1, pull: int = -1, *, value: int = 0) -> None:
            self.gpio = gpio
            if mode == Pin.OUT:
                circuit.drive(gpio, value)
            elif mode == Pin.IN:
                circuit.make_input(gpio, {Pin.PULL_UP: "up", Pin.PULL_DOWN: "down"}.get(pull))

        def __call__(self, level: int) -> None:
            circuit.drive(self.gpio, level)

        def value(self) -> int:
            return circuit.level(self.gpio)

        def irq(self, handler: Callable[["Pin"], None], trigger: int, hard: bool = False) -> None:
            if not hard or trigger != Pin.IRQ_FALLING | Pin.IRQ_RISING:
                raise NotImplementedError("the simulator has only hard interrupts on both edges")
            circuit.handlers[self.gpio] = lambda: handler(self)

    class SPI:
        def __init__(
            self,
            bus: int,
            *,
            baudrate: int,
            polarity: int,
            phase: int,
            sck: Pin,
            mosi: Pin,
            miso: int | None = -1,
        ) -> None:
            if (bus, sck.gpio, mosi.gpio) != (display.spi, display.sck, display.mosi):
                raise WiringError("the panel is not on those SPI pins")
            if polarity * 2 + phase != display.spi_mode:
                raise WiringError("the panel needs another SPI mode")
            if miso is not None and _DEFAULT_MISO[bus] == display.dc:
                raise WiringError("SPI took the DC pin as MISO")
            self._peripheral_hz = peripheral_hz
            divider = 2 * -(-peripheral_hz // (2 * baudrate))
            self._byte_us = _CLOCKS_PER_BYTE * 1e6 * divider / peripheral_hz

        def write(self, data: bytes) -> None:
            if peripheral_hz != self._peripheral_hz:
                raise WiringError("the peripheral clock has changed under SPI")
            circuit.panel.write(circuit.outputs[display.dc], data, circuit.now_us)
            if len(data) > 4:
                circuit.wait(int(len(data) * self._byte_us))

    class PWM:
        def __init__(self, pin: Pin, *, freq: int, duty_u16: int) -> None:
            self._gpio = pin.gpio
            circuit.drive(pin.gpio, 0)
            circuit.pwm[pin.gpio] = (freq, duty_u16)

        def freq(self, hertz: int) -> None:
            circuit.pwm[self._gpio] = (hertz, circuit.pwm[self._gpio][1])

        def duty_u16(self, duty: int) -> None:
            circuit.pwm[self._gpio] = (circuit.pwm[self._gpio][0], duty)

    class ADC:
        """On a Pico W, VSYS reads 0 unless GP25 is high."""

        def __init__(self, pin: Pin) -> None:
            self._on_vsys = pin.gpio == 29

        def read_u16(self) -> int:
            connected = self._on_vsys and (circuit.outputs.get(25) or not circuit.wireless)
            return int(circuit.vsys_volts / 3 / 3.3 * 65535) if connected else 0

    # Edges come only while time passes, so there is nothing for disable_irq to hold off.
    return SimpleNamespace(
        Pin=Pin,
        SPI=SPI,
        PWM=PWM,
        ADC=ADC,
        freq=freq,
        idle=circuit.idle,
        soft_reset=sys.exit,  # MicroPython's raises SystemExit too.
        lightsleep=lightsleep,
        disable_irq=lambda: 0,
        enable_irq=lambda _: None,
    )
