"""The panel: start-up, windows of 16-bit pixels, the backlight and sleep.

An ILI9341 differs from an ST7789 only in its setup commands, and those come with the board.
"""

import struct
from time import sleep_ms, ticks_diff, ticks_ms

import machine
from machine import PWM, SPI, Pin
from micropython import const

from spit.device.board import Board

_SWRESET = b"\x01"
_SLPIN = b"\x10"
_SLPOUT = b"\x11"
_DISPOFF = b"\x28"
_DISPON = b"\x29"
_CASET = b"\x2a"
_RASET = b"\x2b"
_RAMWR = b"\x2c"

_SETTLE_MS = const(125)  # The panel needs 120 ms after a reset or SLPIN.
_RISE_MS = const(15)  # The pull-up may have a capacitor on RST to charge.
_SUPERVISOR_MS = const(420)  # Adafruit's module holds its own reset for a while after power-on
# An LED driver may stay dark on a short pulse. At this rate the dimmest light's is 46 us.
_BACKLIGHT_HZ = const(700)
_ALWAYS_HIGH = const(65535)


def _span(first: int, length: int) -> bytes:
    return struct.pack(">HH", first, first + length - 1)


class Display:
    """Creating it resets the panel and start() finishes the job, so the wait between can be put to use."""

    def __init__(self, board: Board) -> None:
        self.width = board.width
        self.height = board.height
        self.controller = board.controller
        self._board = board
        self._backlight = None
        if board.backlight is not None:
            dark = _ALWAYS_HIGH if board.backlight_on_low else 0
            self._backlight = PWM(Pin(board.backlight), freq=_BACKLIGHT_HZ, duty_u16=dark)
        # The peripheral clock boots at 48 MHz, which would hold SPI to 24 MHz.
        machine.freq(machine.freq(), machine.freq())
        spi = SPI(
            board.spi,
            baudrate=board.spi_hz,
            polarity=board.spi_mode >> 1,
            phase=board.spi_mode & 1,
            sck=Pin(board.sck),
            mosi=Pin(board.mosi),
            miso=None,  # The default MISO is the DC pin of most boards.
        )
        self._write = spi.write
        self._dc = Pin(board.dc, Pin.OUT, value=1)
        self._cs = None if board.cs is None else Pin(board.cs, Pin.OUT, value=1)
        self._x_offset, self._y_offset = board.offset
        self._reset()

    def _reset(self) -> None:
        if self._board.reset is None:
            sleep_ms(10)  # The panel's own power-on reset may still be running.
            self._command(_SWRESET)
        else:
            Pin(self._board.reset, Pin.OUT, value=0)
            sleep_ms(2)
            # Never driven high: a module's own reset chip may be holding it low.
            Pin(self._board.reset, Pin.IN, Pin.PULL_UP)
        self._reset_ms = ticks_ms()

    def start(self) -> None:
        sleep_ms(max(0, _RISE_MS + _SETTLE_MS - ticks_diff(ticks_ms(), self._reset_ms)))
        sleep_ms(max(0, _SUPERVISOR_MS - ticks_ms()))
        for line in self._board.setup:
            self._command(bytes(line[:1]), bytes(line[1:]))
        for x, y, width, height in self._board.bars:
            self.repeat(self.window(x, y, width, height), memoryview(bytes(480)), 2 * width * height)
        self.wake()

    def window(self, x: int, y: int, width: int, height: int) -> tuple[bytes, bytes]:
        """Returns a rectangle in the form that show() sends."""
        return _span(x + self._x_offset, width), _span(y + self._y_offset, height)

    def show(self, window: tuple[bytes, bytes], pixels: memoryview) -> None:
        """A played card waits for this, so it calls no helper."""
        write = self._write
        dc = self._dc
        cs = self._cs
        if cs is not None:
            cs(0)
        dc(0)
        write(_CASET)
        dc(1)
        write(window[0])
        dc(0)
        write(_RASET)
        dc(1)
        write(window[1])
        dc(0)
        write(_RAMWR)
        dc(1)
        write(pixels)
        if cs is not None:
            cs(1)

    def repeat(self, window: tuple[bytes, bytes], pixels: memoryview, size: int) -> None:
        """Fill a window of `size` bytes with those pixels, over and over."""
        self._command(_CASET, window[0])
        self._command(_RASET, window[1])
        self._select()
        self._dc(0)
        self._write(_RAMWR)
        self._dc(1)
        while size > 0:
            self._write(pixels if size >= len(pixels) else pixels[:size])
            size -= len(pixels)
        self._deselect()

    def light(self, percent: int) -> None:
        """Squared, so that equal steps look equal."""
        if self._backlight is not None:
            lit = _ALWAYS_HIGH * percent * percent // 10000
            self._backlight.duty_u16(_ALWAYS_HIGH - lit if self._board.backlight_on_low else lit)

    def sleep(self) -> None:
        self.light(0)
        self._command(_DISPOFF)
        self._command(_SLPIN)
        sleep_ms(_SETTLE_MS)

    def wake(self) -> None:
        """The picture survives sleep. The backlight stays as it is."""
        self._command(_SLPOUT)
        sleep_ms(10)
        self._command(_DISPON)

    def _command(self, command: bytes, parameters: bytes = b"") -> None:
        self._select()
        self._dc(0)
        self._write(command)
        self._dc(1)
        if parameters:
            self._write(parameters)
        self._deselect()

    def _select(self) -> None:
        if self._cs is not None:
            self._cs(0)

    def _deselect(self) -> None:
        if self._cs is not None:
            self._cs(1)
