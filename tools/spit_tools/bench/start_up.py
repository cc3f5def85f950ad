"""From power-on to the title, on a filesystem that the chip wrote itself."""

import contextlib
import io

from spit.loader import LEAST_HEAP_BYTES
from spit.rules.cards import LEFT
from spit_tools.bench.report import Row, at_most
from spit_tools.boards import load_board
from spit_tools.build import build_files
from spit_tools.chip import Chip, ChipError, serial_bridge
from spit_tools.chip_runs.twin import boot, cut_the_heap
from spit_tools.flash.ownership import take_survey
from spit_tools.flash.pico import connected
from spit_tools.flash.update import Update
from spit_tools.people.hands import Hands

# Every import reads the root folder's log, which each save lengthens until littlefs compacts it.
# This many take it through every length.
_BOOTS = 11


def _flashed_pad() -> Chip:
    board = load_board("pad")
    chip = Chip(board, {}, usb=True)
    with serial_bridge(chip) as port, connected(port) as pico, contextlib.redirect_stdout(io.StringIO()):
        Update(pico, take_survey(pico), build_files(board)).apply()
    return chip


def _save_a_setting(chip: Chip) -> None:
    """Down to the title's game, which is saved a moment after it changes."""
    old_save = chip.files().get("spit.sav")
    hands = Hands(chip, LEFT)
    for gpio in (hands.next, hands.next, hands.action):
        chip.run_for(300_000)
        hands.tap(gpio)
    chip.run_for(2_000_000)
    if chip.files().get("spit.sav") == old_save:
        raise ChipError("changing a setting saved nothing")


def power_on() -> list[Row]:
    chip = _flashed_pad()
    times_s: list[float] = []
    for _ in range(_BOOTS):
        if times_s:
            _save_a_setting(chip)
        chip.power_cycle(unplug=True)
        cut_the_heap(chip, LEAST_HEAP_BYTES)
        times_s.append(boot(chip) / 1e6)
    return [
        Row("Power-on to the title, lit: just after flashing", f"{times_s[0]:.2f} s"),
        at_most(f"The same: worst of {_BOOTS} boots with a save between", max(times_s), 1.3, "s"),
    ]
