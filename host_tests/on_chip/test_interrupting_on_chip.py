"""Stopping a program that catches Ctrl-C. Microseconds decide it, so the laptop runs on the chip's clock."""

import pytest
import serial
from mpremote import transport_serial

from spit_tools.boards import load_board
from spit_tools.chip import Chip
from spit_tools.flash import raw_repl
from spit_tools.flash.link import Link, LinkLostError
from support.chip_commands import SECOND, catching_ctrl_c


class ChipPort:
    """What the flasher uses of pyserial's port, and of the `time` module."""

    timeout = write_timeout = None

    def __init__(self, chip):
        self._chip = chip
        self._read_up_to = 0

    def write(self, data):
        self._chip.usb.send(data)

    def inWaiting(self):
        return len(self._chip.usb.received) - self._read_up_to

    def read(self, count):
        data = self._chip.usb.received[self._read_up_to :][:count]
        self._read_up_to += len(data)
        return bytes(data)

    def isOpen(self):
        return True

    def reset_output_buffer(self):
        pass

    def sleep(self, seconds):
        self._chip.run_for(seconds * SECOND)

    def monotonic(self):
        self._chip.run_for(1)  # Time must pass in a loop that only watches the clock.
        return self._chip.now_us / SECOND

    perf_counter = monotonic


def link_to(handler, monkeypatch):
    chip = Chip(load_board("pad"), {"main.py": catching_ctrl_c(handler).encode()}, usb=True)
    chip.run_until(lambda: "working" in chip.console, 2 * SECOND)
    port = ChipPort(chip)
    monkeypatch.setattr(serial, "serial_for_url", lambda *_, **__: port)
    for module in (raw_repl, transport_serial):
        monkeypatch.setattr(module, "time", port)
    return Link("chip")


@pytest.mark.parametrize("handler", ["pass", "print('oops')", "time.sleep(1)"])
def test_a_loop_with_a_bare_except_is_stopped(handler, monkeypatch):
    link = link_to(handler, monkeypatch)
    link.interrupt()
    assert link.run("print(6 * 7)").split()[0] == "42"


def test_the_loop_shrugs_off_ctrl_c_that_comes_singly(monkeypatch):
    monkeypatch.setattr(raw_repl.RawRepl, "_interrupt_twice", lambda repl, _: repl.serial.write(b"\x03"))
    with pytest.raises(LinkLostError, match="swallowing Ctrl-C"):
        link_to("pass", monkeypatch).interrupt()
