"""Builds made by the first release's own `spit build`, which comes out of the repository's history."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

COMMIT = "ee08e0d"
MAIN = "import sys; from spit_tools.cli import main; sys.exit(main())"


def first_release_build(folder, *options):
    """The folder, inside `folder`, that holds a build for the pad."""
    archive = ["git", "archive", "--format=zip", COMMIT, "firmware", "tools", "hardware/boards"]
    found = shutil.which("git") and subprocess.run(
        archive, cwd=Path(__file__).parents[2], capture_output=True
    )
    if not found or found.returncode:
        pytest.skip(f"needs git and a clone whose history has the first release, {COMMIT}")
    checkout, out = folder / "first-release", folder / "first-build"
    zipfile.ZipFile(io.BytesIO(found.stdout)).extractall(checkout)
    command = [sys.executable, "-c", MAIN, "build", "--board", "pad", "--out", out, *options]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(checkout / "tools")}, check=True)
    assert (out / "spit" / "ui" / "art.bin").exists(), "today's tools made the build"
    return out
