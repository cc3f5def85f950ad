"""Choosing the serial port. Unless the user names one, USB must say that it is a Pico's."""

import os
import re
import sys

from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from spit_tools.errors import SpitError
from spit_tools.flash.laptops import sharing_advice
from spit_tools.programs import MPREMOTE, SPIT

HOLD_BOOTSEL = "hold BOOTSEL while you plug it in (on a PicoSystem, hold X while you switch it on)"
REINSTALL = (
    f"Copy off any files that you want to keep. Then unplug the Pico, {HOLD_BOOTSEL}, "
    f"and run `{SPIT} flash` to install MicroPython."
)

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = (_RASPBERRY_PI, 0x0005)
_CIRCUITPYTHON = {(0x239A, 0x80F4), (0x239A, 0x8120), (0x239A, 0x8162), (_RASPBERRY_PI, 0x000B)}
_C_PROGRAM = {(_RASPBERRY_PI, 0x000A), (_RASPBERRY_PI, 0x0009)}
_OTHER_MAKERS = range(0x1000, 0x2000)  # product numbers that Raspberry Pi hands out for RP2 boards

_SHORTCUT = re.compile(r"([auc])([0-9]+)")
_SHORTCUT_PREFIXES = {"a": "/dev/ttyACM", "u": "/dev/ttyUSB", "c": "COM"}


def is_automatic(port: str | None) -> bool:
    return not port or port == "auto"


def attached_picos() -> list[str]:
    """The ports of Picos that run MicroPython."""
    return sorted(info.device for info in list_ports.comports() if _runs_micropython(info))


def find_port(port: str | None) -> str:
    """Turn any form of port that mpremote takes into one that pyserial opens."""
    if port is None or is_automatic(port):
        return _only_pico()
    if "://" in port:
        return port.removeprefix("port:")
    if port.startswith("id:"):
        matches = [info for info in list_ports.comports() if info.serial_number == port[3:]]
        if not matches:
            raise SpitError(f"no device has the serial number {port[3:]}. `{MPREMOTE} devs` lists them.")
        return matches[0].device
    port = port.removeprefix("port:")
    if shortcut := _SHORTCUT.fullmatch(port):
        port = _SHORTCUT_PREFIXES[shortcut[1]] + shortcut[2]
    for info in list_ports.comports():
        if _canonical(info.device) == _canonical(port):
            return info.device
    return port


def _canonical(device: str) -> str:
    """One name for a port that has several: links on Linux, tty and cu on macOS, any case on Windows."""
    if windows := re.fullmatch(r"(?:\\\\\.\\)?(com[0-9]+)", device.lower()):
        return windows[1]
    return os.path.realpath(device).replace("/dev/tty.", "/dev/cu.")


def _runs_micropython(info: ListPortInfo) -> bool:
    # Windows reports the maker of the driver, so there only the REPL can tell what such a board runs.
    unknown = sys.platform == "win32" and info.pid in _OTHER_MAKERS and not _wrong_firmware(info)
    rp2_clone = info.vid == _RASPBERRY_PI and (info.manufacturer == "MicroPython" or unknown)
    return (info.vid, info.pid) == _MICROPYTHON or rp2_clone


def wrong_firmware() -> dict[str, str]:
    """The ports of boards that USB shows to run something else, and what to do about each."""
    return {info.device: advice for info in list_ports.comports() if (advice := _wrong_firmware(info))}


def _wrong_firmware(info: ListPortInfo) -> str | None:
    if (info.vid, info.pid) in _CIRCUITPYTHON or "CircuitPython" in (info.interface or ""):
        return f"the board on {info.device} runs CircuitPython, and Spit needs MicroPython. {REINSTALL}"
    if (info.vid, info.pid) in _C_PROGRAM:
        return f"the Pico on {info.device} runs a program that is not MicroPython. {REINSTALL}"
    return None


def _described(info: ListPortInfo) -> str:
    return f"{info.device} ({info.product})" if info.product else info.device


def _only_pico() -> str:
    picos = attached_picos()
    if len(picos) == 1:
        return picos[0]
    if picos:
        raise SpitError(several_picos(picos))
    raise SpitError(next(iter(wrong_firmware().values()), None) or why_no_pico())


def several_picos(places: list[str]) -> str:
    return (
        f"there are several Picos: {', '.join(places)}. "
        f"Unplug all but one, choose with --port, or flash every one with `{SPIT} flash --all`."
    )


def why_no_pico() -> str:
    others = ", ".join(_described(info) for info in list_ports.comports() if info.vid is not None)
    passed_over = f" Left alone: {others}. If one is an RP2040 or RP2350 board, name it with --port."
    advice = sharing_advice() or "Plug it in with a USB cable that carries data: many only charge."
    return (
        f"no Pico found. {advice} "
        f"If it has no MicroPython yet, {HOLD_BOOTSEL}.{passed_over if others else ''}"
    )
