"""A tour of every screen: how soon a press is answered, how soon its screen is there, and the heap left."""

import math
from dataclasses import dataclass
from statistics import median

from spit.shell.controls import HOLD_MS, YES_MS
from spit_tools.bench.report import Row, at_most
from spit_tools.boards import load_board
from spit_tools.chip_runs.tour import Tour, TouringTwin
from spit_tools.people.hands import HOLD_US, YES_US

_BOARD = "pimoroni-2.8"  # Its bus runs at 62.5 MHz.
_LONGEST_MENU_US = 1_000_000
_QUIET_US = 150_000
_STATUS_HEIGHT = 24
_RESULTS = ("RoundResultScreen", "WinnerScreen")
_PROMPTS_Y = 184  # Above this a result moves by itself, which is no answer.


@dataclass
class _Press:
    at_us: float  # in the chip's time
    screen: str
    timed: bool  # It is False if the press may do nothing, or its answer could be taken for motion.
    leads_to: str = ""  # the screen, if it is another
    leads_to_kind: str = ""
    answer_ms: float = math.inf


class _TimedTwin(TouringTwin):
    """It notes each press, and when the chip's picture first changed after it."""

    def __init__(self, laps: int, whole_heap: bool) -> None:
        super().__init__(load_board(_BOARD), laps, whole_heap)
        self.presses: list[_Press] = []
        self._unanswered: _Press | None = None
        self._pixels_before = b""
        self._log_window = self.chip.panel.on_window
        self.chip.panel.on_window = self._look_for_an_answer

    def set_pin(self, gpio: int, level: int, at_us: float | None = None) -> None:
        if level == 0 and at_us is None:
            press = _Press(self.chip.now_us, self.screen_name, self._can_tell_an_answer(gpio))
            self.presses.append(press)
            self._unanswered = press if press.timed else None
            self._pixels_before = self.chip.panel.pixels()
        super().set_pin(gpio, level, at_us)

    def run_for(self, length_us: float, /) -> None:
        screen = self.screen
        just_pressed = self.presses and self.chip.now_us == self.presses[-1].at_us
        super().run_for(length_us)
        if just_pressed and self.screen is not screen:
            if length_us > HOLD_US:
                # The gesture is only then complete.
                self.presses[-1].at_us += 1000 * (HOLD_MS if length_us < YES_US else YES_MS)
            self.presses[-1].leads_to, self.presses[-1].leads_to_kind = self.screen_name, self.screen.kind

    def complete_ms(self, press: _Press) -> float:
        """The time to the last pixel of a menu."""
        end_us = press.at_us + _LONGEST_MENU_US
        return (
            max(window.at_us for window in self.chip.windows if window.at_us < end_us) - press.at_us
        ) / 1000

    def table_ms(self, press: _Press) -> float:
        """The time until the felt has been cleared and the first card's place is on it."""
        windows = [window for window in self.chip.windows if window.at_us > press.at_us]
        cleared = next(index for index, window in enumerate(windows) if window.height == self.panel.height)
        return (windows[cleared + 1].at_us - press.at_us) / 1000

    def whole_table_ms(self, press: _Press) -> float:
        """The time until the table's screen has loaded and drawn a seat's status."""
        statuses = (window for window in self.chip.windows if sorted(window[3:]) == [_STATUS_HEIGHT, 48])
        return (next(window for window in statuses if window.at_us > press.at_us).at_us - press.at_us) / 1000

    def _can_tell_an_answer(self, gpio: int) -> bool:
        if self.screen.kind == "table":
            return self.chip.now_us - self.chip.windows[-1].at_us > _QUIET_US
        by_the_computer = (
            self.screen_name in _RESULTS and gpio not in self.board.left.play + self.board.left.next
        )
        return self.context.now_ms >= self.screen.deaf_ms and not by_the_computer

    def _look_for_an_answer(self, x: int, y: int, width: int, height: int) -> None:
        assert self._log_window
        self._log_window(x, y, width, height)
        press = self._unanswered
        if press is None or (press.screen in _RESULTS and y < _PROMPTS_Y):
            return
        if self.chip.panel.pixels() != self._pixels_before:
            press.answer_ms = (self.chip.now_us - press.at_us) / 1000
            self._unanswered = None


def tour() -> list[Row]:
    """The later laps show whether the heap falls to pieces."""
    return _tour_rows("Tour in the least heap", _TimedTwin(laps=3, whole_heap=False))


def whole_heap_tour() -> list[Row]:
    return _tour_rows("Tour in a Pico's whole heap", _TimedTwin(laps=1, whole_heap=True))


def _tour_rows(name: str, twin: _TimedTwin) -> list[Row]:
    walk = Tour(twin)
    walk.run()
    fullest, free_bytes = min(walk.least_free_bytes.items(), key=lambda item: item[1])
    timed = [press for press in twin.presses if press.timed]
    slowest = max(timed, key=lambda press: press.answer_ms)
    menus = [press for press in twin.presses if press.leads_to_kind in ("menu", "ready")]
    menu = max(menus, key=twin.complete_ms)
    tables = [press for press in twin.presses if press.leads_to == "RoundScreen"]
    table = max(tables, key=twin.table_ms)
    return [
        at_most(f"{name}: slowest answer of {len(timed)} ({slowest.screen})", slowest.answer_ms, 30, "ms"),
        at_most("  median menu", median(map(twin.complete_ms, menus)), 200, "ms"),
        at_most(f"  slowest menu of {len(menus)} ({menu.leads_to})", twin.complete_ms(menu), 450, "ms"),
        at_most(f"  slowest table of {len(tables)} (from {table.screen})", twin.table_ms(table), 550, "ms"),
        Row("  the same, until all of it is there", f"{max(map(twin.whole_table_ms, tables)):.2f} ms"),
        Row(
            f"  free on the fullest screen ({fullest})",
            f"{free_bytes / 1000:.1f} kB",
            ">= 20 kB",
            free_bytes >= 20_000,
        ),
    ]
