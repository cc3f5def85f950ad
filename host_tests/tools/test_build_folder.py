"""What `spit build --out` does to a folder that is already there."""

import itertools
import json
import os
from pathlib import Path

import pytest

from spit_tools import build, cli
from spit_tools.boards import load_board
from spit_tools.build_folder import RECORD
from support.fake_laptop import files_in, small_firmware

PAD = load_board("pad")
THEIRS = dict.fromkeys(
    ["boot.py", "spit/notes.txt", "spit/mine.py", "spit/mine.mpy", "spit/a/b.bin"], b"mine"
)


@pytest.fixture(autouse=True)
def firmware(tmp_path, monkeypatch):
    monkeypatch.setattr(build, "FIRMWARE_DIR", small_firmware(tmp_path / "firmware"))
    return build.FIRMWARE_DIR


@pytest.fixture
def out(tmp_path):
    return tmp_path / "new" / "pico"


def spit_build(out, *options):
    return cli.main(["build", "--board", "pad", f"--out={out}", *options])


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def test_building_again_leaves_exactly_the_new_build_and_their_files(firmware, out):
    assert spit_build(out, "--source") == 0
    assert files_in(out) == build.build_files(PAD, source=True)
    put(out, THEIRS)
    (out / "spit" / "empty").mkdir()
    (firmware / "spit" / "rules" / "cards.py").unlink()
    assert spit_build(out) == 0
    assert files_in(out) == build.build_files(PAD) | THEIRS
    assert ((out / "spit" / "rules").exists(), (out / "spit" / "empty").exists()) == (False, True)


@pytest.mark.parametrize(
    "theirs",
    [
        {"main.py": b"mine"},
        {"spit": b"mine"},
        {"spit/roast.py": b"mine"},
        {"main.py/notes.txt": b"mine"},
        {"spit/board.json": b'{"squares": 64}', "spit/loop.py": b"mine"},
        {"spit/board.json": b"\xff", "spit/loop.py": b"mine"},
        {RECORD: b"[1]"},
    ],
    ids=str,
)
def test_somebody_elses_folder_is_refused_untouched(out, theirs, capsys):
    put(out, theirs)
    assert spit_build(out) == 2
    assert {path: path.read_bytes() for path in out.rglob("*") if path.is_file()} == {
        out / name: content for name, content in theirs.items()
    }
    assert "give --out another folder" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["main.py", "spit/board.json", "spit/kernel.py", "spit/rules/cards.py"])
@pytest.mark.parametrize("form", [[], ["--source"]])
def test_an_edit_to_a_built_file_is_neither_lost_nor_left_unused(out, name, form, capsys):
    spit_build(out, "--source")
    put(out, {name: (out / name).read_bytes() + b" "})
    before = files_in(out)
    assert (spit_build(out, *form), files_in(out)) == (2, before)
    assert f"{out / name} is not from a Spit build, or has been edited" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["main.py", "spit", "spit/rules", "spit/art.bin", RECORD])
@pytest.mark.parametrize("dangling", [False, True])
def test_nothing_is_written_through_a_link(tmp_path, out, name, dangling, capsys):
    spit_build(out, "--source")
    outside = tmp_path / "outside"
    outside.mkdir()
    (out / name).rename(outside / "moved")
    (out / name).symlink_to(outside / ("missing" if dangling else "moved"))
    before = files_in(outside)
    assert (spit_build(out, "--source"), files_in(outside)) == (2, before)
    assert f"{out / name} is a link" in capsys.readouterr().err


def test_nothing_outside_is_removed_by_way_of_a_link_or_the_record(firmware, tmp_path, out):
    spit_build(out, "--source")
    outside = (out / "spit" / "rules").rename(tmp_path / "outside")
    (out / "spit" / "rules").symlink_to(outside)
    (firmware / "spit" / "rules" / "cards.py").unlink()
    record = json.loads((out / RECORD).read_text())
    for name in ("../../outside/cards.py", str(outside / "cards.py")):
        record[name] = record["spit/rules/cards.py"]
    (out / RECORD).write_text(json.dumps(record))
    assert (spit_build(out), list(files_in(outside))) == (0, ["cards.py"])


def test_a_hard_link_keeps_its_content_and_the_folder_itself_may_be_a_link(firmware, tmp_path, out):
    spit_build(out)
    os.link(out / "spit" / "art.bin", tmp_path / "backup")
    before = (tmp_path / "backup").read_bytes()
    put(firmware, {"spit/art.bin": b"new"})
    (tmp_path / "link").symlink_to(out)
    assert spit_build(tmp_path / "link") == 0
    assert (files_in(out), (tmp_path / "backup").read_bytes()) == (build.build_files(PAD), before)


def test_a_build_cut_at_any_write_is_finished_by_the_next(firmware, tmp_path, monkeypatch):
    write = Path.write_bytes
    for cut in itertools.count():
        out, writes = tmp_path / str(cut), itertools.count(-cut)
        put(firmware, {"spit/art.bin": b"old"})
        spit_build(out, "--source")
        put(firmware, {"spit/art.bin": b"new"})
        expected = build.build_files(PAD)

        def fill_the_disk(path, content, writes=writes):
            full = next(writes) == 0
            write(path, content[:1] if full else content)
            if full:
                raise OSError(28, "No space left on device")

        with monkeypatch.context() as patch:
            patch.setattr(Path, "write_bytes", fill_the_disk)
            if spit_build(out) == 0:
                break
        assert (spit_build(out), files_in(out)) == (0, expected)
    assert cut > len(expected)


def test_a_tilde_is_the_home_folder(tmp_path, out, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(out.parent))
    monkeypatch.setenv("USERPROFILE", str(out.parent))
    assert (spit_build("~/pico"), files_in(out)) == (0, build.build_files(PAD))


def test_the_sources_are_not_taken_for_an_earlier_build(firmware):
    before = files_in(firmware)
    assert (spit_build(firmware), spit_build(firmware, "--source"), files_in(firmware)) == (2, 2, before)


def test_a_folder_that_cannot_be_made(firmware, capsys):
    assert (spit_build(firmware / "main.py"), spit_build(firmware / "main.py" / "out")) == (2, 1)
    assert "can't write" in capsys.readouterr().err
