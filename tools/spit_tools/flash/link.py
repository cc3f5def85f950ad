"""Running code on a Pico through mpremote's raw REPL, with each failure put in plain words."""

import contextlib
import errno
import io
import itertools
import re
import sys
import time
from collections.abc import Iterator

import serial
from mpremote.transport import TransportError

from spit_tools.errors import SpitError
from spit_tools.flash.ports import HOLD_BOOTSEL, wrong_firmware
from spit_tools.flash.raw_repl import RawRepl
from spit_tools.programs import SPIT, mpremote

# How long the other end may stay silent. A port given as a URL may be an emulator, many times slower.
_GREETING_S = 5.0
_REPLY_S = 20.0
_START_S = 45.0  # A source build takes 8, and a boot.py may wait for a network first.
_URL_SLOWDOWN = 4
_BUSY_S, _BUSY_TRIES = 30.0, 60

_LINK_ERRORS = (TransportError, OSError)
_BUSY = (errno.EBUSY, errno.EAGAIN)
_FINISHED = "\x06"  # printed after our code: a timer's prints can turn up anywhere, so silence proves nothing
_EXCEPTION = re.compile(r"^\w*(?:Error|Exception|Interrupt)\b[^\r\n]*", re.MULTILINE)


def rename_advice(port: str, name: str) -> str:
    return f"Rename it: {running_line(port, f'import os; {renaming(name)}')}"


def renaming(name: str) -> str:
    return f"os.rename('/{name}', '/my_{name}')"


def running_line(port: str, code: str) -> str:
    """What to type to run `code` on the Pico. `resume` keeps mpremote from running boot.py first."""
    return mpremote(port, f'resume exec "{code}"')


def importing(modules: str) -> str:
    """Code that gets MicroPython's own modules and built-ins, whatever /lib holds or boot.py has rebound."""
    return (
        "from builtins import *\nimport sys\npath=sys.path[:]\nsys.path.clear()\nsys.modules.clear()\n"
        f"import {modules}\nsys.path.extend(path)\n"
    )


class LinkLostError(SpitError):
    pass


class PicoError(SpitError):
    """Our code raised an exception on the Pico."""

    def __init__(self, port: str, traceback: str) -> None:
        self.exception = (_EXCEPTION.findall(traceback) or [traceback.strip()])[-1]
        super().__init__(
            f"the Pico reported `{self.exception}`. Unplug it, plug it in, and run the command again. "
            f"If it happens every time, a boot.py may be the cause. {rename_advice(port, 'boot.py')}"
        )


class Link:
    def __init__(self, port: str) -> None:
        self.port = port
        self._slowdown = _URL_SLOWDOWN if "://" in port else 1
        self._in_step = False  # whether the Pico is at its prompt, waiting for us
        self._transport = _open(port)

    def interrupt(self) -> None:
        """Stop whatever is running."""
        with self._talking(_GREETING_S):
            if not self._transport.take_over():
                raise LinkLostError(wrong_firmware().get(self.port) or _why_nothing_answers(self.port))

    def run(self, code: str) -> str:
        """What the code prints, among whatever the Pico's own timers do."""
        with self._talking(_REPLY_S):
            replies = self._transport.exec_raw(f"{code}\nprint({_FINISHED!r})")
        output, traceback = (bytes(reply).decode(errors="replace") for reply in replies)
        if _FINISHED not in output:
            raise PicoError(self.port, traceback)
        return output

    def run_main(self, until: re.Pattern[str]) -> str:
        """What the Pico prints as it starts. It is left running. A full reset would take it off USB."""
        with self._talking(_START_S):
            output = self._transport.run_main(until)
        self._in_step = False
        return output

    def restart(self, function: str = "reset") -> None:
        """A full reset, so that no pin stays as the last program left it. `function` is in `machine`."""
        if self._in_step:
            with self._talking(_REPLY_S):
                code = importing("machine,time") + f"time.sleep_ms(100)\nmachine.{function}()"
                self._transport.exec_raw_no_follow(code)
            self._in_step = False

    def close(self) -> None:
        with contextlib.suppress(OSError):
            if self._in_step:
                self._transport.exit_raw_repl()
        with contextlib.suppress(OSError):
            self._transport.serial.close()

    @contextlib.contextmanager
    def _talking(self, patience_s: float) -> Iterator[None]:
        self._in_step = False
        try:
            port = self._transport.serial
            if port.timeout != patience_s * self._slowdown:
                port.timeout = port.write_timeout = patience_s * self._slowdown
            # mpremote prints the raw bytes of a reply that it doesn't expect.
            with contextlib.redirect_stdout(io.StringIO()):
                yield
        except _LINK_ERRORS:
            raise LinkLostError(
                f"the Pico on {self.port} stopped answering. Check the cable, close any other program that "
                "uses the port, and run the command again: it repairs whatever was left half done. "
                "If it happens every time, your main.py may be starting the watchdog: rename it."
            ) from None
        self._in_step = True


def _why_nothing_answers(port: str) -> str:
    return (
        f"nothing on {port} answers Ctrl-C, so nothing was changed. If it is a Pico with MicroPython, and no "
        "terminal has the port open, its main.py is swallowing Ctrl-C, as a bare `except:` does, and would "
        "again after unplugging. Try once more, or make that program quit. Failing that, write a file with "
        f"`{SPIT} build --board NAME --model MODEL --uf2 spit.uf2`, unplug the Pico, {HOLD_BOOTSEL}, "
        "and drag the file onto its drive. That replaces every file on the Pico."
    )


def _open(port: str) -> RawRepl:
    """On Linux, ModemManager holds a new port for some seconds, to find out whether it is a modem's."""
    deadline = time.monotonic() + _BUSY_S
    for attempt in itertools.count():
        try:
            return RawRepl(port)
        except TransportError:
            error = _open_error(port)
        except ValueError as mistake:
            raise SpitError(f"{port} is not a port: {mistake}.") from None
        may_pass = error is None or (error.errno in _BUSY and sys.platform == "linux")
        if not may_pass or time.monotonic() > deadline:
            break
        if attempt == 0:
            print(f"{port} is busy. Waiting up to {_BUSY_S:g} s for it.", file=sys.stderr, flush=True)
        time.sleep(_BUSY_S / _BUSY_TRIES)
    raise SpitError(explain_open_error(port, error) if error else f"{port} was busy a moment ago. Try again.")


def _open_error(port: str) -> OSError | None:
    """mpremote drops the cause, so this opens the port once more to learn it."""
    try:
        serial.serial_for_url(port, baudrate=115200, exclusive=True).close()
    except OSError as error:
        return error
    return None


def explain_open_error(port: str, error: OSError, platform: str = sys.platform) -> str:
    # On Windows pyserial gives no errno, and "access denied" means that the port is open elsewhere.
    if error.errno in _BUSY or (platform == "win32" and "PermissionError" in str(error)):
        advice = f"{port} is busy. Close the program that is using it, such as Thonny or a serial terminal."
        if platform == "linux":
            advice += " If none is open, it may be ModemManager: run `sudo systemctl stop ModemManager`."
        return advice
    if error.errno in (errno.EACCES, errno.EPERM):
        fix = "Allow your terminal to use USB accessories."
        if platform == "linux":
            fix = "Run `sudo usermod -aG dialout $USER` (on Arch the group is uucp), then log out and in."
        return f"you have no permission to use {port}. {fix}"
    if error.errno == errno.ENOENT or "FileNotFoundError" in str(error):
        return f"there is no port {port}. Leave out --port, and the Pico is found by itself."
    return f"can't open {port} ({error}). Check the port, or leave out --port."
