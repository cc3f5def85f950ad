"""A whole handheld in virtual time."""

import struct
from collections.abc import Callable, Mapping
from itertools import count
from typing import Any

from PIL import Image

from spit_tools.boards.controllers import glass_in_ram
from spit_tools.boards.model import Board
from spit_tools.sim.circuit import Circuit
from spit_tools.sim.drive import Drive, MemoryDrive
from spit_tools.sim.panel import Window
from spit_tools.sim.sandbox import Sandbox


class Simulator:
    def __init__(
        self,
        board: Board,
        seed: int | None = None,
        drive: Drive | None = None,
        start_us: int = 0,
        key_labels: Mapping[int, str] | None = None,
    ) -> None:
        """With a seed, matches are dealt from it and the numbers after it. `key_labels` go by GPIO."""
        self.board = board
        self.circuit = Circuit(board, start_us)
        self.panel = self.circuit.panel
        self.drive = drive or MemoryDrive()
        self.sandbox = Sandbox(self.circuit, self.drive, key_labels)
        self.windows: list[Window] = []
        self.seeds = count(seed or 0)
        self._is_seeded = seed is not None

    def power_on(self) -> "Simulator":
        seed_source = (lambda: next(self.seeds),) if self._is_seeded else ()
        # It is loaded before start-up ends, or the loader would drop it at the first change of screen.
        front_end = self.sandbox.load("spit.front_end")
        self.handheld = self.sandbox.load("spit.handheld").Handheld(*seed_source)
        self.routes = self.sandbox.load("spit.routes")
        self.flow = self.handheld.flow
        self.dispatcher = self.handheld.dispatcher
        self.context = self.dispatcher.context
        self.saved = self.context.saved
        self.front_end = front_end.FrontEnd(self.handheld)
        # Straight to the loop, so that a fault in the firmware is an exception here and not a crash screen.
        self.run_once: Callable[[], None] = self.handheld.work_or_sleep
        return self

    def log_windows(self) -> None:
        self.panel.on_window = lambda *rectangle: self.windows.append(Window(self.now_us, *rectangle))

    @property
    def now_us(self) -> int:
        return self.circuit.now_us

    @property
    def round(self) -> Any:  # noqa: ANN401
        return self.context.round

    @property
    def screen(self) -> Any:  # noqa: ANN401
        return self.dispatcher.screen

    @property
    def screen_name(self) -> str:
        return type(self.screen).__name__

    def screen_names(self) -> list[str]:
        """Returns the class of every screen that a route leads to. It imports each, as the game would."""
        routes = self.routes
        names = [each().destination for each in vars(routes).values() if type(each) is type(routes.screens)]
        load = self.sandbox.load("spit.loader").load
        destinations = [getattr(load("spit.screens." + each[0]), each[1]) for each in names if each]
        return [each.__name__ for each in destinations if isinstance(each, type)]

    def card_corners(self) -> list[tuple[int, int]]:
        """Where the table that is showing draws each stack's card, on a glass that isn't rotated."""
        return [place[:2] for place in self.card_places()]

    def card_places(self) -> list[tuple[int, int, int, int]]:
        """The same, each with its width and height."""
        left, top, _, _ = glass_in_ram(self.board.display)
        spans = [struct.unpack(">4H", b"".join(slot.window)) for slot in self.screen.table_map.slots]
        return [(x - left, y - top, last_x - x + 1, last_y - y + 1) for x, last_x, y, last_y in spans]

    def set_pin(self, gpio: int, level: int, at_us: float | None = None) -> None:
        self.circuit.set_pin(gpio, level, at_us)

    def run_for(self, length_us: float, /) -> None:
        self.circuit.run_until(self.now_us + round(length_us), self.run_once)

    def finish_drawing(self) -> None:
        while self.handheld.buttons.waiting():
            self.run_once()
        while self.screen.route or self.screen.work():
            if self.screen.route:
                self.run_once()

    def image(self) -> Image.Image:
        return self.panel.image()
