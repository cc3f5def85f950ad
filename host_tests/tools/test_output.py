"""The `spit` command, when what it prints has nowhere to go."""

import importlib.metadata
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spit_tools import cli
from spit_tools.locate import BOARDS_DIR

COMMAND = [sys.executable, "-c", "import sys; from spit_tools.cli import main; sys.exit(main())"]
either_buffering = pytest.mark.parametrize("unbuffered", ["", "1"])


def spit(*arguments, stdout=subprocess.PIPE, **environment):
    return subprocess.run(
        [*COMMAND, *arguments], stdout=stdout, stderr=subprocess.PIPE, text=True, env=os.environ | environment
    )


@pytest.mark.skipif(sys.platform == "win32", reason="Windows reports a closed pipe as another error")
@either_buffering
def test_a_closed_pipe_ends_it_quietly(unbuffered):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        done = spit("boards", stdout=pipe, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="this system has no /dev/full")
@either_buffering
def test_a_full_disk_gets_one_line(unbuffered):
    with open("/dev/full", "wb") as full:
        done = spit("boards", stdout=full, PYTHONUNBUFFERED=unbuffered)
    assert (done.returncode, done.stderr) == (1, "spit: No space left on device.\n")


def test_a_letter_that_the_terminal_lacks_is_escaped(tmp_path):
    done = spit(
        "build", "--board", "pad", "--source", "--out", tmp_path / "\u2660", PYTHONIOENCODING="cp1252"
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.splitlines()[0].endswith("\\u2660")


def test_version_is_the_firmwares_and_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"spit {importlib.metadata.version('spit-handheld')}\n"


def test_a_tilde_after_an_equals_sign_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "mine.toml").write_bytes((BOARDS_DIR / "pad.toml").read_bytes())
    assert cli.main(["build", "--board=~/mine.toml", "--out=~/pico"]) == 0
    assert cli._parser().parse_args(["play", "--demo", "--gif=~/a.gif"]).gif == tmp_path / "a.gif"
    assert cli._parser().parse_args(["web", "--out=~/a.html"]).out == tmp_path / "a.html"


def test_an_unexpected_error_gets_one_line_and_its_traceback_goes_to_a_file(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("spit_tools.boards.board_listing", lambda: 1 / 0)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    assert cli.main(["boards"]) == 1
    (line,), (details,) = capsys.readouterr().err.splitlines(), tmp_path.iterdir()
    assert line.startswith(f"spit: unexpected ZeroDivisionError: division by zero ({__file__}, line ")
    assert (str(details) in line, "Traceback" in details.read_text()) == (True, True)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "missing"))
    assert (cli.main(["boards"]), capsys.readouterr().err.endswith("Please report it.\n")) == (1, True)
