"""Starting the game while we listen, to learn whether it reaches its title.

The firmware's handheld.py and failed_start.py print the lines that are looked for here.
"""

import json
import re
from dataclasses import dataclass
from typing import Any

from spit.rules.cards import SEAT_NAMES
from spit_tools.boards.device import KEY_ACTION, KEY_NEXT
from spit_tools.boards.pinout import ERRATUM_E9
from spit_tools.flash.link import LinkLostError, rename_advice
from spit_tools.flash.pico import Pico
from spit_tools.programs import SPIT

FAILED_START = "# Spit failed to start"  # the first line of such a log

_VERDICT = re.compile(
    r"Spit started: crashes=(?P<crashes>\d+) held=(?P<held>\d+)\D"
    r"|(?<!# )(?P<failed>Spit failed to start)"
    r'|MicroPython .*\nType "help\(\)"'  # the REPL's greeting: main.py has ended, or never began
)
_LINES_SHOWN = 20
_REPORT_IT = f"If you can't see the cause, run `{SPIT} check`, and paste what it prints into a bug report."
_CHECK_THE_BOARD = "Check the wiring, and that the Pico was flashed for the right board."


@dataclass(frozen=True)
class Fault:
    summary: str
    advice: str
    output: str = ""  # the Pico's own words
    game_runs: bool = False

    @property
    def details(self) -> str:
        """Each on a new line."""
        return "".join(f"\n    {line}" for line in self.output.strip().splitlines()[-_LINES_SHOWN:])


def try_start(pico: Pico, board_config: bytes, has_boot_py: bool) -> Fault | None:
    try:
        output = pico.watch_start(_VERDICT)
    except LinkLostError:
        advice = f"A short circuit can do that, and so can a loose cable or a watchdog. {_CHECK_THE_BOARD}"
        return Fault("the Pico stopped answering as the game started", advice)
    boot_py = (
        f"Your boot.py runs first, and may be the cause. {rename_advice(pico.port, 'boot.py')}\n"
        if has_boot_py
        else ""
    )
    verdict = _VERDICT.search(output)
    if verdict is None:
        return Fault("the game never reported starting", boot_py + _REPORT_IT, output)
    output = output[: verdict.start()]
    if verdict["crashes"] == "0":
        held = int(verdict["held"])
        config = json.loads(board_config)
        buttons = [button for index, button in enumerate(config["buttons"]) if held >> index & 1]
        return held_fault(pico, config, buttons)
    if verdict["crashes"] or verdict["failed"]:
        traceback = "\n".join(re.findall(r"# (.*)", output.rpartition(FAILED_START)[2]))
        error = traceback.rpartition("\n")[2]
        return Fault(f"the game failed to start ({error})", boot_py + _advice_for(error), traceback)
    return Fault("the Pico went to its prompt without starting the game", boot_py + _REPORT_IT, output)


def _advice_for(error: str) -> str:
    if error.startswith("MemoryError"):
        return "Too little of the heap is free. Use the official MicroPython, and no source build."
    if ".mpy" in error:
        return "This MicroPython can't load the compiled files. Install the official one for this model."
    if re.search(r"\bpin\b|SPI", error):
        return f"This Pico can't use a pin as the board file says. {_CHECK_THE_BOARD}"
    return _REPORT_IT


def held_fault(pico: Pico, config: dict[str, Any], buttons: list[list[int]]) -> Fault | None:
    """Each button is as board.json has it."""
    if not buttons:
        return None
    cause = _CHECK_THE_BOARD
    if "RP2350" in pico.model and any(gpio in config.get("pulled_down", ()) for gpio, _, _ in buttons):
        cause = f"Then the chip is the likely cause: {ERRATUM_E9}"
    return Fault(
        f"the game opens its self-test, because these buttons read as held: {button_names(buttons)}",
        f"Let go of every button, and try again. Is nobody pressing one? {cause}",
        game_runs=True,
    )


def button_names(buttons: list[list[int]]) -> str:
    def name(gpio: int, seat: int, key: int) -> str:
        job = {KEY_ACTION: "ACTION", KEY_NEXT: "NEXT"}.get(key, f"pile {key + 1}")
        return f"GP{gpio} ({SEAT_NAMES[seat]} {job})"

    return ", ".join(name(*button) for button in buttons)
