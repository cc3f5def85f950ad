import gc
import os
import shutil
import subprocess
from pathlib import Path

import pytest
from hypothesis import settings

from spit_tools.boards import load_board
from spit_tools.build import build_files

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")

# Each simulated handheld makes thousands of objects. By default Python would look for garbage every 700.
gc.set_threshold(50_000, 2, 5)

SCRIPTS = Path(__file__).parent / "on_micropython"


@pytest.fixture(scope="session")
def micropython(tmp_path_factory):
    """Runs a script of on_micropython/ on real MicroPython, among the built files of a board."""
    program = shutil.which("micropython")
    if program is None:
        reason = "no `micropython` program on PATH: install one (conda-forge has it) to run these"
        if os.environ.get("SPIT_REQUIRE_MICROPYTHON"):
            pytest.fail(reason)
        pytest.skip(reason)

    def run(script, *arguments, board="pad", heap="2M", source=False):
        folder = tmp_path_factory.mktemp("pico")
        tools = Path(__file__).parent.parent / "tools" / "spit_tools"
        for name in ("monkey.py", "ways_out.py"):
            shutil.copy(tools / "soak" / name, folder)
        (folder / "spit_tools" / "people").mkdir(parents=True)
        shutil.copy(tools / "people" / "moves.py", folder / "spit_tools" / "people")
        shutil.copytree(SCRIPTS, folder, dirs_exist_ok=True)
        files = build_files(load_board(board) if isinstance(board, str) else board, source)
        for name, content in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
        command = [program, "-X", f"heapsize={heap}", script, *map(str, arguments)]
        done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr
        return done.stdout

    return run
