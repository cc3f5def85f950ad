"""`spit build --uf2`, on made-up builds of MicroPython, through the model of the boot ROM."""

import random
import struct

import pytest

from spit_tools import build, uf2
from spit_tools.boards import load_board
from spit_tools.image import filesystem
from support.fake_boot_rom import FLASH_START, MAGICS, PAGE, RP2040, RP2350, SECTOR, drop
from support.fake_laptop import Laptop, uf2_image

# The family, and the filesystem's offset and number of blocks. It runs to the end of the flash.
LAYOUTS = {
    "pico": (RP2040, 0xA0000, 352),
    "pico-w": (RP2040, 0x12C000, 212),
    "pico2": (RP2350, 0x100000, 768),
    "pico2-w": (RP2350, 0x180000, 640),
}


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Laptop(tmp_path, monkeypatch, capsys)


def block(family, offset, page, number, count, flags=0x2000):
    head = struct.pack("<8I", *MAGICS[:2], flags, FLASH_START + offset, PAGE, number, count, family)
    return head + page.ljust(476, b"\0") + struct.pack("<I", MAGICS[2])


def as_uf2(family, pages):
    return b"".join(block(family, *page, number, len(pages)) for number, page in enumerate(pages.items()))


def pages_of(content, offset=0):
    return {offset + start: content[start : start + PAGE] for start in range(0, len(content), PAGE)}


E10_BLOCK = block(0xE48BFF57, 0xFFFF00, b"\xef" * PAGE + b"\x04\xe3\x57\x99", 0, 2, flags=0xA000)


def program(model, version="v1.28.0", name="MicroPython"):
    """Noise that ends in the middle of a sector, with the SDK's binary info in it."""
    _, offset, blocks = LAYOUTS[model]
    content = bytearray(random.Random(1).randbytes(2 * SECTOR + 3 * PAGE))

    def at(place, data):
        content[place : place + len(data)] = data
        return FLASH_START + place

    def text(place, words):
        return at(place, words.encode() + b"\0")

    entries = [
        at(1000, struct.pack("<2H2I", 6, 0, 0x11A9BC3A, text(2000, version))),
        at(1020, struct.pack("<2H2I", 6, 0, 0xB63CFFBB, text(2050, model.replace("-", "_")))),
        at(1040, struct.pack("<2H3I", 7, 0, text(2100, name), FLASH_START + offset, blocks * SECTOR)),
        0x20000100,
    ]
    start = at(3000, struct.pack("<4I", *entries))
    at(300, struct.pack("<5I", 0x7188EBF2, start, start + 16, 0, 0xE71AA390))
    return bytes(content)


def stock(model, **traits):
    family = LAYOUTS[model][0]
    return (E10_BLOCK if family == RP2350 else b"") + as_uf2(family, pages_of(program(model, **traits)))


def cache(model, content):
    uf2.cache_dir().mkdir(exist_ok=True)
    path = uf2.cache_dir() / f"RPI_{model.upper().replace('-', '_')}-{uf2.RELEASE}.uf2"
    path.write_bytes(content)
    return path


def one_file(laptop, model="pico", out="spit.uf2", *options):
    return laptop.spit("build", "--board", "pad", "--model", model, f"--uf2={out}", *options)


def used_flash(offset, blocks):
    """Noise, then a filesystem with so many folders that old listings lie all over it."""
    files = {f"folder{number}/file": b"old" for number in range(blocks // 3)} | {"spit.sav": b"old"}
    return random.Random(2).randbytes(offset) + filesystem.pack(files, blocks * SECTOR)


@pytest.mark.parametrize("model", LAYOUTS)
@pytest.mark.parametrize("before", ["blank", "zeroed", "used"])
def test_the_flash_ends_up_with_micropython_and_the_game_alone(laptop, model, before):
    family, offset, blocks = LAYOUTS[model]
    cache(model, stock(model))
    result = one_file(laptop, model)
    assert (result.status, "REPLACES EVERYTHING" in result.out) == (0, True)
    fill = {"blank": b"\xff", "zeroed": b"\0"}.get(before)
    flash = fill * (offset + blocks * SECTOR) if fill else used_flash(offset, blocks)
    written = (laptop.folder / "spit.uf2").read_bytes()
    flash = drop(written, flash, family)
    assert flash.startswith(program(model))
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
        (stock("pico-w"), "it is for `pico_w`, not a Pico"),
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
    assert f"Get RPI_PICO_W-{uf2.RELEASE}.uf2" in one_file(laptop, "pico-w").err


def test_a_game_too_large_for_the_model(laptop):
    cache("pico-w", stock("pico-w"))
    (laptop.firmware / "spit" / "film.bin").write_bytes(bytes(212 * SECTOR))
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
