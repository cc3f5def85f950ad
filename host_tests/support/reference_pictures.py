"""Reference pictures of each screen on each glass. `make pictures` records them; the manual shows them."""

import os
from pathlib import Path

from PIL import Image

PICTURES = Path(__file__).parents[1] / "pictures"


def waited(handheld, length_us):
    handheld.run_for(length_us)
    return handheld


def assert_matches_picture(handheld, name, tmp_path):
    handheld.finish_drawing()
    picture = handheld.image()
    path = PICTURES / f"{name}.png"
    if os.environ.get("SPIT_RECORD_PICTURES"):
        picture.save(path, optimize=True)
    picture.save(tmp_path / path.name)
    assert picture.tobytes() == Image.open(path).tobytes(), f"compare {path} with {tmp_path / path.name}"
