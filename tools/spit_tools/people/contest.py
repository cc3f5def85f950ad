"""Both players going for one centre pile, again and again, judged only by what reaches the panel."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Protocol

from spit.rules.cards import LEFT, RIGHT
from spit_tools.boards.model import Board
from spit_tools.geometry.faces import LARGE, SMALL
from spit_tools.people.hands import Handheld, Hands
from spit_tools.people.rigged import keep_stocked, rig
from spit_tools.sim.panel import Panel, Window
from spit_tools.sim.simulator import Simulator

_CENTRE_FACE = (LARGE.width, LARGE.height)
_PILES_FACE = (SMALL.width, SMALL.height)
_BETWEEN_US = 45_000
_PRESS_US = 15_000


class WatchedHandheld(Handheld, Protocol):
    @property
    def panel(self) -> Panel: ...
    @property
    def windows(self) -> list[Window]: ...


def rigged_simulator(board: Board, start_us: int = 0) -> Simulator:
    simulator = Simulator(board, seed=1, start_us=start_us).power_on()
    simulator.log_windows()
    match = simulator.saved.match
    match.deal = lambda *_: rig(match.table)
    step = simulator.run_once

    def step_and_stock() -> None:
        step()
        keep_stocked(match.table)

    simulator.run_once = step_and_stock
    return simulator


class Contest:
    def __init__(self, handheld: WatchedHandheld) -> None:
        """`handheld` shows the title, and deals the rigged table."""
        self.handheld = handheld
        self.hands = (Hands(handheld, LEFT), Hands(handheld, RIGHT))
        self._plays = 0
        handheld.run_for(400_000)
        for hands in self.hands:
            hands.ready()
        handheld.run_for(1_200_000)

    def button(self, seat: int, plays_ahead: int = 0) -> int:
        """The pin of the seat's card that fits, now or after that many more plays."""
        return self.hands[seat].piles[(self._plays + plays_ahead) % 2]

    def run(self, edges: Iterable[tuple[float, int, int]]) -> list[int]:
        """Apply edges, each (microseconds from now, GPIO, level), and say whose cards landed, in order."""
        handheld = self.handheld
        start_us = handheld.now_us + 100
        seen = len(handheld.windows)
        length_us = 0.0
        for after_us, gpio, level in edges:
            handheld.set_pin(gpio, level, start_us + after_us)
            length_us = max(length_us, after_us)
        handheld.run_for(length_us + _BETWEEN_US - _PRESS_US)
        # A play is a centre card's face and, straight after it, the face of the pile that it left.
        middle = handheld.panel.width / 2
        seats = [
            LEFT if pile.x < middle else RIGHT
            for centre, pile in pairwise(handheld.windows[seen:])
            if (centre.width, centre.height) == _CENTRE_FACE and (pile.width, pile.height) == _PILES_FACE
        ]
        self._plays += len(seats)
        return seats

    def tap(self, seat: int, after_us: float, plays_ahead: int = 0) -> list[tuple[float, int, int]]:
        gpio = self.button(seat, plays_ahead)
        return [(after_us, gpio, 0), (after_us + _PRESS_US, gpio, 1)]

    def race(self, first: int, gap_us: float, delay_us: float = 0) -> list[int]:
        return self.run(self.tap(first, delay_us) + self.tap(1 - first, delay_us + gap_us))

    def race_during_a_draw(self, first: int, gap_us: float, into_draw_us: float) -> list[int]:
        """The same, that long after a play of the other pile. That play is left out of the answer."""
        race = self.tap(first, into_draw_us, 1) + self.tap(1 - first, into_draw_us + gap_us, 1)
        return self.run(self.tap(1 - first, 0) + race)[1:]

    def locked_out(self, seat: int) -> bool:
        """Whether the seat's marks, at its edge of the panel, have turned red."""
        picture = self.handheld.panel.image()
        pixel = picture.getpixel((0 if seat == LEFT else picture.width - 1, 206))
        assert isinstance(pixel, tuple)
        return pixel[0] > 2 * pixel[1]
