"""The wheel, away from the checkout, has all that the commands need."""

import os
import subprocess
import sys
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder

from spit_tools.boards import load_board
from spit_tools.build import build_files

HERE = Path(__file__).parents[1]
RUN = """
import pathlib, sys
from spit_tools import cli, locate
assert pathlib.Path.cwd() in locate.FIRMWARE_DIR.parents
sys.exit(cli.main())
"""


def test_the_wheel_plays_builds_and_replays(tmp_path):
    (wheel,) = WheelBuilder(str(HERE.parent)).build(directory=str(tmp_path), versions=["standard"])
    zipfile.ZipFile(wheel).extractall(tmp_path / "site")

    def spit(*arguments):
        environment = os.environ | {"PYTHONPATH": str(tmp_path / "site")}
        command = [sys.executable, "-c", RUN, *arguments]
        return subprocess.run(
            command, cwd=tmp_path, env=environment, capture_output=True, text=True, check=True
        ).stdout

    assert spit("play", "--demo", "--seed", "19").splitlines()[-1].startswith("won ")
    assert spit("replay", str(HERE / "cases" / "stack.spit")) == (HERE / "cases" / "stack.out").read_text()
    spit("build", "--board", "waveshare-2", "--out", "pico")
    built = {
        path.relative_to(tmp_path / "pico").as_posix(): path.read_bytes()
        for path in (tmp_path / "pico").rglob("*.*")
    }
    assert built == build_files(load_board("waveshare-2"))
