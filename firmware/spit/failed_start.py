"""Makes an error that ended the game seen: in the log, on the panel, over USB and on the Pico's LED.

Only main.py loads this, after such an error. It ships as source and imports nothing of the game's, not even
the panel's driver, because any of that may be what failed. No part depends on another's success.
"""

import io
import json
import struct
import sys
from builtins import *  # noqa: F403, UP029  # A boot.py may have replaced some.
from time import sleep_ms

import framebuf
from machine import SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

_LOG = "spit.log"
_BOARD = "spit/board.json"
_MANIFEST = "spit/manifest.bin"  # It has a copy of the board's file.
_FAILED = "Spit failed to start"  # `spit flash` and `spit check` look for these words.
_FLASH = "spit flash"  # An error whose cure is this command says so.

_PIN_KEYS = ("sck", "mosi", "dc", "cs", "reset", "backlight", "piezo")
# A W's LED is on its radio chip, which the W's own MicroPython switches through these. The plain Pico's
# toggles GP25 there, which lights nothing and does no harm: with GP23 low, the radio is off.
_RADIO_GPIOS = (23, 24, 25, 29)
_PICO_LED = 25
_BLINK_MS = 250

_SWRESET, _SLPOUT, _DISPON, _CASET, _RASET, _RAMWR = 0x01, 0x11, 0x29, 0x2A, 0x2B, 0x2C
_SAFE_SPI_HZ = 24_000_000
_RESET_MS = 420  # the longest that a module holds its own reset
_LETTER = 8  # pixels each way, in MicroPython's font
_MARGIN = 8
_TEXT_HEIGHT = 128
_WHITE, _YELLOW, _DARK_RED = 0xFFFF, 0xE0FF, 0x0060  # Their bytes are in the panel's order.


def report(error: Exception) -> None:
    """It blinks until Ctrl-C even if the panel seems to work, because a panel never answers."""
    text = io.StringIO()
    sys.print_exception(error, text)
    lines = text.getvalue().strip().split("\n")
    log = "".join("# " + line[:200] + "\n" for line in [_FAILED] + lines)
    _attempt(_write_log, log)
    _attempt(_show, lines[-1])
    print(log + _FAILED)  # It comes after those, because it can wait for a computer that isn't reading.
    _attempt(_blink)


def _attempt(action: "Callable[..., Any]", *arguments: object) -> "Any":
    try:
        return action(*arguments)
    except Exception:
        return None


def _read(path: str) -> str:
    with open(path) as file:
        text: str = file.read()
    return text


def _load(path: str) -> "Any":
    return json.loads(_read(path))


def _write_log(log: str) -> None:
    if _attempt(_read, _LOG) != log:  # The same failure at every power-on must not wear the flash.
        with open(_LOG, "w") as file:
            file.write(log)


def _show(message: str) -> None:
    board = _load(_BOARD)
    kind, _, details = message.partition(": ")
    columns = (board["width"] - 2 * _MARGIN) // _LETTER
    panel = _Panel(board)
    panel.line("Spit can't run", _WHITE, 2)
    panel.line(kind, _YELLOW, 2 if len(kind) <= columns // 2 else 1)
    for _ in range(3):
        row, details = _first_row(details, columns)
        panel.line(row, _YELLOW, 1)
    panel.line("On a computer, by USB, run:", _WHITE, 1)
    panel.line(_FLASH if _FLASH in message else "spit check", _WHITE, 2)
    panel.finish()


def _first_row(text: str, columns: int) -> tuple[str, str]:
    """Returns the rest too. A row ends after a colon if it can, or else between words."""
    if len(text) <= columns:
        return text, ""
    end = text.rfind(": ", 0, columns + 1) + 1 or text.rfind(" ", 0, columns + 1) + 1 or columns
    return text[:end].rstrip(), text[end:].lstrip()


class _Panel:
    """Takes lines of text, from the top down."""

    def __init__(self, board: "dict[str, Any]") -> None:
        self._board = board
        self._y = (board["height"] - _TEXT_HEIGHT) // 2
        mode = board["spi_mode"]
        self._spi = SPI(
            board["spi"],
            baudrate=min(board["spi_hz"], _SAFE_SPI_HZ),
            polarity=mode >> 1,
            phase=mode & 1,
            sck=Pin(board["sck"]),
            mosi=Pin(board["mosi"]),
            miso=None,
        )
        self._dc = Pin(board["dc"], Pin.OUT)
        self._cs = None if board["cs"] is None else Pin(board["cs"], Pin.OUT, value=1)
        if board["reset"] is not None:
            Pin(board["reset"], Pin.IN, Pin.PULL_UP)
        sleep_ms(_RESET_MS)
        self._send(_SWRESET)
        sleep_ms(125)
        for line in board["setup"]:
            self._send(line[0], bytes(line[1:]))
        self._send(_SLPOUT)
        sleep_ms(10)
        for bar in board["bars"]:
            self._fill(*bar)
        self._fill(0, 0, board["width"], board["height"])

    def line(self, text: str, colour: int, scale: int) -> None:
        text = text or " "
        width, height = _LETTER * len(text), _LETTER * scale
        letters = framebuf.FrameBuffer(bytearray(width), width, _LETTER, framebuf.MONO_VLSB)
        letters.text(text, 0, 0, 1)
        self._y += height // 2
        pixels = bytearray(2 * width * scale)
        row = framebuf.FrameBuffer(pixels, width * scale, 1, framebuf.RGB565)
        for y in range(height):
            if y % scale == 0:
                for x in range(width):
                    row.hline(x * scale, 0, scale, colour if letters.pixel(x, y // scale) else _DARK_RED)
            self._draw(_MARGIN, self._y + y, width * scale, 1, pixels)
        self._y += height

    def finish(self) -> None:
        self._send(_DISPON)
        if self._board["backlight"] is not None:
            Pin(self._board["backlight"], Pin.OUT, value=not self._board["backlight_on_low"])

    def _fill(self, x: int, y: int, width: int, height: int) -> None:
        self._draw(x, y, width, height, struct.pack("<H", _DARK_RED) * width)

    def _draw(self, x: int, y: int, width: int, height: int, row: bytes | bytearray) -> None:
        left, top = self._board["offset"]
        self._send(_CASET, struct.pack(">HH", left + x, left + x + width - 1))
        self._send(_RASET, struct.pack(">HH", top + y, top + y + height - 1))
        self._send(_RAMWR, row, height)

    def _send(self, command: int, data: bytes | bytearray = b"", times: int = 1) -> None:
        if self._cs is not None:
            self._cs(0)
        self._dc(0)
        self._spi.write(bytes([command]))
        self._dc(1)
        for _ in range(times if data else 0):
            self._spi.write(data)
        if self._cs is not None:
            self._cs(1)


def _blink() -> None:
    led = Pin("LED")  # Naming a pin changes nothing.
    if _is_free(led):
        led.init(Pin.OUT)
        while True:
            led.toggle()
            sleep_ms(_BLINK_MS)


def _is_free(led: Pin) -> bool:
    """Whether the board has no other use for the pins that the LED takes."""
    on_radio = "EXT_GPIO" in repr(led)
    used = _attempt(lambda: _gpios(_load(_BOARD))) or _attempt(lambda: _gpios(_load(_MANIFEST)["config"]))
    if not used:  # Another maker's LED may share its pin with the board's edge.
        return on_radio or led is Pin(_PICO_LED)
    return not any(gpio in _RADIO_GPIOS if on_radio else _attempt(Pin, gpio) is led for gpio in used)


def _gpios(board: "dict[str, Any]") -> list[int]:
    named = [board[key] for key in _PIN_KEYS if board[key] is not None]
    return named + [button[0] for button in board["buttons"]] + list(board["leds_off"])
