"""A strict model of an ST7789 or an ILI9341 and its glass, fed with the bytes of an SPI bus.

The controller has 240 columns and 320 rows of RAM. An ST7789's glass is mounted so that MADCTL 0x70 is
upright: RAM rows run left to right, and a smaller glass covers some of them. An ILI9341's columns run the
other way, so there 0x20 is upright. The model keeps only what the glass shows, the way up that it is held.
"""

import random
from array import array
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from PIL import Image

from spit_tools.boards.controllers import CONTROLLERS, turn_in_the_hand
from spit_tools.boards.model import Display
from spit_tools.sim.panel_commands import (
    CASET,
    COLMOD,
    COMMANDS,
    DISPOFF,
    DISPON,
    HZ_AFTER_RESET,
    INVOFF,
    INVON,
    MADCTL,
    MAY_BE_CUT_SHORT,
    MODELLED_BITS,
    RAMWR,
    RASET,
    RATE_COMMANDS,
    SLPIN,
    SLPOUT,
    SWRESET,
)

RAM_WIDTH = 320
RAM_HEIGHT = 240

MIRROR_ROWS = 0x80
MIRROR_COLUMNS = 0x40
EXCHANGE = 0x20
BGR = 0x08

# Both controllers: a reset or a change of sleep mode needs 5 ms before any command, and 120 ms
# before the next change of sleep mode.
SETTLE_US = 5_000
SLEEP_CHANGE_US = 120_000
RESET_PULSE_US = 10

_NOISE = random.Random(7789).randbytes(2 * RAM_WIDTH * RAM_HEIGHT)
_INVERSE = bytes(range(255, -1, -1))
_MOST_UNPAINTED = 512

# RAM index of the first pixel, index steps to the next pixel and the next line, and pixels in a line.
_Path = tuple[int, int, int, int]
_Rectangle = tuple[int, int, int, int]


class Window(NamedTuple):
    """A rectangle of the glass, and when its last pixel arrived."""

    at_us: float
    x: int
    y: int
    width: int
    height: int


class PanelError(Exception):
    """The driver did something that a real panel would ignore or garble."""


@cache
def _windows_known_on(_mounting: object) -> dict[object, tuple[_Path, _Rectangle]]:
    """Panels that are mounted alike share the work of finding their windows."""
    return {}


class Panel:
    def __init__(
        self,
        width: int,
        height: int,
        driver: str = "st7789",
        turn: int = 0,
        mirror_x: bool = False,
        mirror_y: bool = False,
    ) -> None:
        """With the glass that the controller's usual modules have. `turn` is that of `turn_in_the_hand`."""
        glass = CONTROLLERS[driver].glass(width, height)
        if glass is None or (width != height and (height > width) != bool(turn)):
            raise ValueError(f"no {driver} has {width}x{height} glass")
        self._glass = glass
        self._turn = turn
        self._driver = driver
        self._commands = COMMANDS[driver]
        self._flip_x = mirror_x
        self._flip_y = mirror_y != (driver == "ili9341")
        self._bgr_glass = driver == "ili9341"
        self._negative_glass = driver == "st7789"  # IPS glass is, until the controller inverts it.
        self.width = width
        self.height = height
        self.pixel_bytes = 0
        self.on_window: Callable[[int, int, int, int], None] | None = None
        self._ram = array("H", _NOISE[: 2 * width * height])
        # Painting waits until someone looks, so a window that is drawn again first costs nothing.
        self._unpainted: dict[tuple[_Path, int], bytearray] = {}
        self._incoming = bytearray()
        self._known_windows = _windows_known_on((width, height, driver, turn, mirror_x, mirror_y))
        self._path: _Path = (0, 1, width, 1)
        self._window = (0, 0, 0, 0)
        self._window_bytes = 0
        self._selected = True
        self._reset_since_us: float | None = None
        self._last_change = ("power-on", float("-inf"))
        self._load_defaults()

    @classmethod
    def of(cls, display: Display) -> "Panel":
        """A board's module. Its glass is mirrored if the board file makes up for that."""
        turn = turn_in_the_hand(display)
        if (turn + display.rotation) % 180:
            return cls(display.width, display.height, display.driver, turn, mirror_y=display.mirror)
        return cls(display.width, display.height, display.driver, turn, mirror_x=display.mirror)

    @property
    def awake(self) -> bool:
        """Out of sleep mode. The glass shows a picture only if the display is also on."""
        return self._awake

    def set_cs(self, level: int) -> None:
        self._selected = not level

    def set_reset(self, level: int, now_us: float) -> None:
        since_us = self._reset_since_us
        if not level and since_us is None:
            self._reset_since_us = now_us
            self._load_defaults()
        elif level and since_us is not None:
            self._reset_since_us = None
            self._last_change = ("reset", now_us)
            if now_us - since_us < RESET_PULSE_US:
                raise PanelError(f"a reset pulse of {now_us - since_us:g} us; it needs {RESET_PULSE_US}")

    def write(self, dc: int, data: bytes | bytearray | memoryview, now_us: float) -> None:
        """Take bytes from the bus: commands while `dc` is low, parameters or pixels while it is high."""
        if not self._selected or not data:
            return
        if self._reset_since_us is not None:
            raise PanelError("a write while reset is held low")
        if not dc:
            for command in bytes(data):
                self._begin(command, now_us)
        elif self._command == RAMWR:
            self._take_pixels(data)
        else:
            self._take_parameters(data)

    def pixels(self) -> bytes:
        """What the glass shows, row by row, in RGB565 with the high byte first."""
        if not (self._awake and self._display_on):
            return bytes(2 * self.width * self.height)
        self._paint_finished_windows()
        self._paint(self._path, self._incoming)
        shown = self._ram.tobytes()
        if self._inversion_on != self._negative_glass:
            shown = shown.translate(_INVERSE)
        return _swap_red_and_blue(shown) if bool(self._madctl & BGR) != self._bgr_glass else shown

    def image(self) -> Image.Image:
        low_byte_first = array("H", self.pixels())
        low_byte_first.byteswap()
        return Image.frombytes("RGB", (self.width, self.height), low_byte_first.tobytes(), "raw", "BGR;16")

    def _load_defaults(self) -> None:
        self.refresh_hz = HZ_AFTER_RESET[self._driver]
        self._awake = False
        self._display_on = False
        self._inversion_on = False
        self._sixteen_bit = False
        self._madctl = 0
        self._columns = (0, RAM_HEIGHT - 1)
        self._rows = (0, RAM_WIDTH - 1)
        self._command: int | None = None
        self._parameters = b""
        self._parameters_due = 0

    def _begin(self, command: int, now_us: float) -> None:
        if command not in self._commands:
            raise PanelError(f"unknown command 0x{command:02X}")
        # A program that starts afresh can't know where the last one was interrupted.
        if self._parameters_due and command != SWRESET:
            self._check_parameters_sufficed()
        name, self._parameters_due = self._commands[command]
        change, change_us = self._last_change
        wait_us = SETTLE_US
        if (command == SLPOUT and change != "SLPOUT") or (command == SLPIN and change == "SLPOUT"):
            wait_us = SLEEP_CHANGE_US
        if now_us - change_us < wait_us:
            raise PanelError(f"{name} too soon: {now_us - change_us:g} us after {change}, not {wait_us}")
        self._command = command
        self._parameters = b""
        if command == RAMWR:
            self._open_window()
        elif not self._parameters_due:
            self._switch(command, name, now_us)

    def _check_parameters_sufficed(self) -> None:
        assert self._command is not None
        name, count = self._commands[self._command]
        if not (name in MAY_BE_CUT_SHORT and self._parameters):
            raise PanelError(f"{name} takes {count} parameters, not {len(self._parameters)}")

    def _switch(self, command: int, name: str, now_us: float) -> None:
        if command == SWRESET:
            self._load_defaults()
            self._last_change = (name, now_us)
        elif command in (SLPIN, SLPOUT):
            self._awake = command == SLPOUT
            self._last_change = (name, now_us)
        elif command in (INVOFF, INVON):
            self._inversion_on = command == INVON
        elif command in (DISPOFF, DISPON):
            self._display_on = command == DISPON

    def _take_parameters(self, data: bytes | bytearray | memoryview) -> None:
        command = self._command
        if command is None:
            raise PanelError("data with no command before it")
        self._parameters = given = self._parameters + data
        name, count = self._commands[command]
        if len(given) > count:
            raise PanelError(f"{name} takes {count} parameters, not {len(given)}")
        self._parameters_due = count - len(given)
        if self._parameters_due:
            return
        if command == CASET:
            self._columns = (given[0] << 8 | given[1], given[2] << 8 | given[3])
        elif command == RASET:
            self._rows = (given[0] << 8 | given[1], given[2] << 8 | given[3])
        elif command == MADCTL:
            self._madctl = given[0]
        elif command == COLMOD:
            if given[0] & 0x07 != 0x05:
                raise PanelError(f"pixel format 0x{given[0]:02X} is not 16 bit")
            self._sixteen_bit = True
        elif name in RATE_COMMANDS:
            self._set_rate(name, int.from_bytes(given))
        elif name in MODELLED_BITS:
            mask, modelled = MODELLED_BITS[name]
            if int.from_bytes(given) & mask != modelled:
                raise PanelError(f"{name} {given.hex()} would move or garble the picture")

    def _set_rate(self, name: str, code: int) -> None:
        rates = CONTROLLERS[self._driver].rates
        if code not in rates:
            raise PanelError(f"{name} 0x{code:02X} is no rate from 60 Hz up")
        self.refresh_hz = rates[code]

    def _open_window(self) -> None:
        if not self._sixteen_bit:
            raise PanelError("RAMWR before COLMOD: the pixel format after a reset is not 16 bit")
        asked = (self._madctl, self._columns, self._rows)
        if asked not in self._known_windows:
            self._known_windows[asked] = self._find_window()
        if self._incoming:  # The last window was cut short, and keeps what it got.
            self._paint_finished_windows()
            self._paint(self._path, self._incoming)
            self._incoming = bytearray()
        self._path, self._window = self._known_windows[asked]
        self._window_bytes = 2 * self._window[2] * self._window[3]

    def _find_window(self) -> tuple[_Path, _Rectangle]:
        (left, right), (top, bottom) = self._columns, self._rows
        corners = [self._on_the_glass(left, top), self._on_the_glass(right, bottom)]
        if (
            left > right
            or top > bottom
            or not all(0 <= x < self.width and 0 <= y < self.height for x, y in corners)
        ):
            raise PanelError(
                f"bad window: columns {self._columns} and rows {self._rows} with MADCTL 0x{self._madctl:02X} "
                f"are not a rectangle on the {self.width}x{self.height} glass"
            )
        neighbours = (corners[0], self._on_the_glass(left + 1, top), self._on_the_glass(left, top + 1))
        first, next_pixel, next_line = (y * self.width + x for x, y in neighbours)
        (x, last_x), (y, last_y) = (sorted(pair) for pair in zip(*corners, strict=True))
        path = (first, next_pixel - first, next_line - first, right - left + 1)
        return path, (x, y, last_x - x + 1, last_y - y + 1)

    def _on_the_glass(self, column_address: int, row_address: int) -> tuple[int, int]:
        glass, madctl = self._glass, self._madctl
        row, column = (column_address, row_address) if madctl & EXCHANGE else (row_address, column_address)
        if madctl & MIRROR_ROWS:
            row = RAM_WIDTH - 1 - row
        if madctl & MIRROR_COLUMNS:
            column = RAM_HEIGHT - 1 - column
        x = row - glass.first_row
        y = glass.first_column + glass.columns - 1 - column
        if self._flip_x:
            x = glass.rows - 1 - x
        if self._flip_y:
            y = glass.columns - 1 - y
        if self._turn == 90:
            return y, glass.rows - 1 - x
        if self._turn == 180:
            return glass.rows - 1 - x, glass.columns - 1 - y
        return (glass.columns - 1 - y, x) if self._turn else (x, y)

    def _take_pixels(self, data: bytes | bytearray | memoryview) -> None:
        incoming = self._incoming
        size = data.nbytes if isinstance(data, memoryview) else len(data)
        if len(incoming) + size > self._window_bytes:
            raise PanelError(f"too many pixels for the window (x, y, width, height) = {self._window}")
        incoming += data
        self.pixel_bytes += size
        if len(incoming) < self._window_bytes:
            return
        key = (self._path, self._window_bytes)
        self._unpainted.pop(key, None)  # It must move to the end: later windows cover earlier ones.
        self._unpainted[key] = incoming
        self._incoming = bytearray()
        self._window_bytes = 0
        if len(self._unpainted) > _MOST_UNPAINTED:
            self._paint_finished_windows()
        if self.on_window:
            self.on_window(*self._window)

    def _paint_finished_windows(self) -> None:
        for (path, _), data in self._unpainted.items():
            self._paint(path, data)
        self._unpainted.clear()

    def _paint(self, path: _Path, data: bytearray) -> None:
        start, pixel_step, line_step, line_length = path
        source = array("H", data[: len(data) & ~1])
        for offset in range(0, len(source), line_length):
            line = source[offset : offset + line_length]
            stop = start + len(line) * pixel_step
            self._ram[start : stop if stop >= 0 else None : pixel_step] = line
            start += line_step


def _swap_red_and_blue(pixels: bytes) -> bytes:
    """Treats the picture as one long integer, which spares a loop over its pixels."""
    count = len(pixels) // 2
    blue = int.from_bytes(b"\x00\x1f" * count)
    green = int.from_bytes(b"\x07\xe0" * count)
    value = int.from_bytes(pixels)
    return ((value & blue) << 11 | value & green | value >> 11 & blue).to_bytes(len(pixels))
