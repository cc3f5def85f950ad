"""`spit flash --all`."""

import errno

import pytest
from serial import SerialException

from spit_tools import build, uf2
from spit_tools.boards import load_board
from support.fake_laptop import Laptop, uf2_image
from support.fake_repl import FakePico


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    return Laptop(tmp_path, monkeypatch, capsys)


def built(board="pad"):
    return build.build_files(load_board(board))


def results(run):
    return dict(line.split(None, 1) for line in run.out.partition("\nResults\n")[2].splitlines())


def test_each_pico_has_its_result_and_a_failure_stops_no_other(laptop):
    laptop.plug_in(SerialException(errno.EBUSY, "busy"), "/dev/fake0")
    laptop.plug_in(FakePico(), "/dev/fake1").cut_at_step = 3
    fresh = laptop.plug_in(FakePico({"spit.sav": b"save"}), "/dev/fake2")
    laptop.plug_in(FakePico(built()), "/dev/fake3")
    laptop.plug_in(FakePico(), "/dev/fake4", usb=(0x239A, 0x80F4))
    laptop.plug_in(FakePico(), "/dev/fake5", usb=(0x2341, 0x0043))
    run = laptop.spit("flash", "--all", "--board", "pad")
    words = ["is busy", "stopped answering", "flashed for pad", "already up to date", "runs CircuitPython"]
    assert all(word in line for word, line in zip(words, results(run).values(), strict=True))
    assert (run.status, run.err.splitlines()[-1]) == (1, "spit: 3 of 5 failed.")
    assert fresh.files() == built() | {"spit.sav": b"save"}
    assert not {"/dev/fake4", "/dev/fake5"} & set(laptop.opened)


def test_each_pico_keeps_its_own_board_and_an_unknown_one_is_not_guessed(laptop):
    boards = ["pad", "waveshare-2", None]
    picos = []
    for number, board in enumerate(boards):
        picos.append(laptop.plug_in(FakePico(serial_number=bytes([number])), f"/dev/fake{number}"))
        if board:
            laptop.spit("flash", "--board", board, "--port", f"/dev/fake{number}")
    (laptop.firmware / "spit" / "art.bin").write_bytes(b"new")
    assert "say which board" in results(laptop.spit("flash", "--all"))["/dev/fake2"]
    assert [pico.files() for pico in picos] == [built("pad"), built("waveshare-2"), {}]


def test_blank_picos_get_micropython_after_one_question(laptop, monkeypatch):
    name = f"RPI_PICO-{uf2.RELEASE}.uf2"
    uf2.cache_dir().mkdir()
    (uf2.cache_dir() / name).write_bytes(uf2_image())
    blank = {laptop.mount("RPI-RP2", f"drive{number}"): FakePico() for number in range(2)}
    running = laptop.plug_in(FakePico())
    looks = dict.fromkeys(blank, 0)

    def ports_a_while_after_each_copy():
        for drive, pico in blank.items():
            looks[drive] += (drive / name).exists()
            if looks[drive] == 5:
                laptop.plug_in(pico, f"/dev/{drive.name}")
        return laptop.ports

    monkeypatch.setattr("serial.tools.list_ports.comports", ports_a_while_after_each_copy)
    assert laptop.spit("flash", "--all", "--board", "pad", typing="y\n").status == 0
    assert [pico.files() for pico in (running, *blank.values())] == [built()] * 3


def test_a_blank_pico_that_is_declined_is_a_failure_of_its_own(laptop):
    drive, pico = laptop.mount("RP2350"), laptop.plug_in(FakePico())
    run = laptop.spit("flash", "--all", "--board", "pad", typing="n\n")
    assert (run.status, pico.files()) == (1, built())
    assert results(run)[str(drive)].startswith("FAILED: nothing was changed")


def test_uninstalling_from_all(laptop):
    picos = [laptop.plug_in(FakePico(files), f"/dev/fake{n}") for n, files in enumerate((built(), {}))]
    run = laptop.spit("flash", "--all", "--uninstall")
    assert list(results(run).values()) == ["Spit is removed.", "Spit was not on this Pico."]
    assert (run.status, [pico.files() for pico in picos]) == (0, [{}, {}])


def test_no_pico_at_all_and_a_bad_board(laptop):
    assert "no Pico found" in laptop.spit("flash", "--all", "--board", "pad").err
    laptop.plug_in(FakePico())
    assert (laptop.spit("flash", "--all", "--board", "pda").status, laptop.opened) == (2, [])


def test_an_unexpected_error_stops_no_other_pico(laptop):
    laptop.plug_in(FakePico(), "/dev/fake0").receive = lambda _: 1 / 0
    laptop.plug_in(FakePico(), "/dev/fake1")
    first, second = results(laptop.spit("flash", "--all", "--board", "pad")).values()
    assert (first.startswith("FAILED: unexpected ZeroDivisionError"), second) == (True, "flashed for pad")
