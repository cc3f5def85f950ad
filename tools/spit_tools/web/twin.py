"""The firmware's side of the page, in the simulator: any of its glasses, and fingers in virtual time."""

import io
import json
import struct
from collections.abc import Callable
from itertools import count
from typing import IO, Any

from PIL import Image

from spit_tools.geometry.packing import GEOMETRY_FILE, pack
from spit_tools.our_files import BOARD_CONFIG
from spit_tools.sim.simulator import Simulator
from spit_tools.web.port_files import Glass

_CASET, _RASET, _RAMWR = 0x2A, 0x2B, 0x2C
_SHORTEST_LEVEL_US = 12_000  # as in port/contacts.py


class Canvas:
    """It stands in for the panel as the page's canvas does, and refuses a window that leaves the glass."""

    def __init__(self) -> None:
        self.on_window: Callable[[int, int, int, int], None] | None = None
        self._command = 0
        self._spans = {_CASET: (0, 0), _RASET: (0, 0)}
        self._data = bytearray()
        self.resize(1, 1)

    def resize(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._pixels = bytearray(2 * width * height)

    def set_cs(self, level: int) -> None:
        pass

    def set_reset(self, level: int, now_us: float) -> None:
        pass

    def write(self, dc: int, data: bytes, now_us: float) -> None:
        if not dc:
            self._command, self._data = data[0], bytearray()
        elif self._command in self._spans:
            self._spans[self._command] = struct.unpack(">HH", data)
        elif self._command == _RAMWR:
            self._data += data
            self._paint_if_whole()

    def _paint_if_whole(self) -> None:
        (left, right), (top, bottom) = self._spans[_CASET], self._spans[_RASET]
        width, height = right + 1 - left, bottom + 1 - top
        if right >= self.width or bottom >= self.height or len(self._data) > 2 * width * height:
            raise ValueError(f"the window at {left}, {top} doesn't fit the glass or its pixels")
        if len(self._data) == 2 * width * height:
            for row in range(height):
                start = 2 * ((top + row) * self.width + left)
                self._pixels[start : start + 2 * width] = self._data[2 * width * row : 2 * width * (row + 1)]
            if self.on_window:
                self.on_window(left, top, width, height)

    def pixels(self) -> bytes:
        """They are RGB565, high byte first."""
        return bytes(self._pixels)

    def image(self) -> Image.Image:
        swapped = bytearray(self._pixels)
        swapped[::2], swapped[1::2] = swapped[1::2], swapped[::2]
        return Image.frombytes("RGB", (self.width, self.height), bytes(swapped), "raw", "BGR;16")


class PageTwin:
    """It takes a simulator of `PAGE_BOARD` that is not yet on, and powers it on as the page does."""

    def __init__(self, simulator: Simulator, glass: Glass, labels: list[str] | None = None) -> None:
        self._simulator = simulator
        self._canvas = Canvas()
        self._free_us: dict[int, int] = {}  # by button, when its next edge would be no bounce
        self._fingers = count()
        self._change_glass(glass, labels)
        simulator.circuit.panel = simulator.panel = self._canvas  # type: ignore[assignment]
        self._open_in_the_sandbox: Any = simulator.sandbox._builtins["open"]
        simulator.sandbox._builtins["open"] = self._open
        page = simulator.sandbox.load("spit.web.page")
        simulator.sandbox.load("spit.handheld").Handheld = page.PageHandheld
        simulator.power_on()
        self.front_end = simulator.front_end = page.PageFrontEnd(simulator.handheld, self._set_button)
        simulator.handheld.recover = self._fail
        simulator.run_once = self._run_once

    def fit(self, glass: Glass, labels: list[str] | None = None) -> None:
        self.front_end.fit(lambda: self._change_glass(glass, labels))

    def targets(self) -> dict[str, Any]:
        """They go by name."""
        return {target.name: target for target in self.front_end.fingers.targets()}

    def land(self, x: int, y: int) -> int:
        """Returns the finger."""
        finger = next(self._fingers)
        self.front_end.act(self.front_end.fingers.land, finger, x, y, self._simulator.now_us / 1000)
        return finger

    def move(self, finger: int, x: int, y: int) -> None:
        self.front_end.act(self.front_end.fingers.move, finger, x, y)

    def lift(self, finger: int, x: int, y: int) -> None:
        self.front_end.act(self.front_end.fingers.lift, finger, x, y, self._simulator.now_us / 1000)

    def _run_once(self) -> None:
        if rest_us := self.front_end.run_once():
            self._simulator.handheld.buttons.wait(rest_us)

    def _fail(self, error: Exception) -> None:
        raise error

    def _change_glass(self, glass: Glass, labels: list[str] | None) -> None:
        config = glass.config()
        self._config: dict[str, Any] = config | {"key_labels": labels or config["key_labels"]}
        self._geometry = pack(glass.geometry)
        self._canvas.resize(config["width"], config["height"])

    def _open(self, path: str, mode: str = "r") -> IO[Any]:
        if path == BOARD_CONFIG:
            return io.StringIO(json.dumps(self._config))
        file: IO[Any] = (
            io.BytesIO(self._geometry) if path == GEOMETRY_FILE else self._open_in_the_sandbox(path, mode)
        )
        return file

    def _set_button(self, button: int, is_down: bool) -> None:
        at_us = max(self._simulator.now_us, self._free_us.get(button, 0))
        self._free_us[button] = at_us + _SHORTEST_LEVEL_US
        self._simulator.set_pin(self._config["buttons"][button][0], int(not is_down), at_us)
