"""What goes on the Pico."""

import json
import sys

import pytest

from spit_tools import build
from spit_tools.boards import builtin_names, device_config, load_board
from spit_tools.errors import SpitError
from spit_tools.image.filesystem import pack_start
from spit_tools.locate import FIRMWARE_DIR
from support.fake_laptop import small_firmware

PAD = load_board("pad")
PICO_FILESYSTEM = 352 * 4096
ROOM_TO_SAVE = 8 * 4096


@pytest.fixture
def firmware(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "FIRMWARE_DIR", small_firmware(tmp_path / "firmware"))
    return build.FIRMWARE_DIR


@pytest.mark.parametrize("name", builtin_names())
def test_each_board_builds_with_its_own_pins_in_the_smallest_filesystem(name):
    files = build.build_files(load_board(name))
    source = build.build_files(load_board(name), source=True)
    for form in (files, source):
        # An update holds one file twice, but never the bundle.
        room_to_update = max(len(content) for path, content in form.items() if path != "spit/code.bin")
        assert len(pack_start(form, PICO_FILESYSTEM)) <= PICO_FILESYSTEM - room_to_update - ROOM_TO_SAVE
    assert json.loads(files["spit/board.json"]) == device_config(load_board(name))


def test_bytecode_is_portable_and_names_no_path_of_this_computer():
    compiled = {name: code for name, code in build.loose_files(PAD).items() if name.endswith(".mpy")}
    bytecode = [code for name, code in compiled.items() if not name.endswith("_arm.mpy")]
    # Format 6, no processor, 31-bit small integers.
    assert {code[:4] for code in bytecode} == {b"M\x06\x00\x1f"}
    for name, code in compiled.items():
        assert name.replace("s_arm", "s").removesuffix(".mpy").replace("/", ".").encode() in code
        assert str(FIRMWARE_DIR).encode() not in code


def test_the_kernels_come_compiled_for_the_rp2040_and_as_source_for_the_rest():
    files = build.loose_files(PAD)
    armv6m, sub_version = 4, 3
    for module in ("spit/device/edges", "spit/draw/kernels", "spit/draw/face"):
        assert files[module + "_arm.mpy"][:3] == b"M\x06" + bytes([armv6m << 2 | sub_version])
        assert b"@micropython.viper" in files[module + ".py"]
    assert not any(name.endswith((".mpy", "_arm.py")) for name in build.build_files(PAD, source=True))


def test_what_is_compiled_copied_and_left_out(firmware):
    (firmware / "spit" / "fast.py").write_text("@micropython.native\ndef f():\n    pass\n")
    for junk in ("__pycache__/cards.py", "notes.txt", "._art.bin", "kernel.py~"):
        (firmware / "spit" / junk).parent.mkdir(exist_ok=True)
        (firmware / "spit" / junk).write_text("junk")
    copied = {"main.py", "spit/__init__.py", "spit/art.bin", "spit/fast.py", "spit/kernel.py"}
    files = build.loose_files(PAD)
    assert files.keys() == copied | {"spit/rules/cards.mpy", "spit/board.json", "spit/geometry.bin"}
    assert files["spit/art.bin"] == (firmware / "spit" / "art.bin").read_bytes()
    assert build.build_files(PAD, source=True)["spit/rules/cards.py"] == b"DECK = 52\n"


def test_another_checkout_with_crlf_builds_the_same_bytes(firmware, tmp_path, monkeypatch):
    first = build.build_files(PAD)
    build._compile.cache_clear()
    monkeypatch.setattr(build, "FIRMWARE_DIR", small_firmware(tmp_path / "elsewhere"))
    for path in build.FIRMWARE_DIR.rglob("*.py"):
        path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert build.build_files(PAD) == first


def test_a_syntax_error_names_its_file_and_line(firmware):
    (firmware / "spit" / "broken.py").write_text("pass\ndef (:\n")
    with pytest.raises(SpitError, match=r'spit/broken\.py", line 2'):
        build.build_files(PAD)


def test_a_compiled_build_has_its_modules_in_one_file():
    files = build.build_files(PAD)
    assert not any(name.endswith(".mpy") and name.count("/") > 1 for name in files)
    assert b"spit.rules.table" in files["spit/code.bin"]


def test_with_no_compiler_a_source_build_empties_that_file_and_warns(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "mpy_cross", None)
    assert build.build_files(PAD, source=True)["spit/code.bin"] == b""
    assert "for want of memory" in capsys.readouterr().out
