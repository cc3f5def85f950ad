import subprocess
import sys

import pytest

from spit_tools.art import glyphs, pictures
from spit_tools.art.checksums import ART_FILE, CHECKSUMS_FILE, PICTURES_FILE, checksums
from spit_tools.art.medals import MEDALS
from support.project_copy import work_in_a_copy
from support.simulated_handheld import Handheld


def test_the_art_was_drawn_from_todays_source():
    assert checksums() == CHECKSUMS_FILE.read_text(), "the art is stale: run `make art`"


@pytest.mark.parametrize(("builder", "path"), [(glyphs, ART_FILE), (pictures, PICTURES_FILE)])
def test_this_pillow_draws_much_the_same(builder, path):
    assert len(builder.packed()) == pytest.approx(path.stat().st_size, rel=0.02)


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], capture_output=True, text=True, check=True).stdout


def test_a_change_makes_the_art_stale_until_it_is_drawn_again(tmp_path, monkeypatch):
    def stale():
        now = python("-c", "from spit_tools.art.checksums import checksums; print(checksums(), end='')")
        noted = (tmp_path / "tools/spit_tools/art/checksums.txt").read_text()
        return {line.split(maxsplit=1)[1] for line in set(now.splitlines()) - set(noted.splitlines())}

    work_in_a_copy(tmp_path, monkeypatch)
    for changed in (
        "tools/spit_tools/art/medals.py",
        "tools/spit_tools/geometry/faces.py",
        "firmware/spit/draw/art.bin",
    ):
        with open(changed, "ab") as file:
            file.write(b"\n")
    assert stale() == {"medals.py", "faces.py", "art.bin"}
    python("-m", "spit_tools.art")
    assert stale() == set()


def test_every_medal_has_its_picture_before_the_opponents_faces():
    load = Handheld().sandbox.load
    medals = load("spit.state.medals")
    assert len(MEDALS) == load("spit.draw.pictures")._MEDALS == medals.MEDALS.index(medals.FOR_OPPONENTS[0])
