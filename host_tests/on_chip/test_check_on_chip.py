"""`spit check`, and what `spit flash` says of a game that can't start, against stock MicroPython."""

import re

import pytest

from spit_tools.boards import load_board
from spit_tools.build import build_files
from spit_tools.chip import Chip
from spit_tools.chip_runs.twin import boot
from support.chip_commands import SECOND, comes_to_show, flash, spit, title
from support.fake_laptop import files_in
from support.old_releases import first_release_build

PAD = load_board("pad")


def check(folder, chip, status):
    before = chip.flash
    report = spit(folder, chip, "check", status=status)
    print(report)
    assert chip.flash == before
    return report


@pytest.mark.slow
def test_a_healthy_pico_is_measured_and_left_at_its_title(tmp_path):
    board = load_board("pimoroni-2.8")
    chip = Chip(board, build_files(board), usb=True)
    boot(chip)
    report = check(tmp_path, chip, status=0)
    assert comes_to_show(chip, title(board))
    assert "not checked" not in report
    assert float(re.findall(r"SPI +([\d.]+) MHz", report)[0]) == chip.spi_hz / 1e6
    assert 0.3 < float(re.findall(r"([\d.]+) ms to draw", report)[0]) < 2


def test_an_empty_pico(tmp_path):
    report = check(tmp_path, Chip(PAD, {}, usb=True), status=1)
    assert ("Raspberry Pi Pico with RP2040" in report, "Spit is not on this Pico" in report) == (True, True)


@pytest.mark.slow
def test_a_broken_spit_is_explained_and_then_mended_by_flashing(tmp_path):
    files = build_files(PAD)
    chip = Chip(PAD, files | {"spit/loader.mpy": b""}, usb=True)
    chip.run_until(lambda: chip.backlight, 3 * SECOND, poll_us=50_000)
    report = check(tmp_path, chip, status=1)
    assert ("spit/loader.mpy is changed" in report, "incompatible .mpy" in report) == (True, True)
    assert "incompatible .mpy" in spit(tmp_path, chip, "log")
    assert "Done" in flash(tmp_path, chip, "--board", "pad")


@pytest.mark.slow
def test_the_first_release_with_a_button_held(tmp_path):
    chip = Chip(PAD, files_in(first_release_build(tmp_path)), usb=True)
    boot(chip)
    chip.set_pin(PAD.left.piles[0], 0)
    report = check(tmp_path, chip, status=1)
    assert re.search(r"Spit +unknown\nBoard +pad\n", report)
    assert "Held buttons  GP2 (left pile 1)" in report
