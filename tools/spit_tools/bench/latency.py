"""From a button's edge to the last pixel of the played card and of its replacement."""

import random
from dataclasses import dataclass, field, replace
from statistics import median
from unittest.mock import patch

from spit.play.phases import LIVE
from spit.rules.cards import LEFT, RIGHT
from spit_tools.bench.report import Row, at_most
from spit_tools.boards import Board, load_board
from spit_tools.chip import ChipError, Window
from spit_tools.chip_runs.rigs import chip_running
from spit_tools.chip_runs.twin import Twin
from spit_tools.people.hands import Hands
from spit_tools.people.players import button_toward_a_move
from spit_tools.sim.presets import save_with
from spit_tools.sim.simulator import Simulator

PLAYS = 200
FEWER_PLAYS = 100  # for the variations, because the emulator is slow
_SHORT_BEAT_MS = 40  # on both sides: whole countdowns would take most of the emulator's time
# A shorter press counts as bounce, so its release waits for a tick, and the twins' ticks differ.
_PRESS_US = 12_000
_QUIET_US = 40_000  # before one button is pressed again: sooner, it would be taken for a rebound at first
_GAPS_US = (8000, 30_000)  # short enough to land in the drawing that follows the last play

_Place = tuple[int, int, int, int]  # x, y, width and height


@dataclass
class Timings:
    single_ms: list[float] = field(default_factory=list)
    second_ms: list[float] = field(default_factory=list)
    pixel_bytes: list[int] = field(default_factory=list)


class Stopwatch:
    """Plays real deals as fast as the handheld takes them. When both can move, both press."""

    def __init__(self, board: Board, save: dict[str, bytes] | None = None) -> None:
        self._twin = Twin(
            board, 1, save, f"from spit.play import countdown\ncountdown.BEAT_MS = {_SHORT_BEAT_MS}"
        )
        self._hands = [Hands(self._twin, seat) for seat in (LEFT, RIGHT)]
        self._chance = random.Random(1)
        self._pressed_us: dict[int, float] = {}
        # Each is its first edge, the places of its last two cards, and the gap to a second press.
        self._plays: list[tuple[float, list[_Place], int | None]] = []

    def run(self, plays: int = FEWER_PLAYS) -> Timings:
        with patch("spit.play.countdown.BEAT_MS", _SHORT_BEAT_MS):
            return self._run(plays)

    def _run(self, plays: int) -> Timings:
        twin = self._twin
        while len(self._plays) < plays:
            if twin.screen_name != "RoundScreen":
                twin.run_for(1_000_000)
                for hands in self._hands:
                    if twin.screen.kind != "table":
                        hands.ready()
                twin.run_for(100_000)
            elif twin.round.phases.phase != LIVE:
                twin.run_for(20_000)
            else:
                twin.run_for(2000)
                self._play()
        twin.run_for(100_000)
        return self._timings()

    def _play(self) -> None:
        twin = self._twin
        round = twin.round
        gpios = [gpio for seat in (LEFT, RIGHT) if (gpio := self._button(seat)) is not None]
        self._chance.shuffle(gpios)
        cards = sum(round.table.layout_size)
        edge_us = twin.now_us + self._chance.randrange(1000)
        gap_us = self._chance.choice((0, 200, 1000))
        for index, gpio in enumerate(gpios):
            twin.set_pin(gpio, 0, edge_us + index * gap_us)
            twin.set_pin(gpio, 1, edge_us + index * gap_us + _PRESS_US)
            self._pressed_us[gpio] = edge_us
        card_places = twin.card_places()
        twin.run_for(self._chance.randrange(*_GAPS_US) + (20_000 if len(gpios) == 2 else 0))
        if gpios and cards - sum(round.table.layout_size) == len(gpios):
            places = [card_places[round.table.target], card_places[round.table.source]]
            self._plays.append((twin.on_chip(edge_us), places, gap_us if len(gpios) == 2 else None))

    def _button(self, seat: int) -> int | None:
        gpio = button_toward_a_move(self._twin, self._hands[seat])
        if gpio is None or self._twin.now_us - self._pressed_us.get(gpio, 0) <= _QUIET_US:
            return None
        return gpio

    def _timings(self) -> Timings:
        windows = self._twin.chip.windows
        timings = Timings()
        for edge_us, places, gap_us in self._plays:
            after = [window for window in windows if edge_us < window.at_us < edge_us + 50_000]
            found = [i for i in range(len(after) - 1) if all(map(_is_at, after[i : i + 2], places))]
            if not found:
                raise ChipError(f"the chip never drew the play at {edge_us} us")
            cards = after[found[0] : found[0] + 2]
            timings.pixel_bytes.append(sum(2 * window.width * window.height for window in cards))
            if gap_us is None:
                timings.single_ms.append((cards[1].at_us - edge_us) / 1000)
            else:  # the first play's last window comes straight before the second's first
                timings.single_ms.append((after[found[0] - 1].at_us - edge_us) / 1000)
                timings.second_ms.append((cards[1].at_us - edge_us - gap_us) / 1000)
        return timings


def _is_at(window: Window, card: _Place) -> bool:
    """A whole card, or the face in the middle of it."""
    x, y, width, height = card
    middle = (2 * window.x + window.width, 2 * window.y + window.height)
    return middle in ((2 * x + width, 2 * y + height), (2 * x + width, 2 * y + height - 1))


def _pad_at(spi_hz: int) -> Board:
    pad = load_board("pad")
    return replace(pad, display=replace(pad.display, spi_hz=spi_hz))


def _fast_rows(name: str, timings: Timings) -> list[Row]:
    return [
        at_most(f"{name}: median of {len(timings.single_ms)} plays", median(timings.single_ms), 2.4, "ms"),
        at_most(f"{name}: worst", max(timings.single_ms), 6, "ms"),
    ] + [
        at_most(f"{name}: worst second of two ({len(times)} pairs)", max(times), 8, "ms")
        for times in [timings.second_ms]
        if times
    ]


def fast_bus() -> list[Row]:
    timings = Stopwatch(_pad_at(62_500_000)).run(PLAYS)
    return [
        *_fast_rows("Edge to pixel, 62.5 MHz", timings),
        Row("The same, best: no drawing is under way", f"{min(timings.single_ms):.2f} ms"),
        at_most("Pixel bytes for the two cards", max(timings.pixel_bytes) / 1000, 12, "kB"),
        *(_press_to_light(median(timings.single_ms), asked_hz) for asked_hz in (60, 111)),
    ]


def _press_to_light(edge_to_pixel_ms: float, asked_hz: int) -> Row:
    """A pixel waits half a frame on average, at the rate that the firmware has set in the panel."""
    pad = load_board("pad")
    panel = Simulator(replace(pad, display=replace(pad.display, refresh_hz=asked_hz))).power_on().panel
    wait_ms = 500 / panel.refresh_hz
    return Row(
        f"Press to light, with the panel at {panel.refresh_hz:.0f} Hz", f"{edge_to_pixel_ms + wait_ms:.2f} ms"
    )


def pad_bus() -> list[Row]:
    timings = Stopwatch(load_board("pad")).run()
    return [
        at_most(
            f"Edge to pixel, 31.25 MHz: median of {FEWER_PLAYS} plays", median(timings.single_ms), 5.5, "ms"
        ),
        Row("Edge to pixel, 31.25 MHz: worst", f"{max(timings.single_ms):.2f} ms"),
    ]


def with_house_rules() -> list[Row]:
    timings = Stopwatch(load_board("waveshare-1.3"), save_with(stack=1, slap=1)).run()
    return _fast_rows("waveshare-1.3, one press, stack", timings)


def face_to_face() -> list[Row]:
    timings = Stopwatch(load_board("waveshare-1.3"), save_with(stack=1, slap=1, seating=1)).run()
    return _fast_rows("The same, face to face", timings)


def higher_or_lower() -> list[Row]:
    timings = Stopwatch(load_board("waveshare-1.3"), save_with(stack=1, slap=1, one_press=0)).run()
    return _fast_rows("waveshare-1.3, higher or lower, stack", timings)


def small_glass() -> list[Row]:
    return _fast_rows("pimoroni-1.14, one press", Stopwatch(load_board("pimoroni-1.14")).run())


def upright() -> list[Row]:
    board = load_board("pimoroni-2.8")
    board = replace(board, display=replace(board.display, width=240, height=320))
    return _fast_rows("pimoroni-2.8 upright, one press, two people", Stopwatch(board).run())


def against_the_computer() -> list[Row]:
    save = save_with(stack=1, one_hand=1, computer=2, step=24)
    return _fast_rows(
        "62.5 MHz, against step 25, stack, one hand",
        Stopwatch(_pad_at(62_500_000), save).run(),
    )


def baseline() -> list[Row]:
    rows = []
    for spi_hz in (62_500_000, 31_250_000):
        board = _pad_at(spi_hz)
        chip = chip_running("baseline_main", board)
        edge_us = chip.now_us + 1000
        chip.set_pin(board.left.piles[0], 0, edge_us)
        chip.run_for(80_000)
        frame = next(window for window in chip.windows if window.at_us > edge_us)
        result = f"{(frame.at_us - edge_us) / 1000:.2f} ms, {2 * frame.width * frame.height / 1000:.0f} kB"
        rows.append(
            Row(f"Baseline: the same two cards in a whole framebuf frame, {spi_hz / 1e6:g} MHz", result)
        )
    return rows
