"""The `spit` command, when what it prints has nowhere to go."""

import importlib.metadata
import os
import subprocess
import sys
from pathlib import Path

import pytest

from spit_tools import cli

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
    assert done.stdout.endswith("\\u2660\n")


def test_version_is_the_firmwares_and_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        cli.main(["--version"])
    assert capsys.readouterr().out == f"spit {importlib.metadata.version('spit-handheld')}\n"
