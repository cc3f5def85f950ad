"""Each way of installing the game, onto stock MicroPython, with the real commands."""

import re
import shlex
import subprocess
from pathlib import Path

import pytest

from spit_tools.boards import load_board
from spit_tools.build import build_files, write_build
from spit_tools.chip import Chip, find_uf2, serial_bridge
from spit_tools.chip_runs.twin import boot
from spit_tools.our_files import folders_of
from spit_tools.people.hands import Hands
from support.chip_commands import MPREMOTE, SECOND, SPIT, catching_ctrl_c, comes_to_show, flash, run, title
from support.fake_boot_rom import drop
from support.fake_laptop import files_in
from support.old_releases import first_release_build
from support.pasts import PASTS

README = Path(__file__).parents[2] / "README.md"
OLD_SAVE = {"spit.sav": (Path(__file__).parents[1] / "saves" / "version-1.sav").read_bytes()}
PAD = load_board("pad")


def copy_as_the_readme_says(folder, chip):
    (line,) = [line for line in README.read_text().splitlines() if line.startswith("mpremote ")]
    write_build(chip.board, folder / "build" / "pico")
    with serial_bridge(chip) as port:
        run(folder, "-c", MPREMOTE, "connect", port, *shlex.split(line)[1:])


def follow_the_advice(folder, chip, message):
    """Runs the line of mpremote as it was printed, but for the port, which is new each time."""
    program, arguments = re.findall(r": (\S*mpremote) connect \S+ (.*)", message)[0]
    chip.run_for(2 * SECOND)
    with serial_bridge(chip) as port:
        subprocess.run(f"{program} connect {port} {arguments}", shell=True, cwd=folder, check=True)


def one_file(folder):
    (folder / "RPI_PICO-1.uf2").write_bytes(find_uf2().read_bytes())
    run(folder, "-c", SPIT, "build", "--board", "pad", "--model", "pico", "--uf2", "out/spit.uf2")
    return (folder / "out" / "spit.uf2").read_bytes()


def start_a_match(chip):
    """Returns the save that this makes."""
    for seat in (0, 1):
        Hands(chip, seat).ready()
    chip.run_for(3 * SECOND)
    assert "spit.log" not in chip.files()
    return {"spit.sav": chip.read_file("spit.sav")}


@pytest.mark.slow
def test_flash_onto_an_empty_pico_then_over_the_running_game(tmp_path):
    chip = Chip(PAD, {}, usb=True)
    flash(tmp_path, chip, "--board", "pad")
    assert chip.files() == build_files(PAD)
    assert comes_to_show(chip, title(PAD))
    save = start_a_match(chip)
    flash(tmp_path, chip)
    assert chip.files() == build_files(PAD) | save
    assert comes_to_show(chip, title(PAD, save))


@pytest.mark.slow
def test_the_readmes_mpremote_command_is_safe_to_run_twice(tmp_path):
    board = load_board("pimoroni-2.8")
    chip = Chip(board, {}, usb=True)
    for _ in range(2):
        copy_as_the_readme_says(tmp_path, chip)
        chip.run_until(lambda: not chip.backlight, SECOND)
        assert comes_to_show(chip, title(board))
        assert chip.files() == build_files(board)


@pytest.mark.slow
def test_the_manuals_commands_move_a_save_from_one_pico_to_another(tmp_path):
    manual = (README.parent / "docs" / "browser.md").read_text()
    lines = [line for line in manual.splitlines() if line.startswith("mpremote ")]
    for line, save in zip(lines, (OLD_SAVE, {}), strict=True):
        chip = Chip(PAD, build_files(PAD) | save, usb=True)
        boot(chip)
        with serial_bridge(chip) as port:
            run(tmp_path, "-c", MPREMOTE, "connect", port, *shlex.split(line, comments=True)[1:])
    assert comes_to_show(chip, title(PAD, OLD_SAVE))


def running_the_first_release(folder):
    chip = Chip(PAD, files_in(first_release_build(folder)) | OLD_SAVE, usb=True)
    boot(chip)
    assert title(PAD, OLD_SAVE) != title(PAD), "the title would not show that the save was opened"
    return chip


@pytest.mark.slow
def test_the_first_release_updates_with_its_save_and_nothing_stale(tmp_path):
    chip = running_the_first_release(tmp_path)
    flash(tmp_path, chip, "--board", "pad")
    assert (chip.files(), chip.folders()) == (build_files(PAD) | OLD_SAVE, folders_of(build_files(PAD)))
    assert comes_to_show(chip, title(PAD, OLD_SAVE))


@pytest.mark.slow
def test_the_game_starts_after_a_plain_copy_over_the_first_release(tmp_path):
    chip = running_the_first_release(tmp_path)
    copy_as_the_readme_says(tmp_path, chip)
    chip.power_cycle()
    assert comes_to_show(chip, title(PAD, OLD_SAVE))
    assert chip.files().items() > build_files(PAD).items()
    start_a_match(chip)


@pytest.mark.slow
def test_one_file_on_blank_flash_starts_and_flash_then_updates_it_and_keeps_the_save(tmp_path):
    chip = Chip(PAD, {})
    chip.power_cycle(flash=drop(one_file(tmp_path), b"\xff" * len(chip.flash)))
    assert comes_to_show(chip, title(PAD))
    save = start_a_match(chip)
    flash(tmp_path, chip, "--board", "waveshare-2")
    other = load_board("waveshare-2")
    assert chip.files() == build_files(other) | save
    moved = Chip(other, {})
    moved.power_cycle(flash=chip.flash)
    assert comes_to_show(moved, title(other, save))


@pytest.mark.slow
def test_one_file_replaces_everything_on_flash_that_the_chip_has_used(tmp_path):
    wear = b"""
import os
for n in range(40):
    os.mkdir(str(n))
    with open("%d/data" % n, "wb") as file:
        file.write(bytes(5000))
print("worn")
"""
    chip = Chip(PAD, {"boot.py": b"pass", "main.py": wear} | OLD_SAVE, usb=True)
    chip.run_until(lambda: "worn" in chip.console, 60 * SECOND, poll_us=100_000)
    chip.power_cycle(flash=drop(one_file(tmp_path), chip.flash))
    assert comes_to_show(chip, title(PAD))
    save = start_a_match(chip)
    assert (chip.files(), chip.folders()) == (build_files(PAD) | save, folders_of(build_files(PAD)))


TIMER = "import machine\nt = machine.Timer(period={}, callback=lambda _: print('> 21°C'))"
UNRULY = {
    "a timer prints twice a second": {"boot.py": TIMER.format(500)},
    "a timer prints without pause": {"boot.py": TIMER.format(5)},
    "a bare except waits": {"main.py": catching_ctrl_c("time.sleep(1)")},
}


@pytest.mark.slow
@pytest.mark.parametrize("habit", UNRULY)
def test_flash_gets_past_an_unruly_program(tmp_path, habit):
    theirs = {name: code.encode() for name, code in UNRULY[habit].items()}
    files = build_files(PAD)
    outdated = {"spit/draw/art.bin": files["spit/draw/art.bin"] + b"old"}  # several chunks, and it still runs
    chip = Chip(PAD, files | outdated | theirs, usb=True)
    chip.run_for(0.5 * SECOND)
    flash(tmp_path, chip, "--board", "pad")
    kept = {name.replace("main.py", "main.py.before-spit"): code for name, code in theirs.items()}
    assert chip.files() == files | kept


@pytest.mark.slow
def test_a_program_that_cannot_be_stopped_is_named_and_the_way_out_works(tmp_path):
    deaf = "import micropython\nmicropython.kbd_intr(-1)" + catching_ctrl_c("pass")
    chip = Chip(PAD, {"main.py": deaf.encode()}, usb=True)
    chip.run_for(0.5 * SECOND)
    assert "swallowing Ctrl-C" in flash(tmp_path, chip, "--board", "pad", status=1)
    chip.power_cycle(flash=drop(one_file(tmp_path), chip.flash))
    assert comes_to_show(chip, title(PAD))


@pytest.mark.slow
def test_a_pico_with_every_past_at_once_is_flashed_and_the_game_starts(tmp_path):
    theirs = PASTS["lib/os"] | PASTS["a module that fails"] | PASTS["boot.py imports one"]
    theirs["boot.py"] += (
        PASTS["boot.py rebinds open"]["boot.py"] + PASTS["boot.py rebinds len and print"]["boot.py"]
    )
    files = build_files(PAD)
    chip = Chip(PAD, files | {"spit/geometry.bin": b"old"} | theirs, usb=True)
    assert "Done" in flash(tmp_path, chip, "--board", "pad")
    assert chip.files() == files | theirs
    assert comes_to_show(chip, title(PAD))


@pytest.mark.parametrize(
    ("boot_py", "words"),
    [
        (b"import builtins\nbuiltins.open = builtins.len = None", "failed to start (TypeError"),
        (b"import my_lost_module", "no module named 'my_lost_module'"),
    ],
    ids=["overrides built-ins", "fails"],
)
def test_a_boot_py_that_stops_the_game_is_named_and_the_advice_works(tmp_path, boot_py, words):
    files = build_files(PAD)
    chip = Chip(PAD, files | {"spit/geometry.bin": b"old", "boot.py": boot_py}, usb=True)
    message = flash(tmp_path, chip, "--board", "pad", status=1)
    assert words in message
    follow_the_advice(tmp_path, chip, message)
    assert chip.files().items() >= (files | {"my_boot.py": boot_py}).items()


def test_a_boot_py_that_unmounts_the_filesystem_is_named_and_the_advice_works(tmp_path):
    boot_py = b"import vfs\nvfs.umount('/')"
    chip = Chip(PAD, {"boot.py": boot_py}, usb=True)
    message = flash(tmp_path, chip, "--board", "pad", status=1)
    assert "no filesystem mounted at /" in message
    follow_the_advice(tmp_path, chip, message)
    assert chip.files() == {"my_boot.py": boot_py}


def test_a_held_button_is_named_in_place_of_done(tmp_path):
    chip = Chip(PAD, build_files(PAD), usb=True)
    chip.set_pin(PAD.right.action, 0)
    message = flash(tmp_path, chip, "--board", "pad", status=1)
    assert ("GP21 (right ACTION)" in message, "Done" in message) == (True, False)
