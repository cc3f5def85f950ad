"""`spit build --uf2`, on made-up builds of MicroPython, through the model of the boot ROM."""

import random

import pytest

from spit_tools import build, uf2
from spit_tools.boards import load_board
from spit_tools.image import filesystem
from support.fake_boot_rom import RP2040, RP2350, SECTOR, drop
from support.fake_laptop import Laptop, uf2_image
from support.fake_micropython import E10_BLOCK, GEOMETRIES, as_uf2, cache, pages_of, program, stock


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Laptop(tmp_path, monkeypatch, capsys)


def one_file(laptop, model="pico", out="spit.uf2", *options):
    return laptop.spit("build", "--board", "pad", "--model", model, f"--uf2={out}", *options)


def used_flash(offset, blocks):
    """Noise, then a filesystem with so many folders that old listings lie all over it."""
    files = {f"folder{number}/file": b"old" for number in range(blocks // 3)} | {"spit.sav": b"old"}
    return random.Random(2).randbytes(offset) + filesystem.pack(files, blocks * SECTOR)


@pytest.mark.parametrize("model", GEOMETRIES)
@pytest.mark.parametrize("before", ["blank", "zeroed", "used"])
def test_the_flash_ends_up_with_micropython_and_the_game_alone(laptop, model, before):
    gets = "pico" if model == "pico-w" else model
    family, offset, blocks = GEOMETRIES[gets]
    cache(gets, stock(gets))
    result = one_file(laptop, model)
    assert (result.status, "REPLACES EVERYTHING" in result.out) == (0, True)
    fill = {"blank": b"\xff", "zeroed": b"\0"}.get(before)
    flash = fill * (offset + blocks * SECTOR) if fill else used_flash(offset, blocks)
    written = (laptop.folder / "spit.uf2").read_bytes()
    flash = drop(written, flash, family)
    assert flash.startswith(program(gets))
    assert filesystem.files_in(flash[offset:]) == build.build_files(load_board("pad"))
    assert written.startswith(E10_BLOCK) == (family == RP2350)


@pytest.mark.parametrize("mistake", ["no padding", "two files joined"])
def test_the_model_of_the_rom_punishes_the_known_mistakes(mistake):
    firmware, image = pages_of(program("pico")), pages_of(b"\x55" * 2 * SECTOR, 0xA0000)
    joined = as_uf2(RP2040, firmware) + as_uf2(RP2040, image)
    flash = drop(as_uf2(RP2040, firmware | image) if mistake == "no padding" else joined, b"\xff" * 0x200000)
    assert flash.startswith(program("pico"))
    assert not flash[0xA0000:].startswith(b"\x55" * 2 * SECTOR)


@pytest.mark.parametrize("typed", ["Pico 2 W", "pico2w", "RPI_PICO2_W"])
def test_a_model_may_be_spelt_as_on_the_box(laptop, typed):
    cache("pico2-w", stock("pico2-w"))
    assert "for a Pico 2 W on pad" in one_file(laptop, typed).out


def test_source_a_home_folder_and_building_again(laptop, monkeypatch):
    monkeypatch.setenv("HOME", str(laptop.folder / "home"))
    monkeypatch.setenv("USERPROFILE", str(laptop.folder / "home"))
    cache("pico", stock("pico"))
    assert [one_file(laptop, "pico", "~/a/b.uf2", *more).status for more in ([], ["--source"])] == [0, 0]
    flash = drop((laptop.folder / "home" / "a" / "b.uf2").read_bytes(), bytes(0x200000))
    assert filesystem.files_in(flash[0xA0000:]) == build.build_files(load_board("pad"), source=True)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (stock("pico-w"), "it is for `pico_w`, not `pico`"),
        (stock("pico", version="v1.24.1"), "needs MicroPython 1.25"),
        (stock("pico", name="Blink"), "it is not MicroPython"),
        (uf2_image(), "not for a Pico's flash"),
        (as_uf2(RP2040, pages_of(program("pico")) | {0xA0000: b"files"}), "has files in it already"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unsuitable_micropython_is_named_and_nothing_is_written(laptop, content, words):
    path = cache("pico", content)
    result = one_file(laptop)
    assert (result.status, words in result.err, str(path) in result.err) == (1, True, True)
    assert not (laptop.folder / "spit.uf2").exists()


def test_offline_it_says_which_file_to_fetch(laptop):
    assert f"Get RPI_PICO-{uf2.RELEASE}.uf2" in one_file(laptop, "pico-w").err


def test_a_game_too_large_for_the_model(laptop):
    cache("pico", stock("pico"))
    (laptop.firmware / "spit" / "film.bin").write_bytes(bytes(352 * SECTOR))
    assert "doesn't fit" in one_file(laptop, "pico-w").err


def test_no_other_file_is_overwritten(laptop):
    cached, notes = cache("pico", stock("pico")), laptop.folder / "notes.txt"
    notes.write_text("mine")
    assert [one_file(laptop, "pico", out).status for out in (cached, notes, laptop.folder)] == [2, 2, 2]
    assert (cached.read_bytes(), notes.read_text()) == (stock("pico"), "mine")


@pytest.mark.parametrize("options", [("--uf2", "spit.uf2"), ("--out", "pico", "--model", "pico")])
def test_the_model_goes_with_uf2_and_is_never_guessed(laptop, options):
    result = laptop.spit("build", "--board", "pad", *options)
    assert (result.status, "--model" in result.err) == (2, True)


def test_a_picosystem_is_told_to_hold_x(laptop):
    cache("pico", stock("pico"))
    said = laptop.spit("build", "--board", "picosystem", "--model", "pico", "--uf2", "spit.uf2").out
    assert ("hold X" in said, "BOOTSEL" in said, "Hold BOOTSEL" in one_file(laptop).out) == (
        True,
        False,
        True,
    )
