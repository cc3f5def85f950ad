"""`spit flash` gives a Pico W the plain Pico's MicroPython, and whatever fails, loses no file."""

import errno
import itertools
import os
import random
import shutil

import pytest

from spit_tools import build
from spit_tools.boards import load_board
from spit_tools.flash import bootsel, copies
from support.fake_laptop import Laptop, files_in
from support.fake_micropython import cache, stock
from support.fake_pico_w import PICO_W, FakePicoW
from support.fake_repl import PICO, FakePico, FakePort, served_on_loopback

THEIRS = {
    "boot.py": b"pass\n",
    "lib/net/secrets.py": b"KEY = 'x'\n",
    "photo.raw": random.Random(1).randbytes(9000),
    "empty": b"",
    "spit.sav": b"save",
}


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    laptop = Laptop(tmp_path, monkeypatch, capsys)
    cache("pico", stock("pico"))
    monkeypatch.setattr(bootsel, "_RESTART_S", 0)
    return laptop


def built(board="pad"):
    return build.build_files(load_board(board))


def flash(laptop, *options, typing="y\n"):
    return laptop.spit("flash", "--board", "pad", *options, typing=typing)


def every_copy():
    return sorted(copies.copies_folder().glob("*"))


def assert_untouched(board, result):
    assert (result.status, board.pico.model, board.pico.steps, board.drive) == (1, PICO_W, 0, None)
    assert (every_copy(), "are safe" in result.err) == ([], False)


def assert_the_copy_is_named(result):
    (copy,) = copies.waiting_copies()
    assert (result.status != 0, f"are safe in {copy}." in result.err) == (True, True)
    assert files_in(copy / "files") == THEIRS


def assert_the_next_run_finishes(laptop, board):
    result = flash(laptop)
    assert (result.status, result.err, board.pico.model) == (0, "", PICO)
    assert board.pico.files() == THEIRS | built()


def test_it_explains_asks_and_keeps_every_file_and_folder(laptop):
    files = THEIRS | {"main.py": b"mine"}
    board = FakePicoW(laptop, files)
    board.pico.fs.makedirs("/logs/none yet")
    result = flash(laptop)
    assert (result.status, result.err, board.pico.model) == (0, "", PICO)
    assert result.out.partition("[y/N]")[0].count(".\n") == 2
    assert board.pico.files() == THEIRS | built() | {"main.py.before-spit": b"mine"}
    assert "logs/none yet" in board.pico.folders()
    (copy,) = every_copy()
    assert (files_in(copy / "files"), f"stays in {copy}" in result.out) == (files, True)


def test_once_it_is_done_nothing_is_asked_and_a_removed_file_stays_removed(laptop):
    board = FakePicoW(laptop, THEIRS | built("waveshare-2"))
    assert_the_next_run_finishes(laptop, board)
    board.pico.fs.remove("/photo.raw")
    assert "up to date" in laptop.spit("flash").out
    assert "photo.raw" not in board.pico.files()


@pytest.mark.parametrize("options", [("--model", "pico-w"), ("--port", "/dev/fake0")])
def test_with_its_model_or_its_port_given(laptop, options):
    board = FakePicoW(laptop, THEIRS)
    assert (flash(laptop, *options).status, board.pico.files()) == (0, THEIRS | built())


def test_names_that_a_computer_would_refuse_or_confuse_come_back_as_they_were(laptop):
    names = [
        "Log",
        "log",
        "DATA/a",
        "data/a",
        "12:30?.csv",
        "aux.py",
        "dot.",
        "..\\up",
        "it's",
        "caf\xe9",
        "x" * 250,
    ]
    files = {name: name.encode() for name in names}
    board = FakePicoW(laptop, files)
    assert (flash(laptop).status, board.pico.files()) == (0, files | built())
    (copy,) = every_copy()
    assert sorted(files_in(copy / "renamed").values()) == sorted(files.values())


def test_a_mounted_card_is_not_copied(laptop):
    board = FakePicoW(laptop, THEIRS)
    board.pico.mounts.append("sd")
    assert_the_next_run_finishes(laptop, board)
    assert "sd" not in board.pico.folders()


def test_a_card_mounted_over_the_flash_is_refused(laptop):
    board = FakePicoW(laptop, THEIRS)
    board.pico._statvfs = lambda _: (512, 512, 1 << 20, 1000)
    assert_untouched(board, flash(laptop))


def test_a_pico_2_w_stays_as_it_is(laptop):
    pico = laptop.plug_in(FakePico(THEIRS))
    pico.model = "Raspberry Pi Pico 2 W with RP2350"
    assert (flash(laptop, typing="").status, pico.files(), every_copy()) == (0, THEIRS | built(), [])


@pytest.mark.parametrize("typing", ["", "\n", "n\n"], ids=["nobody there", "enter", "no"])
def test_nothing_happens_without_a_yes(laptop, typing):
    board = FakePicoW(laptop, THEIRS)
    assert_untouched(board, flash(laptop, typing=typing))
    assert board.pico.resets == 1


@pytest.mark.parametrize(
    "cached", [b"", stock("pico-w"), stock("pico", version="v1.20.0")], ids=["none", "W", "old"]
)
def test_nothing_happens_without_the_right_micropython_in_hand(laptop, cached):
    cache("pico", cached)
    assert_untouched(FakePicoW(laptop, THEIRS), flash(laptop))


def test_a_pico_w_on_a_network_port_is_not_sent_where_we_cannot_follow(laptop, monkeypatch):
    monkeypatch.setattr("spit_tools.flash.link._GREETING_S", 10)
    board = FakePicoW(laptop, THEIRS)
    with served_on_loopback(board.pico) as url:
        assert_untouched(board, flash(laptop, "--port", url))


def test_a_file_that_changes_or_appears_while_it_is_copied_stops_everything(laptop, monkeypatch):
    for name in ("boot.py", "new.csv"):
        board = FakePicoW(laptop, THEIRS)
        monkeypatch.setattr(os, "fsync", lambda _, pico=board.pico, name=name: pico.put(name, b"PASS\n"))
        result = flash(laptop)
        assert_untouched(board, result)
        assert "the copy differs" in result.err


def test_a_disk_that_fills_at_any_write(laptop, monkeypatch):
    for full_at in itertools.count():
        shutil.rmtree(copies.copies_folder(), ignore_errors=True)
        laptop.ports.clear()
        board, writes = FakePicoW(laptop, THEIRS), itertools.count(-full_at)

        def fsync(_, writes=writes):
            if next(writes) == 0:
                raise OSError(errno.ENOSPC, "No space left on device")

        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", fsync)
            result = flash(laptop)
        if board.drive:  # The last write is MicroPython's, to the Pico's drive.
            break
        assert (result.status, "No space left" in result.err, board.pico.files()) == (1, True, THEIRS)
        assert_the_next_run_finishes(laptop, board)
    assert full_at > len(THEIRS)
    assert_the_copy_is_named(result)


@pytest.mark.parametrize("mishap", ["unplugged", "Ctrl-C"])
def test_stopped_at_any_word_to_the_pico_the_next_run_finishes(laptop, monkeypatch, mishap):
    write, stages = FakePort.write, set()
    for stop_at in itertools.count():
        shutil.rmtree(copies.copies_folder(), ignore_errors=True)
        laptop.ports.clear()
        board, commands = FakePicoW(laptop, THEIRS), itertools.count(-stop_at)

        def failing(port, data, commands=commands):
            write(port, data)
            if data == b"\x04" and next(commands) == 0:
                if mishap == "Ctrl-C":
                    raise KeyboardInterrupt
                port._pico.powered = False

        with monkeypatch.context() as patch:
            patch.setattr(FakePort, "write", failing)
            result = flash(laptop)
        if "Flashing Spit" in result.out:
            break
        stages.add("drive" if board.drive else board.pico.model)
        if board.drive or board.pico.model == PICO:
            assert_the_copy_is_named(result)
        if not board.drive:
            board.plug_in()
        assert_the_next_run_finishes(laptop, board)
    assert stages == {PICO_W, "drive", PICO}


def test_cut_at_any_step_of_putting_back_no_program_starts_and_the_next_run_finishes(laptop):
    for step in itertools.count():
        laptop.ports.clear()
        board = FakePicoW(laptop, THEIRS)
        board.on_new_micropython = lambda pico, step=step: setattr(pico, "cut_at_step", step)
        result = flash(laptop)
        if "Flashing Spit" in result.out:
            break
        assert_the_copy_is_named(result)
        board.plug_in()
        assert "boot.py" not in board.pico.files()
        assert_the_next_run_finishes(laptop, board)
    assert step > 3 * len(THEIRS)


@pytest.fixture
def stranded(laptop):
    """A Pico W whose files are copied, and whose drive never came."""
    board = FakePicoW(laptop, THEIRS)
    board.on_bootsel = lambda: None
    assert_the_copy_is_named(flash(laptop))
    board.on_bootsel = board.show_drive
    return board


@pytest.fixture
def emptied(laptop):
    """A Pico W that was unplugged as soon as it had its new MicroPython."""
    board = FakePicoW(laptop, THEIRS)
    board.on_new_micropython = lambda pico: setattr(pico, "cut_at_step", 0)
    assert_the_copy_is_named(flash(laptop))
    board.on_new_micropython = lambda pico: None
    board.plug_in()
    return board


def test_a_drive_that_is_mounted_late(laptop, stranded):
    (laptop.folder / "by-label" / "RPI-RP2").mkdir(parents=True)
    result = flash(laptop)
    assert "udisksctl" in result.err
    assert_the_copy_is_named(result)
    stranded.show_drive()
    assert_the_next_run_finishes(laptop, stranded)


def test_what_was_saved_between_two_runs_is_what_comes_back(laptop, stranded):
    (first,) = every_copy()
    stranded.plug_in()
    stranded.pico.put("spit.sav", b"later")
    assert f"earlier copy of this Pico's files stays in {first}" in flash(laptop).out
    assert (stranded.pico.files()["spit.sav"], files_in(first / "files")) == (b"later", THEIRS)


@pytest.mark.parametrize("command", [("check",), ("log",), ("flash", "--uninstall")])
def test_every_command_says_where_the_files_are_waiting(laptop, emptied, command):
    assert f"are safe in {every_copy()[0]}." in laptop.spit(*command).err


def test_a_newer_file_on_the_pico_is_not_replaced(laptop, emptied):
    emptied.pico.put("spit.sav", b"weeks of play")
    assert str(every_copy()[0] / "files" / "spit.sav") in flash(laptop).out
    assert emptied.pico.files() == THEIRS | built() | {"spit.sav": b"weeks of play"}


def test_the_files_come_back_even_if_its_owner_reinstalled_the_ws_micropython(laptop, emptied):
    emptied.give_its_own_micropython({})
    assert_the_next_run_finishes(laptop, emptied)


def test_another_pico_never_gets_them(laptop, emptied):
    laptop.ports.clear()
    other = laptop.plug_in(FakePico(serial_number=b"other"))
    assert (flash(laptop).status, other.files(), len(copies.waiting_copies())) == (0, built(), 1)


def test_a_file_that_arrives_damaged_is_sent_again_by_the_next_run(laptop, emptied):
    emptied.pico.damage = lambda content: content[::-1]
    assert_the_copy_is_named(flash(laptop))
    emptied.pico.damage = lambda content: content
    assert_the_next_run_finishes(laptop, emptied)


def test_a_copy_that_was_damaged_on_the_computer(laptop, emptied):
    (copy,) = every_copy()
    index = (copy / "index.json").read_bytes()
    (copy / "index.json").write_bytes(index[:50])
    assert ("index.json is missing or damaged" in flash(laptop).err, emptied.pico.files()) == (True, {})
    (copy / "index.json").write_bytes(index)
    (copy / "files" / "photo.raw").write_bytes(b"cut")
    assert "/photo.raw is NOT put back" in flash(laptop).out
    assert emptied.pico.files().keys() == (THEIRS | built()).keys() - {"photo.raw"}


@pytest.mark.parametrize("typing", ["y\n", ""])
def test_all_asks_once_and_each_pico_keeps_its_own_files(laptop, typing):
    boards = [FakePicoW(laptop, {"name": bytes([number])}, number) for number in range(2)]
    plain = laptop.plug_in(FakePico(), "/dev/fake9")
    result = flash(laptop, "--all", typing=typing)
    game = built() if typing else {}
    assert (result.status, result.out.count("[y/N]"), plain.files()) == (0 if typing else 1, 1, built())
    assert [board.pico.files() for board in boards] == [
        game | {"name": bytes([number])} for number in range(2)
    ]
