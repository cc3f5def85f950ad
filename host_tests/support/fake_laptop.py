"""The computer that `spit flash` sees: its USB ports, drives, keyboard and folders, none of them real."""

import errno
import io
import random
import struct
import tempfile
from types import SimpleNamespace

import platformdirs
import serial
from serial.tools import list_ports
from serial.tools.list_ports_common import ListPortInfo

from spit_tools import build, cli, uf2
from spit_tools.build_folder import RECORD
from spit_tools.flash import bootsel, laptops, link
from spit_tools.locate import FIRMWARE_DIR
from support.fake_repl import FakePort

MICROPYTHON_USB = (0x2E8A, 0x0005)


def uf2_image(blocks=3):
    start = struct.pack("<II", 0x0A324655, 0x9E5D5157)
    end = struct.pack("<I", 0x0AB16F30)
    return b"".join(
        start + struct.pack("<6I", 0, 256 * number, 256, number, blocks, 0) + bytes(476) + end
        for number in range(blocks)
    )


def small_firmware(folder):
    """The real main.py over a package of a few files, one of which takes several chunks."""
    files = {
        "main.py": (FIRMWARE_DIR / "main.py").read_bytes(),
        "spit/__init__.py": b"",
        "spit/rules/cards.py": b"DECK = 52\n",
        "spit/kernel.py": b"@micropython.viper\ndef draw():\n    pass\n",
        "spit/art.bin": random.Random(1).randbytes(9000),
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


class Laptop:
    def __init__(self, folder, monkeypatch, capsys):
        self.folder = folder
        self.firmware = small_firmware(folder / "firmware")
        self.ports = []
        self.devices = {}  # port -> a FakePico, or the error that opening it raises
        self.opened = []
        self.drives = []
        self.meanwhile = []  # what happens, each time that the ports are listed
        self._monkeypatch = monkeypatch
        self._capsys = capsys
        self._open_url = serial.serial_for_url
        monkeypatch.setattr(build, "FIRMWARE_DIR", self.firmware)
        monkeypatch.setattr(list_ports, "comports", self._list_ports)
        monkeypatch.setattr(serial, "serial_for_url", self._open)
        monkeypatch.setattr(bootsel, "mount_points", lambda: self.drives)
        monkeypatch.setattr(bootsel, "_LINUX_LABELS", folder / "by-label")
        monkeypatch.setattr(laptops, "_CHROMEBOOK_SHARES", folder / "chromeos")
        monkeypatch.setattr("platform.release", lambda: "6.1.0")
        monkeypatch.setattr(bootsel, "_POLL_S", 0)
        monkeypatch.setattr(link, "_GREETING_S", 0.1)
        monkeypatch.setattr(link, "_START_S", 0.1)
        monkeypatch.setattr(platformdirs, "user_state_dir", lambda _: str(folder / "state"))
        monkeypatch.setattr(link, "_BUSY_S", 0.1)
        monkeypatch.setattr(tempfile, "tempdir", str(folder))
        monkeypatch.setattr(platformdirs, "user_data_dir", lambda _: str(folder / "data"))
        monkeypatch.setattr(platformdirs, "user_cache_dir", lambda _: str(folder / "cache"))
        monkeypatch.setattr(uf2.urllib.request, "urlopen", self._offline)

    def plug_in(self, device, port="/dev/fake0", usb=MICROPYTHON_USB, **details):
        info = ListPortInfo(port, skip_link_detection=True)
        info.vid, info.pid = usb
        vars(info).update(details)
        self.ports[:] = [*(other for other in self.ports if other.device != port), info]
        self.devices[port] = device
        return device

    def mount(self, board_id, name="drive"):
        drive = self.folder / name
        drive.mkdir(parents=True)
        (drive / "INFO_UF2.TXT").write_text(f"UF2 Bootloader v3.0\nBoard-ID: {board_id}\n")
        self.drives.append(drive)
        return drive

    def spit(self, *arguments, typing=""):
        self._monkeypatch.setattr("sys.stdin", io.StringIO(typing))
        status = cli.main([str(argument) for argument in arguments])
        out, err = self._capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    def _list_ports(self):
        for event in self.meanwhile:
            event()
        return self.ports

    def _open(self, port, **options):
        self.opened.append(port)
        if port.startswith("socket://127.0.0.1:"):
            return self._open_url(port, **options)
        device = self.devices.get(port, serial.SerialException(errno.ENOENT, "no such file"))
        if isinstance(device, Exception):
            raise device
        return FakePort(device)

    def _offline(self, url, **_):
        raise OSError("no route to host")


def files_in(folder):
    """Apart from the record that `spit build` keeps there."""
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != RECORD]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
