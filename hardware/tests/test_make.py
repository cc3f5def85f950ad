import os
import re
from dataclasses import replace

import pytest
from PIL import Image, ImageChops, ImageStat

from spit_hardware import HARDWARE
from spit_hardware.build import build
from spit_tools.boards import load_board
from spit_tools.errors import SpitError

SHOWN = {
    name
    for page in HARDWARE.glob("*.md")
    for name in re.findall(r"\(pictures/(.+?)\)", page.read_text(encoding="utf-8"))
}


def test_the_pictures_that_are_made_committed_and_shown_are_the_same(built):
    assert {png.name for png in (built / "pictures").glob("*.png")} == SHOWN
    assert {png.name for png in (HARDWARE / "pictures").iterdir()} == SHOWN


@pytest.mark.parametrize("name", sorted(SHOWN))
def test_the_manuals_picture_resembles_a_fresh_one(built, name):
    """Loosely, since fonts and renderers differ. It catches a blank, cropped or long outdated picture."""
    fresh, shown = (
        Image.open(f / "pictures" / name).convert("L").resize((96, 64)) for f in (built, HARDWARE)
    )
    blank = Image.new("L", shown.size, shown.getpixel((0, 0)))

    def distance(picture):
        return ImageStat.Stat(ImageChops.difference(picture, shown)).mean[0]

    assert distance(fresh) < distance(blank) / 5, "run hardware/make.py --update-manual"


def test_every_missing_program_is_named(make, tmp_path):
    done = make(tmp_path / "out", {**os.environ, "PATH": str(tmp_path)})
    assert done.returncode == 1
    for name in ("KiCad 9", "openscad", "gerbv", "rsvg-convert", "Xvfb", "DejaVu"):
        assert name in done.stderr
    assert "Traceback" not in done.stderr
    assert not (tmp_path / "out").exists()


def test_an_older_kicad_is_refused_with_advice(make, tmp_path):
    old = tmp_path / "kicad-cli"
    old.write_text("#!/bin/sh\necho 8.0.9\n")
    old.chmod(0o755)
    done = make(tmp_path / "out", {**os.environ, "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"})
    assert done.returncode == 1
    assert "KiCad 9 or later" in done.stderr
    assert ".ci/hardware-programs" in done.stderr


def test_a_changed_board_file_gets_new_wiring_but_no_gerbers(tmp_path):
    with pytest.raises(SpitError, match="differs from the board file"):
        build(replace(load_board("pad"), piezo=22), tmp_path)
    assert "| 29 | GP22 | 1 kΩ resistor |" in (tmp_path / "wiring.md").read_text(encoding="utf-8")
    assert not (tmp_path / "gerbers").exists()
