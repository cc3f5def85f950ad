"""`spit check`."""

import json
import re
from pathlib import Path

import pytest

from spit.loader import LEAST_HEAP_BYTES, LEAST_HEAP_FROM_SOURCE_BYTES
from spit.version import VERSION
from spit_tools import build
from spit_tools.boards import board_path, load_board
from spit_tools.flash import measuring
from spit_tools.locate import FIRMWARE_DIR
from spit_tools.manifest import MANIFEST
from spit_tools.programs import SPIT
from support.fake_laptop import Laptop, files_in
from support.fake_pico_w import PICO_W
from support.fake_repl import PICO, FakePico
from support.old_releases import first_release_build

PICO_2 = "Raspberry Pi Pico2 with RP2350"
TO_3V3 = str(Path(__file__).parents[1] / "boards" / "typed" / "buttons-to-3v3.toml")


@pytest.fixture
def laptop(tmp_path, monkeypatch, capsys):
    return Laptop(tmp_path, monkeypatch, capsys)


def built(board="pad", without=None):
    return {
        path: content for path, content in build.build_files(load_board(board)).items() if path != without
    }


def check(laptop, pico):
    """The rows, and what looks wrong."""
    laptop.plug_in(pico)
    result = laptop.spit("check")
    table, _, ending = result.out.partition("\n\n")
    assert (pico.steps, pico.resets) == (0, 1)
    assert result.status == (ending != "Nothing looks wrong.\n")
    rows = re.findall(r"^(\S.*?)  +(.*(?:\n .*)*)", table, re.MULTILINE)
    return dict(rows), ending


def test_a_healthy_pico(laptop):
    rows, ending = check(laptop, FakePico(built()))
    assert (ending, "not checked" in rows.values()) == ("Nothing looks wrong.\n", False)
    assert (rows["Spit"], rows["Board"], rows["Start"]) == (VERSION, "pad", "reaches its title")
    assert (rows["SPI"], rows["Held buttons"]) == ("31.25 MHz, of 31.25 asked for", "none")
    assert re.fullmatch(r"\d\.\d\d ms to draw", rows["Card"])


@pytest.mark.parametrize(
    "files", [{}, {"main.py": b"mine", "boot.py": b"len = 3", "lib/os/__init__.py": b""}]
)
def test_with_no_spit_the_pico_is_described_and_no_pin_is_touched(laptop, files):
    pico = FakePico(files)
    rows, ending = check(laptop, pico)
    assert (rows["Model"], rows["Heap"]) == (
        "Raspberry Pi Pico with RP2040, at 125 MHz",
        "240 kB free of 246",
    )
    assert ("Spit is not on this Pico" in ending, pico.machine.touched) == (True, set())


def test_each_file_that_is_missing_or_changed_is_named_and_the_game_is_not_run(laptop):
    log = b"# Spit failed to start\n# ValueError: spit/code.bin is cut off\n"
    files = built(without="spit/art.bin") | {"spit/code.bin": b"cut", "spit.log": log, "spit/old.mpy": b""}
    rows, ending = check(laptop, FakePico(files))
    notes = ["spit/art.bin is missing", "spit/code.bin is changed", "left over from another build: 1"]
    assert [line.strip() for line in rows["Files"].splitlines()] == notes
    assert (rows["Start"], "is cut off" in rows["Last crash"]) == ("not checked", True)
    assert ending.count("- ") == ending.count(f"{SPIT} flash") == 1


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"main.py": b"mine"}, "another program"),
        ({"spit/board.json": b'{"spi_hz": 1, "buttons": [[4, 0, 0]]}'}, "not as they were built"),
        ({"spit/board.json": b"{", MANIFEST: b"["}, "incomplete"),
    ],
)
def test_pins_that_may_be_wired_to_anything_are_left_alone(laptop, changes, fault):
    pico = FakePico(built() | changes)
    assert (fault in check(laptop, pico)[1], pico.machine.touched) == (True, set())


def test_a_held_button_is_one_fault_and_the_card_is_still_timed(laptop):
    pico = FakePico(built())
    pico.machine.wired_to[3], pico.game_says = 0, "Spit started: crashes=0 held=2\n"
    rows, ending = check(laptop, pico)
    assert (rows["Held buttons"], ending.count("GP3"), "ms" in rows["Card"]) == ("GP3 (left pile 2)", 1, True)


def test_a_button_to_3v3_is_held_when_it_is_high(laptop):
    pico = FakePico(built(TO_3V3))
    gpio = load_board(TO_3V3).pulled_down_gpios[0]
    pico.machine.wired_to[gpio] = 1
    assert re.findall(r"GP(\d+)", check(laptop, pico)[0]["Held buttons"]) == [str(gpio)]


def test_with_no_manifest_the_board_is_known_by_its_pins(laptop, monkeypatch):
    monkeypatch.setattr(build, "FIRMWARE_DIR", FIRMWARE_DIR)
    pico = FakePico(files_in(first_release_build(laptop.folder)), blocks=212)
    pico.machine.wired_to[2] = 0
    rows, ending = check(laptop, pico)
    assert (rows["Spit"], rows["Board"], rows["Held buttons"]) == ("unknown", "pad", "GP2 (left pile 1)")
    assert ("older one" in ending, "GP2" in ending) == (True, True)


@pytest.mark.parametrize(
    ("source", "least_bytes"), [(False, LEAST_HEAP_BYTES), (True, LEAST_HEAP_FROM_SOURCE_BYTES)]
)
@pytest.mark.parametrize("model", [PICO, PICO_W])
def test_a_heap_too_small_for_the_build_is_one_fault(laptop, source, least_bytes, model):
    def ending(heap_bytes):
        pico = FakePico(build.build_files(load_board("pad"), source))
        pico.model, pico.heap_bytes = model, heap_bytes
        return check(laptop, pico)[1]

    refusal = ending(least_bytes - 1)
    assert (refusal.count("\n- "), f"needs {least_bytes // 1000}" in refusal) == (1, True)
    assert (f"run `{SPIT} flash`" in refusal, "BOOTSEL" in refusal) == (True, model == PICO)
    assert ending(least_bytes) == "Nothing looks wrong.\n"


@pytest.mark.parametrize(
    ("model", "board", "is_named"),
    [(PICO_2, TO_3V3, True), (PICO, TO_3V3, False), (PICO_2, "pad", False)],
)
def test_erratum_e9_is_named_where_it_can_be_the_cause(laptop, model, board, is_named):
    pico = FakePico(built(board))
    pico.model, pico.game_says = model, "Spit started: crashes=0 held=1\n"
    ending = check(laptop, pico)[1]
    assert ("erratum E9" in ending, "resistor" in ending, "right board" in ending) == (
        is_named,
        is_named,
        not is_named,
    )
    assert (
        "erratum E9" in laptop.spit("flash", "--board", board).err.rpartition("read as held")[2]
    ) == is_named


def test_another_version_and_a_crash_are_faults_but_a_start_that_was_mended_is_not(laptop):
    manifest = json.dumps(json.loads(built()[MANIFEST]) | {"version": "99.0"}).encode()
    assert "has Spit 99.0" in check(laptop, FakePico(built() | {MANIFEST: manifest}))[1]
    assert "has crashed" in check(laptop, FakePico(built() | {"spit.log": b"# KeyError\n"}))[1]
    assert "Nothing" in check(laptop, FakePico(built() | {"spit.log": b"# Spit failed to start\n"}))[1]


def test_a_slow_card_is_blamed_on_a_key_that_the_board_file_has(laptop, monkeypatch):
    monkeypatch.setattr(measuring, "measure_game", lambda _: measuring.Game(free_bytes=0, card_us=27_000))
    rows, ending = check(laptop, FakePico(built()))
    (key,) = re.findall(r"slow to draw.*`(\w+)`", ending)
    assert rows["Card"] == "27.00 ms to draw"
    assert f"\n{key} = " in board_path("pad").read_text()


def test_a_pico_that_is_old_full_and_slow(laptop):
    pico = FakePico(built(), blocks=20)
    pico.version, pico.machine.cpu_hz = (1, 22, 0, ""), 20_000_000
    _, ending = check(laptop, pico)
    assert all(words in ending for words in ("too old", "nearly full", "far slower"))
