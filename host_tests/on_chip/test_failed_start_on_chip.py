"""A start that fails is seen: in the log, on the panel and on the LED."""

import json
from dataclasses import replace

import pytest

from spit_tools.boards import load_board
from spit_tools.build import build_files
from spit_tools.chip import Chip
from support.chip_commands import SECOND
from support.failure_screen import lines_on
from support.glasses import with_glass

PAD = load_board("pad")
LED = 25
LEAVE_100_KB = b"import gc\nhoard = bytearray(gc.mem_free() - 100_000)"


def with_config(files, **changes):
    return {"spit/board.json": json.dumps(json.loads(files["spit/board.json"]) | changes).encode()}


def cut(files, path):
    return {path: files[path][: len(files[path]) // 2]}


def broken(board, damage):
    files = build_files(board)
    return {path: content for path, content in (files | damage(files)).items() if content is not None}


def blinks(chip):
    levels = set()
    for _ in range(8):
        chip.run_for(0.1 * SECOND)
        levels.add(chip.duty(LED))
    return levels == {0, 1}


def failed(board, files):
    chip = Chip(board, files, usb=True)
    chip.run_until(lambda: "\nSpit failed to start" in chip.console, 5 * SECOND, poll_us=50_000)
    return chip


# What is done to a build, the error's last line, and whether the panel can still be used.
FAILURES = {
    "code.bin is cut off": (
        lambda files: cut(files, "spit/code.bin"),
        "ValueError: spit/code.bin is cut",
        True,
    ),
    "code.bin is missing": (lambda _: {"spit/code.bin": None}, "ImportError", True),
    "a .mpy is incompatible": (
        lambda _: {"spit/loader.mpy": b"M\x05\x00\x1f"},
        "ValueError: incompatible",
        True,
    ),
    "the heap is too small": (lambda _: {"boot.py": LEAVE_100_KB}, "MemoryError", True),
    "board.json is cut off": (lambda files: cut(files, "spit/board.json"), "ValueError: syntax error", False),
    "the panel's pins are refused": (
        lambda files: with_config(files, sck=0),
        "ValueError: bad SCK pin",
        False,
    ),
}


QUICK = ("code.bin is cut off", "board.json is cut off")


@pytest.mark.parametrize(
    "failure", [pytest.param(name, marks=() if name in QUICK else pytest.mark.slow) for name in FAILURES]
)
def test_it_is_logged_shown_and_blinked_and_ctrl_c_still_works(failure):
    damage, error, is_shown = FAILURES[failure]
    chip = failed(PAD, broken(PAD, damage))
    log = chip.read_file("spit.log").decode().splitlines()
    assert (log[0], log[-1].startswith("# " + error)) == ("# Spit failed to start", True), log
    assert (chip.backlight, blinks(chip)) == (is_shown, True)
    if is_shown:
        lines = lines_on(chip)
        assert (lines[:2], lines[-1]) == (["Spit can't run", error.partition(":")[0]], "spit check")
    chip.usb.send(b"\x03")
    chip.run_until(lambda: chip.console.endswith(">>> "), SECOND)


@pytest.mark.parametrize("glass", [(320, 240), (240, 135)], ids=["widest", "smallest"])
def test_the_refusal_of_a_small_heap_is_shown_whole_and_gives_one_command(glass):
    words = "Heap of 210 kB, needs 225: run `spit flash`"
    board = with_glass("pad", *glass)
    chip = failed(
        board, broken(board, lambda _: {"spit/__init__.py": f"raise MemoryError({words!r})".encode()})
    )
    assert chip.read_file("spit.log").decode().endswith(f"# MemoryError: {words}\n")
    assert lines_on(chip) == [
        *("Spit can't run", "MemoryError", "Heap of 210 kB, needs 225:", "run `spit flash`"),
        *("On a computer, by USB, run:", "spit flash"),
    ]


@pytest.mark.slow
def test_with_no_computer_on_the_smallest_glass_it_is_shown_each_time_and_written_once():
    board = with_glass("pad", 240, 135, backlight_on_low=True)
    chip = Chip(board, broken(board, FAILURES["code.bin is missing"][0]))
    chip.run_for(2 * SECOND)
    flash = chip.flash
    chip.power_cycle()
    chip.run_for(2 * SECOND)
    lines = lines_on(chip)
    assert (chip.backlight, lines[0], lines[-1]) == (1, "Spit can't run", "spit check")
    assert ("spit.log" in chip.files(), chip.flash == flash, blinks(chip)) == (True, True, True)


@pytest.mark.parametrize("failure", ["code.bin is missing", "board.json is cut off"])
def test_an_led_pin_that_the_board_uses_is_never_driven(failure):
    board = replace(PAD, right=replace(PAD.right, action=LED))
    chip = failed(board, broken(board, FAILURES[failure][0]))
    chip.run_until(lambda: chip.console.endswith(">>> "), SECOND)
    assert not chip.processor.rp2040.gpio[LED].output_enable


def test_main_py_alone_logs_and_blinks():
    chip = Chip(PAD, {"main.py": build_files(PAD)["main.py"]}, usb=True)
    chip.run_until(lambda: chip.console.endswith(">>> "), SECOND)
    assert (b"no module named 'spit'" in chip.read_file("spit.log"), blinks(chip)) == (True, True)
