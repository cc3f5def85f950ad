"""A Pico W's move to the plain Pico's MicroPython, with stock MicroPython at both ends.

The W is a plain Pico's MicroPython that is renamed. The emulator has no BOOTSEL drive, so a folder stands in.
"""

import socket
from contextlib import ExitStack

import serial

from spit_tools import build, uf2
from spit_tools.boards import load_board
from spit_tools.chip import Chip, find_uf2, serial_bridge
from spit_tools.chip.flash_memory import filesystem_of, flash_holding
from spit_tools.flash import bootsel, copies, link
from support.fake_boot_rom import drop
from support.fake_laptop import Laptop, files_in

PAD = load_board("pad")
MOUNTS_A_CARD = b"""
import vfs
class Card:
    def mount(self, *_): pass
    def umount(self): pass
    def ilistdir(self, _): yield "film", 0x8000, 0, 1 << 29
vfs.mount(Card(), "/sd")
"""
THEIRS = {
    "boot.py": MOUNTS_A_CARD,
    "lib/net/secrets.py": b"KEY = 'x'\n",
    "caf\xe9 12:30's.bin": bytes(range(256)) * 17,
    "empty": b"",
    "spit.sav": b"save",
}
SMALL_GAME = "def run():\n    print('Spit started: crashes=0 held=0')\n"


def test_every_file_comes_back_after_the_first_start_has_formatted_the_flash(tmp_path, monkeypatch, capsys):
    micropython, open_url = find_uf2(), serial.serial_for_url
    chip = Chip(PAD, flash_holding(THEIRS).replace(b"Pi Pico with RP2040", b" Pico W with RP2040"), usb=True)
    laptop = Laptop(tmp_path, monkeypatch, capsys)
    (laptop.firmware / "spit" / "handheld.py").write_text(SMALL_GAME)
    (laptop.firmware / "spit" / "art.bin").unlink()
    uf2.cache_dir().mkdir()
    (uf2.cache_dir() / "RPI_PICO-1.uf2").write_bytes(micropython.read_bytes())
    for patience in ("_GREETING_S", "_REPLY_S", "_START_S"):
        monkeypatch.setattr(link, patience, 80)

    def connect(bridge):
        url = bridge.enter_context(serial_bridge(chip))

        def open_port(_, **options):
            port = open_url(url, **options | {"do_not_open": False})
            port._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            port.open = lambda: None
            return port

        monkeypatch.setattr(serial, "serial_for_url", open_port)
        laptop.plug_in(chip)

    def show_drive(others, await_drive=bootsel.await_drive):
        bridge.close()
        laptop.ports.clear()
        laptop.mount("RPI-RP2")
        return await_drive(others)

    def restart_once_copied():
        for image in [path for drive in laptop.drives for path in drive.glob("*.uf2")]:
            laptop.drives.clear()
            flash = drop(image.read_bytes(), chip.flash)
            no_filesystem = flash[: -len(filesystem_of(flash))].ljust(len(flash), b"\x55")
            chip.power_cycle(flash=no_filesystem)
            connect(bridge)

    monkeypatch.setattr(bootsel, "await_drive", show_drive)
    laptop.meanwhile.append(restart_once_copied)
    with ExitStack() as bridge:
        connect(bridge)
        result = laptop.spit("flash", "--board", "pad", "--source", typing="y\n")
    print(result.out)
    assert (result.status, result.err) == (0, "")
    assert chip.files() == THEIRS | build.build_files(PAD, source=True)
    assert "sd" not in chip.folders()
    (copy,) = copies.copies_folder().iterdir()
    assert set(files_in(copy).values()) > set(THEIRS.values())
