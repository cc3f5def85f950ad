"""Finding the Pico, and one plain message for each way in which that fails."""

import errno
import io
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from serial import SerialException

from spit_tools import uf2
from spit_tools.flash import bootsel, laptops, ports
from spit_tools.flash.link import explain_open_error
from support.fake_laptop import Laptop, uf2_image
from support.fake_repl import FakePico

ARDUINO = (0x2341, 0x0043)
FEATHER = (0x239A, 0x80F2)


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    return Laptop(tmp_path, monkeypatch, capsys)


def refusal(laptop, *arguments, typing=""):
    result = laptop.spit("flash", "--board", "pad", *arguments, typing=typing)
    assert result.status == 1
    assert result.err.count("\n") == 1
    return result.err


def test_no_pico(laptop):
    assert all(words in refusal(laptop) for words in ("no Pico found", "BOOTSEL", "PicoSystem, hold X"))


def test_a_bad_board_stops_the_flash_before_any_port_is_opened(laptop):
    laptop.plug_in(FakePico())
    assert (laptop.spit("flash", "--board", "pda").status, laptop.opened) == (2, [])


def test_several_picos_need_a_choice(laptop):
    laptop.plug_in(FakePico(), "/dev/fake0")
    laptop.plug_in(FakePico(), "/dev/fake1")
    assert "several Picos: /dev/fake0, /dev/fake1" in refusal(laptop)
    assert laptop.opened == []


@pytest.mark.parametrize("port", ["/dev/ttyACM1", "port:/dev/ttyACM1", "a1", "id:e661"])
def test_each_of_mpremotes_ways_to_name_a_port(laptop, port):
    laptop.plug_in(FakePico(), "/dev/ttyACM0")
    laptop.plug_in(FakePico(), "/dev/ttyACM1", serial_number="e661")
    assert (laptop.spit("log", "--port", port).status, laptop.opened) == (0, ["/dev/ttyACM1"])


@pytest.mark.parametrize("port", [(), ("--port", "auto")])
def test_the_pico_is_picked_out_from_other_devices(laptop, port):
    laptop.plug_in(FakePico(), "/dev/fake0", ARDUINO)
    laptop.plug_in(FakePico(), "/dev/fake1")
    assert (laptop.spit("log", *port).status, laptop.opened) == (0, ["/dev/fake1"])


def test_a_device_that_is_not_a_pico_is_not_opened_unless_it_is_named(laptop):
    laptop.plug_in(FakePico(), usb=ARDUINO, product="Uno")
    assert "/dev/fake0 (Uno). If one is an RP2040 or RP2350 board, name it with --port" in refusal(laptop)
    assert laptop.opened == []


@pytest.mark.parametrize(
    ("listed", "typed"),
    [
        ("/dev/fake0", "/dev/fake0"),
        ("/dev/fake0", "id:df60"),
        ("/dev/cu.usbmodem1", "/dev/tty.usbmodem1"),
        ("COM12", "com12"),
        ("COM12", "\\\\.\\COM12"),
    ],
)
def test_a_named_port_is_judged_by_its_repl_whatever_usb_says(laptop, listed, typed):
    pico = laptop.plug_in(FakePico(), listed, FEATHER, serial_number="df60")
    pico.platform = "esp32"
    assert ("is not a Pico" in refusal(laptop, "--port", typed), pico.steps) == (True, 0)
    pico.platform = "rp2"
    assert laptop.spit("flash", "--board", "pad", "--port", typed).status == 0
    assert "main.py" in pico.files()


@pytest.mark.parametrize(
    ("platform", "product", "maker", "found"),
    [
        ("win32", 0x1002, "Microsoft", True),
        ("win32", 0x1020, "Microsoft", True),
        ("win32", 0x000C, "Microsoft", False),  # a debug probe
        ("linux", 0x1020, "MicroPython", True),
        ("linux", 0x1020, "Waveshare", False),
    ],
)
def test_other_makers_rp2_boards_are_found(laptop, monkeypatch, platform, product, maker, found):
    monkeypatch.setattr(ports, "sys", SimpleNamespace(platform=platform))
    laptop.plug_in(FakePico(), "COM4", (0x2E8A, product), manufacturer=maker)
    assert (laptop.spit("log").status, laptop.opened) == ((0, ["COM4"]) if found else (1, []))


def test_a_named_port_that_stays_silent_is_explained_by_its_usb_numbers(laptop):
    laptop.plug_in(FakePico(), usb=(0x2E8A, 0x000A)).receive = lambda _: b""
    assert "runs a program that is not MicroPython" in refusal(laptop, "--port", "/dev/fake0")


@pytest.mark.parametrize(
    ("usb", "words"), [((0x239A, 0x80F4), "runs CircuitPython"), ((0x2E8A, 0x000A), "not MicroPython")]
)
def test_other_firmware_is_known_by_its_usb_numbers(laptop, usb, words):
    laptop.plug_in(FakePico(), usb=usb)
    message = refusal(laptop)
    assert (words in message, "BOOTSEL" in message, laptop.opened) == (True, True, [])


@pytest.mark.parametrize(
    ("trait", "value", "words"),
    [
        ("name", "circuitpython", "runs CircuitPython"),
        ("platform", "esp32", "is not a Pico"),
        ("version", (1, 24, 1), "1.24.1 is too old: Spit needs 1.25"),
        ("bytecode", 7, "can't load the bytecode"),
    ],
)
def test_the_wrong_interpreter_is_refused_with_nothing_changed(laptop, trait, value, words):
    pico = laptop.plug_in(FakePico())
    setattr(pico, trait, value)
    assert words in refusal(laptop)
    assert pico.steps == 0


def test_a_silent_port(laptop):
    laptop.plug_in(FakePico()).receive = lambda _: b""
    assert "nothing on /dev/fake0 answers" in refusal(laptop)


def test_a_port_that_we_may_not_open_is_refused_at_once(laptop):
    laptop.plug_in(SerialException(errno.EACCES, "could not open port"))
    assert "no permission" in refusal(laptop)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has ModemManager")
@pytest.mark.parametrize("number", [errno.EBUSY, errno.EAGAIN])
def test_a_busy_port_is_waited_for_and_then_modem_manager_is_named(laptop, monkeypatch, number):
    laptop.plug_in(SerialException(number, "could not open port"))
    result = laptop.spit("flash", "--board", "pad")
    waiting, failure = result.err.splitlines()
    assert (result.status, "Waiting" in waiting, "stop ModemManager" in failure) == (1, True, True)
    monkeypatch.setattr("spit_tools.flash.link._BUSY_S", 30)
    monkeypatch.setattr("time.sleep", lambda _: len(laptop.opened) == 10 and laptop.plug_in(FakePico()))
    laptop.opened.clear()
    assert (laptop.spit("flash", "--board", "pad").status, len(laptop.opened)) == (0, 11)


@pytest.mark.parametrize(("port", "words"), [("/dev/typo", "no port /dev/typo"), ("id:9", "serial number 9")])
def test_a_port_that_is_not_there(laptop, port, words):
    assert words in refusal(laptop, "--port", port)


def test_the_fix_suits_the_system():
    denied = SerialException(errno.EACCES, "could not open port")
    assert "dialout" in explain_open_error("/dev/ttyACM0", denied, "linux")
    assert "dialout" not in explain_open_error("/dev/cu.usbmodem1", denied, "darwin")
    in_use = SerialException("could not open port 'COM3': PermissionError(13, 'Access is denied.', None, 5)")
    assert "COM3 is busy" in explain_open_error("COM3", in_use, "win32")


@pytest.mark.parametrize(
    ("board_id", "options", "answers", "model"),
    [
        ("RPI-RP2", (), "y", "RPI_PICO"),
        ("RPI-RP2", ("--model", "pico-w"), "y", "RPI_PICO"),
        ("RP2350", (), "y\n", "RPI_PICO2"),
        ("RP2350", (), "y\nYES", "RPI_PICO2_W"),
        ("RP2350", ("--model", "pico2-w"), "y", "RPI_PICO2_W"),
    ],
)
def test_a_blank_pico_gets_micropython_and_then_the_game(
    laptop, monkeypatch, board_id, options, answers, model
):
    copy = laptop.mount(board_id) / f"{model}-{uf2.RELEASE}.uf2"
    pico = FakePico()

    def ports_once_copied():
        if copy.exists():
            laptop.plug_in(pico)
        return laptop.ports

    monkeypatch.setattr("serial.tools.list_ports.comports", ports_once_copied)
    monkeypatch.setattr("urllib.request.urlopen", lambda url, **_: io.BytesIO(uf2_image()))
    result = laptop.spit("flash", *options, typing=f"{answers}\npad\n")
    assert (result.status, "radio chip" in result.out) == (0, "\n" in answers)
    assert ("erases a Pico W's files" in result.out) == (board_id == "RPI-RP2")
    assert copy.read_bytes() == uf2_image()
    assert "main.py" in pico.files()


def test_a_model_with_another_chip_is_refused(laptop):
    drive = laptop.mount("RP2350")
    assert laptop.spit("flash", "--model", "pico-w", typing="y\n").status == 2
    assert [path.name for path in drive.iterdir()] == ["INFO_UF2.TXT"]


@pytest.mark.parametrize("typing", ["", "\n", "n\n"])
def test_micropython_is_not_copied_without_a_yes(laptop, typing):
    drive = laptop.mount("RP2350")
    assert "/download/RPI_PICO2/" in refusal(laptop, typing=typing)
    assert [path.name for path in drive.iterdir()] == ["INFO_UF2.TXT"]


def test_offline_it_says_which_file_to_copy_where(laptop):
    drive = laptop.mount("RPI-RP2")
    message = refusal(laptop, typing="y\nn\n")
    assert f"RPI_PICO-{uf2.RELEASE}.uf2" in message
    assert str(drive) in message


def test_a_cached_file_serves_offline_and_a_pico_that_stays_away_is_reported(laptop, monkeypatch):
    monkeypatch.setattr(bootsel, "_RESTART_S", -1)
    drive = laptop.mount("RPI-RP2")
    uf2.cache_dir().mkdir()
    (uf2.cache_dir() / "RPI_PICO-20300101-v1.40.0.uf2").write_bytes(uf2_image())
    assert "has not come back" in refusal(laptop, typing="y\nn\n")
    assert (drive / "RPI_PICO-20300101-v1.40.0.uf2").read_bytes() == uf2_image()


def test_a_drive_that_cannot_be_written(laptop, monkeypatch):
    (laptop.mount("RPI-RP2") / f"RPI_PICO-{uf2.RELEASE}.uf2").mkdir()
    monkeypatch.setattr("urllib.request.urlopen", lambda url, **_: io.BytesIO(uf2_image()))
    assert "can't write to" in refusal(laptop, typing="y\nn\n")


def test_another_makers_uf2_drive_is_not_a_pico(laptop):
    laptop.mount("SAMD21G18A-Feather-v0")
    assert "no Pico found" in refusal(laptop, typing="y\ny\n")


def test_a_blank_pico_beside_a_running_one_is_several(laptop):
    laptop.mount("RPI-RP2")
    laptop.plug_in(FakePico())
    assert "several Picos" in refusal(laptop)


def test_a_drive_that_is_not_mounted(laptop):
    (laptop.folder / "by-label" / "RPI-RP2").mkdir(parents=True)
    assert "udisksctl mount" in refusal(laptop)


def test_log_and_uninstall_do_not_offer_micropython(laptop):
    laptop.mount("RPI-RP2")
    for command in (["log"], ["flash", "--uninstall"]):
        assert "without holding the button" in laptop.spit(*command, typing="y\nn\n").err


def test_linux_drives_are_the_fat_mounts_and_those_that_a_virtual_machine_is_given(laptop, monkeypatch):
    shared = laptop.mount("RPI-RP2", "chromeos/removable/RPI-RP2")
    mounts = laptop.folder / "mounts"
    mounts.write_text(
        "/dev/sda1 / ext4 rw 0 0\n/dev/sdb1 /media/my\\040name/RPI-RP2 vfat rw 0 0\n"
        f"E: /mnt/e 9p rw,aname=drvfs 0 0\n9p {shared.parents[1]} 9p rw 0 0\nE: /mnt/e 9p rw 0 0\n"
    )
    monkeypatch.setattr(laptops, "_LINUX_MOUNTS", mounts)
    expected = [Path("/media/my name/RPI-RP2"), Path("/mnt/e"), shared.parents[1], shared]
    assert laptops.mount_points("linux") == expected


@pytest.mark.parametrize(("system", "advice"), [("WSL", "usbipd attach"), ("Chromebook", "Share with Linux")])
def test_a_linux_that_must_be_handed_its_usb_devices_is_told_how(laptop, monkeypatch, system, advice):
    if system == "WSL":
        monkeypatch.setattr("platform.release", lambda: "6.6.87.2-microsoft-standard-WSL2")
    else:
        (laptop.folder / "chromeos").mkdir()
    nothing_there = refusal(laptop)
    laptop.mount("RPI-RP2")
    monkeypatch.setattr(bootsel, "_RESTART_S", -1)
    monkeypatch.setattr("urllib.request.urlopen", lambda url, **_: io.BytesIO(uf2_image()))
    for message in (nothing_there, refusal(laptop, typing="y\nn\n")):
        assert (advice in message, "cable" in message) == (True, False)


def test_a_drive_that_we_may_not_read_is_not_blamed_on_the_cable(laptop, monkeypatch):
    drive, opening = laptop.mount("RPI-RP2", "RPI-RP2 1"), Path.open

    def guarded(path, *arguments, **options):
        if path.parent == drive:
            raise PermissionError(errno.EPERM, "Operation not permitted")
        return opening(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", guarded)
    assert f"no permission to read its drive, {drive}." in refusal(laptop)
    assert "no permission" in laptop.spit("flash", "--all").out
    assert "Removable Volumes" in laptops.permission_advice("darwin")
