"""A copy of the project to edit, as a reader of the manual would."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SPIT = [sys.executable, "-u", "-c", "import sys, spit_tools.cli; sys.exit(spit_tools.cli.main())"]


def work_in_a_copy(folder, monkeypatch):
    """Processes that are started from now on run the copy."""
    for part in ("firmware", "tools", "hardware/boards", "host_tests/support"):
        shutil.copytree(ROOT / part, folder / part.removeprefix("host_tests/"))
    monkeypatch.chdir(folder)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(folder / "tools"), str(folder / "firmware")]))


def edit(path, old, new):
    text = Path(path).read_text(encoding="utf-8")
    assert text.count(old) == 1
    Path(path).write_text(text.replace(old, new), encoding="utf-8")


def spit(*arguments):
    return subprocess.run([*SPIT, *arguments], capture_output=True, text=True, timeout=60)
