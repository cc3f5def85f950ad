"""`spit check`: what a Pico is, what is on it, how it performs, and what looks wrong."""

import json
import platform
import textwrap
from dataclasses import dataclass, field
from typing import Any

from spit.version import VERSION
from spit_tools.boards import builtin_names, device_config, load_board
from spit_tools.flash import measuring
from spit_tools.flash.link import PicoError
from spit_tools.flash.ownership import LOG, Survey, read_log, take_survey
from spit_tools.flash.pico import NoFilesystemError, Pico
from spit_tools.flash.start import FAILED_START, Fault, button_names, held_fault, try_start
from spit_tools.flash.update import room_advice
from spit_tools.manifest import MANIFEST, Manifest, parse_manifest
from spit_tools.our_files import BOARD_CONFIG, MAIN
from spit_tools.programs import SPIT, mpremote

_ROWS = (
    *("Computer", "Model", "MicroPython", "Spit", "Board", "Wiring", "Files", "Start"),
    *("Heap", "Flash", "SPI", "Card", "Held buttons", "Last crash"),
)
_WIRES = ("spi", "sck", "mosi", "dc", "cs", "reset", "backlight", "piezo")
_FLASH_IT = f"Run `{SPIT} flash`, which keeps the saves."
_ROOM_TO_SAVE_BYTES = 32_768
_SLOW_CARD_US = 5000  # over three times what the emulator measures


@dataclass
class Report:
    rows: dict[str, str] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)

    def add_fault(self, fault: Fault) -> None:
        self.faults.append(f"{_capitalised(fault.summary)}.{fault.details}\n{fault.advice}")

    def __str__(self) -> str:
        width = max(map(len, _ROWS)) + 2
        rows = [_hanging(name.ljust(width), self.rows.get(name, "not checked")) for name in _ROWS]
        ending = ["What looks wrong:", *(_hanging("- ", fault) for fault in self.faults)]
        return "\n".join([*rows, "", *(ending if self.faults else ["Nothing looks wrong."])])


def _capitalised(text: str) -> str:
    return text[0].upper() + text[1:]


def _hanging(label: str, text: str) -> str:
    return label + textwrap.indent(text, " " * len(label)).lstrip()


def examine(pico: Pico) -> Report:
    report = Report()
    _examine_machine(pico, report)
    try:
        survey = take_survey(pico)
    except NoFilesystemError as error:
        report.rows["Flash"] = "no filesystem is mounted"
        report.faults.append(_capitalised(str(error)))
        return report
    manifest = parse_manifest(pico.read(MANIFEST, survey.contents.sizes.get(MANIFEST, 0)))
    log = read_log(pico, survey.contents)
    report.rows["Last crash"] = log or "none"
    if survey.has_boot_py:
        report.rows["MicroPython"] += ", with a boot.py"
    if unfit := pico.unfit_for_spit(source=bool(manifest and manifest.is_source)):
        report.faults.append(_capitalised(unfit))
    _examine_room(pico, survey, report)

    damaged: list[str] = []
    if manifest:
        damaged = _examine_files(pico, survey, manifest, report)
    elif survey.main_is_ours or survey.board_config:
        _examine_without_manifest(survey, report)
    else:
        report.rows["Spit"] = "not installed"
        report.faults.append(f"Spit is not on this Pico. `{SPIT} flash` installs it.")
    if survey.main_is_foreign and (manifest or survey.board_config):
        report.faults.append(f"main.py is another program, so Spit never starts. {_FLASH_IT}")

    # With another program or a damaged board file, the pins may be wired to anything.
    if survey.main_is_ours and survey.board_config and BOARD_CONFIG not in damaged:
        held = _examine_pins(pico, json.loads(survey.board_config), report)
        # Damaged code can hang MicroPython, and a release with no manifest doesn't report its start.
        if manifest and not damaged and not unfit:
            _examine_game(pico, survey, report)
        elif held:
            report.add_fault(held)

    if log and not log.startswith(FAILED_START):  # Whether a start still fails is known by now.
        report.faults.append(
            "The game has crashed at some time. Please report it. "
            f"`{mpremote(pico.port, f'rm {LOG}')}` then forgets it."
        )
    return report


def _examine_machine(pico: Pico, report: Report) -> None:
    machine = measuring.measure_machine(pico)
    computer = f"{platform.system()} {platform.machine()}"
    report.rows |= {
        "Computer": f"spit {VERSION}, Python {platform.python_version()}, {computer}",
        "Model": f"{pico.model}, at {machine.cpu_hz / 1e6:g} MHz",
        "MicroPython": machine.micropython,
        "Heap": f"{machine.free_bytes // 1000} kB free of {pico.heap_bytes // 1000}",
    }


def _examine_room(pico: Pico, survey: Survey, report: Report) -> None:
    free_bytes = survey.contents.free_blocks * survey.contents.block_size
    report.rows["Flash"] = f"{free_bytes // 1000} kB free"
    if free_bytes < _ROOM_TO_SAVE_BYTES:
        report.faults.append(f"The flash is nearly full, so saving may fail. {room_advice(pico.port)}")


def _examine_files(pico: Pico, survey: Survey, manifest: Manifest, report: Report) -> list[str]:
    """Returns those that are missing or changed."""
    found = pico.digests([path for path in manifest.digests if path in survey.contents.sizes])
    damaged = [path for path, digest in manifest.digests.items() if found.get(path) != digest]
    notes = [f"{path} is {'changed' if path in found else 'missing'}" for path in damaged]
    notes = notes or [f"all {len(found)} are whole"]
    if stale := set(survey.our_files) - {MANIFEST, *manifest.digests}:
        notes.append(f"left over from another build: {len(stale)}")
    report.rows |= {"Spit": manifest.version, "Board": manifest.board, "Files": "\n".join(notes)}
    if set(damaged) - ({MAIN} if survey.main_is_foreign else set()):
        report.faults.append(f"Some of Spit's files are not as they were built. {_FLASH_IT}")
    if manifest.version != VERSION:
        report.faults.append(
            f"The Pico has Spit {manifest.version}, and `{SPIT} flash` here would install {VERSION}."
        )
    return damaged


def _examine_without_manifest(survey: Survey, report: Report) -> None:
    report.rows |= {"Spit": "unknown", "Board": _board_like(survey.board_config)}
    report.faults.append(
        f"This Spit is an older one, or is incomplete, so its files can't be checked. {_FLASH_IT}"
    )


def _board_like(board_config: bytes) -> str:
    def pins(config: dict[str, Any]) -> list[object]:
        return [config.get(key) for key in (*_WIRES, "buttons", "leds_off")]

    if not board_config:
        return f"unknown: /{BOARD_CONFIG} is missing or damaged"
    theirs = pins(json.loads(board_config))
    names = [name for name in builtin_names() if pins(device_config(load_board(name))) == theirs]
    return " or ".join(names) or "none of the built-in ones"


def _examine_pins(pico: Pico, config: dict[str, Any], report: Report) -> Fault | None:
    """Returns the fault of any buttons that read as held."""
    report.rows["Wiring"] = ", ".join(f"{key} {config[key]}" for key in _WIRES if config.get(key) is not None)
    try:
        held = measuring.held_buttons(pico, config)
        report.rows["Held buttons"] = button_names(held) or "none"
        reached_hz = measuring.measure_spi_hz(pico, config)
    except (PicoError, KeyError, TypeError) as error:
        cause = error.exception if isinstance(error, PicoError) else repr(error)
        report.faults.append(
            f"This Pico can't use the pins of /{BOARD_CONFIG}: {cause}. Check the board file."
        )
        return None
    report.rows["SPI"] = f"{reached_hz / 1e6:g} MHz, of {config['spi_hz'] / 1e6:g} asked for"
    if reached_hz < config["spi_hz"] / 2:  # Rates round down, but never by that much.
        report.faults.append("SPI is far slower than asked. Something may have lowered the Pico's clock.")
    return held_fault(pico, config, held)


def _examine_game(pico: Pico, survey: Survey, report: Report) -> None:
    fault = try_start(pico, survey.board_config, survey.has_boot_py)
    report.rows["Start"] = fault.summary if fault else "reaches its title"
    if fault:
        report.add_fault(fault)
        if not fault.game_runs:
            return
    try:
        game = measuring.measure_game(pico)
    except PicoError as error:
        report.rows["Card"] = f"can't be timed: {error.exception}"
        return
    report.rows["Heap"] += f"; {game.free_bytes // 1000} kB free at the title"
    report.rows["Card"] = f"{game.card_us / 1000:.2f} ms to draw"
    if game.card_us > _SLOW_CARD_US:
        report.faults.append("A card is slow to draw. Raise `spi_mhz` in the board file.")
