"""What flashing and uninstalling do to a Pico's files."""

import itertools
import json
import sys

import pytest

from spit.loader import LEAST_HEAP_BYTES, LEAST_HEAP_FROM_SOURCE_BYTES
from spit_tools import build
from spit_tools.boards import board_path, load_board
from spit_tools.locate import FIRMWARE_DIR
from spit_tools.our_files import folders_of
from support.fake_laptop import Laptop, files_in
from support.fake_repl import FakePico, served_on_loopback
from support.old_releases import first_release_build

THEIRS = {"main.py": b"print('my robot')\n", "lib/servo.py": b"ANGLE = 90\n", "notes.txt": b"hello"}
SAVES = {"spit.sav": b"save", "spit.sav.new": b"half", "spit.sav.1": b"aside", "spit.log": b"crash"}
BACKUP = "main.py.before-spit"


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    return Laptop(tmp_path, monkeypatch, capsys)


def built(board="pad", source=False):
    return build.build_files(load_board(board), source)


def flash(laptop, board="pad"):
    return laptop.spit("flash", "--board", board)


def test_the_real_firmware_arrives_exactly_as_built(laptop, monkeypatch):
    monkeypatch.setattr(build, "FIRMWARE_DIR", FIRMWARE_DIR)
    pico = laptop.plug_in(FakePico(blocks=352))
    result = flash(laptop, "pimoroni-2.8")
    files = built("pimoroni-2.8")
    assert (result.status, pico.files(), pico.resets) == (0, files, 1)
    assert f"{len(files)}/{len(files)}] main.py" in result.out


def test_a_socket_url_is_a_port(laptop, monkeypatch):
    monkeypatch.setattr("spit_tools.flash.link._GREETING_S", 10)
    pico = FakePico()
    with served_on_loopback(pico) as url:
        assert laptop.spit("flash", "--board", "pad", "--port", url).status == 0
    assert pico.files() == built()


def test_flashing_again_writes_nothing(laptop):
    pico = laptop.plug_in(FakePico(built()))
    assert "up to date" in flash(laptop).out
    assert (pico.steps, pico.resets) == (0, 1)


def test_an_update_keeps_saves_and_removes_our_stale_files(laptop):
    kept = SAVES | {"spit/my notes.txt": b"mine", "boot.py": b"pass\n"}
    stale = {"spit/gone/old.mpy": b"M", "spit/kernel.mpy": b"M", "spit.part": b"half"}
    pico = laptop.plug_in(FakePico(built("waveshare-2", source=True) | stale | kept))
    result = flash(laptop)
    assert pico.files() == built() | kept
    assert pico.folders() == {"spit"}
    assert "boot.py is left alone" in result.out


@pytest.mark.parametrize("options", [(), ("--source",)])
def test_the_first_release_is_updated_with_no_stale_file_or_folder(laptop, monkeypatch, options):
    monkeypatch.setattr(build, "FIRMWARE_DIR", FIRMWARE_DIR)
    pico = laptop.plug_in(
        FakePico(files_in(first_release_build(laptop.folder, *options)) | SAVES, blocks=352)
    )
    assert flash(laptop).status == 0
    assert (pico.files(), pico.folders()) == (built() | SAVES, folders_of(built()))


def test_with_no_compiler_the_source_is_flashed(laptop, monkeypatch):
    pico = laptop.plug_in(FakePico(built(), blocks=352))
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert "goes as source files" in flash(laptop).out
    assert pico.files() == built(source=True)


def test_the_real_source_is_flashed_as_loose_files_and_the_compiled_game_replaces_it(laptop, monkeypatch):
    monkeypatch.setattr(build, "FIRMWARE_DIR", FIRMWARE_DIR)
    pico = laptop.plug_in(FakePico(built() | SAVES, blocks=352))
    assert laptop.spit("flash", "--board", "pad", "--source").status == 0
    assert pico.files() == built(source=True) | SAVES
    assert (flash(laptop).status, pico.files()) == (0, built() | SAVES)


def test_the_real_source_has_room_for_a_new_bundle_in_place_of_the_old(laptop, monkeypatch):
    monkeypatch.setattr(build, "FIRMWARE_DIR", FIRMWARE_DIR)
    files = built(source=True)
    pico = laptop.plug_in(FakePico(files | {"spit/code.bin": files["spit/code.bin"] + b"old"}, blocks=352))
    assert laptop.spit("flash", "--board", "pad", "--source").status == 0
    assert pico.files() == files


@pytest.mark.parametrize("option", [("--source",), ("--model", "pico")])
def test_uninstall_takes_no_option_of_an_install(laptop, option):
    laptop.plug_in(FakePico(built()))
    assert (laptop.spit("flash", "--uninstall", *option).status, laptop.opened) == (2, [])


@pytest.mark.parametrize(
    ("least_bytes", "options", "advice"),
    [
        (LEAST_HEAP_BYTES, (), "official MicroPython"),
        (LEAST_HEAP_FROM_SOURCE_BYTES, ("--source",), "without --source"),
    ],
)
def test_a_heap_that_flashing_cannot_mend_is_refused_untouched(laptop, least_bytes, options, advice):
    pico = laptop.plug_in(FakePico(THEIRS))
    pico.heap_bytes = least_bytes - 1
    result = laptop.spit("flash", "--board", "pad", *options)
    assert (result.status, pico.steps) == (1, 0)
    assert (f"needs {least_bytes // 1000}" in result.err, advice in result.err) == (True, True)
    pico.heap_bytes = least_bytes
    assert laptop.spit("flash", "--board", "pad", *options).status == 0


@pytest.mark.parametrize(
    "command", [("flash", "--board", "pad"), ("flash", "--uninstall"), ("log",), ("check",)]
)
def test_with_no_filesystem_each_command_says_so_and_what_to_do(laptop, command):
    pico = laptop.plug_in(FakePico())
    pico.has_filesystem = False
    result = laptop.spit(*command)
    said = result.out + result.err
    assert (result.status, pico.steps, "nearly full" in said) == (1, 0, False)
    assert all(
        words in said for words in ("no filesystem mounted at /", "'/my_boot.py'", "install MicroPython")
    )


def test_a_damaged_file_of_the_right_size_is_replaced(laptop):
    pico = laptop.plug_in(FakePico(built() | {"spit/art.bin": bytes(9000)}))
    flash(laptop)
    assert pico.files() == built()


def test_a_file_that_arrives_damaged_fails_the_flash_before_main_is_touched(laptop):
    pico = laptop.plug_in(FakePico(THEIRS))
    pico.damage = lambda content: content[::-1] if len(content) == 9000 else content
    result = flash(laptop)
    assert result.status == 1
    assert "/spit/art.bin arrived damaged" in result.err
    assert pico.files()["main.py"] == THEIRS["main.py"]


def test_their_main_is_backed_up_and_uninstall_puts_it_back(laptop):
    pico = laptop.plug_in(FakePico(THEIRS | SAVES))
    assert BACKUP in flash(laptop).out
    flash(laptop, "waveshare-2")
    assert pico.files() == THEIRS | SAVES | built("waveshare-2") | {BACKUP: THEIRS["main.py"]}
    result = laptop.spit("flash", "--uninstall")
    assert (pico.files(), pico.folders()) == (THEIRS | SAVES, {"lib"})
    assert "Your main.py is back" in result.out
    assert "Left in place: /spit.log, /spit.sav," in result.out


def test_a_second_main_of_theirs_does_not_overwrite_the_first_backup(laptop):
    pico = laptop.plug_in(FakePico({"main.py": b"first"}))
    flash(laptop)
    pico.put("main.py", b"second")
    flash(laptop)
    laptop.spit("flash", "--uninstall")
    assert pico.files() == {"main.py": b"second", BACKUP: b"first"}


def test_uninstall_leaves_a_main_that_they_wrote_since(laptop):
    theirs = {"main.py": b"newer", BACKUP: b"older"}
    pico = laptop.plug_in(FakePico(built() | theirs))
    assert BACKUP in laptop.spit("flash", "--uninstall").out
    assert pico.files() == theirs


@pytest.mark.parametrize("path", ["spit.py", "spit.mpy", "spit", "spit/roast.py", "spit/board.json"])
def test_somebody_elses_spit_is_neither_replaced_nor_removed(laptop, path):
    pico = laptop.plug_in(FakePico(THEIRS | {path: b"{}"}))
    result = flash(laptop)
    assert result.status == 1
    assert f"/{path.split('/')[0]} on the Pico is not ours" in result.err
    assert "was not on this Pico" in laptop.spit("flash", "--uninstall").out
    assert (pico.steps, pico.resets) == (0, 2)


def test_somebody_elses_board_file_does_not_vouch_for_their_folder(laptop):
    theirs = {"spit/board.json": b'{"spi_hz": 1000000}', "spit/roast.py": b"mine"}
    pico = laptop.plug_in(FakePico(theirs))
    assert (flash(laptop).status, laptop.spit("flash", "--uninstall").status) == (1, 0)
    assert pico.files() == theirs


STARTS = {
    "blank": lambda: SAVES,
    "their program": lambda: THEIRS | SAVES,
    "an older Spit": lambda: built("waveshare-2", source=True) | SAVES | {BACKUP: THEIRS["main.py"]},
    "half a copy by hand": lambda: {"main.py": built()["main.py"], "spit/old.py": b"x"},
}


def cut_at_every_step(laptop, start, *arguments):
    """Yield a Pico for each step of the command, powered up again after a cut at that step."""
    for step in itertools.count():
        pico = laptop.plug_in(FakePico(start))
        pico.cut_at_step = step
        result = laptop.spit(*arguments)
        if pico.powered:
            assert (result.status, step > 2) == (0, True)
            return
        assert result.status == 1
        assert "run the command again" in result.err
        pico.power_on()
        yield pico


def uncut(laptop, start, *arguments):
    pico = laptop.plug_in(FakePico(start))
    laptop.spit(*arguments)
    return pico.files(), pico.folders()


@pytest.mark.parametrize("start", STARTS)
@pytest.mark.parametrize("then", [("--board", "pad"), ("--uninstall",)])
def test_a_flash_cut_at_any_step_is_finished_or_undone_by_the_next_command(laptop, start, then):
    files = STARTS[start]()
    expected = uncut(laptop, files, "flash", *then)
    for pico in cut_at_every_step(laptop, files, "flash", "--board", "pad"):
        assert laptop.spit("flash", *then).status == 0
        assert (pico.files(), pico.folders()) == expected


@pytest.mark.parametrize("start", ["an older Spit", "half a copy by hand"])
@pytest.mark.parametrize("then", [("--board", "pad"), ("--uninstall",)])
def test_an_uninstall_cut_at_any_step_is_finished_or_undone_by_the_next_command(laptop, start, then):
    files = STARTS[start]()
    expected = uncut(laptop, files, "flash", *then)
    for pico in cut_at_every_step(laptop, files, "flash", "--uninstall"):
        assert laptop.spit("flash", *then).status == 0
        assert (pico.files(), pico.folders()) == expected


def test_half_an_update_never_has_a_main_to_start_it(laptop):
    old = built("waveshare-2", source=True)
    for pico in cut_at_every_step(laptop, old, "flash", "--board", "pad"):
        assert pico.files() == old or "main.py" not in pico.files()


@pytest.mark.parametrize("start", ["their program", "an older Spit"])
def test_a_filling_pico_is_flashed_whole_or_refused_untouched(laptop, start):
    statuses = set()
    for free_blocks in range(2, 20):
        pico = laptop.plug_in(FakePico(STARTS[start](), blocks=40))
        pico.put("big.dat", bytes(4080 * (40 - pico.fs.used_block_count - free_blocks)))
        result = flash(laptop)
        statuses.add(result.status)
        if result.status:
            assert "no room on the Pico" in result.err
            assert pico.steps == 0
        else:
            assert pico.files().items() >= built().items()
    assert statuses == {0, 1}


def test_running_out_of_room_unforeseen_is_explained_and_their_main_stays(laptop):
    pico = laptop.plug_in(FakePico({"main.py": b"mine", "big.dat": bytes(40_000)}, blocks=17))
    pico.extra_free_blocks = 100
    result = flash(laptop)
    assert (result.status, pico.files()["main.py"]) == (1, b"mine")
    assert "ran out of room" in result.err


def test_with_nobody_to_ask_the_board_is_not_guessed(laptop):
    pico = laptop.plug_in(FakePico())
    result = laptop.spit("flash")
    assert (result.status, pico.steps) == (2, 0)
    assert "--board" in result.err


def test_the_question_has_no_default_and_is_asked_once_for_each_pico(laptop):
    pico = laptop.plug_in(FakePico())
    assert "Did you mean `pimoroni-2.8`" in laptop.spit("flash", typing="\npimoroni28\n4\n").out
    assert pico.files() == built("pimoroni-2.8")
    assert "Flashing Spit for pimoroni-2.8" in laptop.spit("flash").out


@pytest.mark.parametrize(
    ("serial_number", "board_there"), [(b"other", "pad"), (b"same", None), (b"same", "waveshare-2")]
)
def test_a_remembered_board_is_not_a_guess_for_another_pico(laptop, serial_number, board_there):
    laptop.plug_in(FakePico(serial_number=b"same"))
    flash(laptop)
    other = laptop.plug_in(FakePico(board_there and built(board_there), serial_number=serial_number))
    assert (laptop.spit("flash").status, other.steps) == (2, 0)


def test_a_cut_change_of_board_does_not_fall_back_to_the_old_one(laptop):
    pico = laptop.plug_in(FakePico())
    flash(laptop)
    pico.cut_at_step = pico.steps
    flash(laptop, "waveshare-2")
    pico.power_on()
    assert laptop.spit("flash").status == 2


def test_a_remembered_file_is_read_again_from_any_folder(laptop, monkeypatch):
    pico = laptop.plug_in(FakePico())
    mine = laptop.folder / "mine.toml"
    mine.write_text(board_path("pad").read_text())
    monkeypatch.chdir(laptop.folder)
    flash(laptop, "mine.toml")
    monkeypatch.chdir(laptop.firmware)
    mine.write_text(mine.read_text().replace("rotation = 0", "rotation = 180"))
    laptop.spit("flash")
    assert json.loads(pico.files()["spit/board.json"])["rotation"] == 180
    mine.unlink()
    assert "this Pico's board last time" in laptop.spit("flash").err


def test_a_damaged_memory_of_the_board_only_brings_the_question_back(laptop):
    laptop.plug_in(FakePico())
    flash(laptop)
    (note,) = (laptop.folder / "state").iterdir()
    note.write_text("[")
    assert "Which board" in laptop.spit("flash", typing="pad\n").out


def test_log_prints_the_whole_log_and_restarts_the_game(laptop):
    log = "".join(f"line {number}\n" for number in range(1000))
    pico = laptop.plug_in(FakePico({"spit.log": log.encode()}))
    assert (laptop.spit("log").out, pico.steps, pico.resets) == (log, 0, 1)


def test_log_says_when_there_is_none(laptop):
    laptop.plug_in(FakePico())
    result = laptop.spit("log")
    assert (result.status, result.out, result.err) == (0, "", "This Pico has no crash log.\n")
