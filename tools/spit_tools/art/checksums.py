"""What the art was drawn from, so that a test can tell when it is stale.

Drawing it again can't tell: another Pillow or FreeType smooths a few edges differently.
"""

from hashlib import sha256
from pathlib import Path

from spit.rules.cards import RANKS, SUITS
from spit_tools.geometry import faces
from spit_tools.locate import FIRMWARE_DIR

_HERE = Path(__file__).parent
ART_FILE = FIRMWARE_DIR / "spit" / "draw" / "art.bin"
PICTURES_FILE = ART_FILE.with_name("pictures.bin")
CHECKSUMS_FILE = _HERE / "checksums.txt"


def checksums() -> str:
    """A line for each thing that the art is drawn from, and for the two files that come of it."""
    sources = [*_HERE.glob("*.py"), *_HERE.glob("fonts/*.woff"), Path(faces.__file__)]
    contents = {path.name: path.read_bytes() for path in (*sources, ART_FILE, PICTURES_FILE)}
    contents["ranks and suits"] = (RANKS + SUITS).encode()
    return "".join(f"{sha256(contents[name]).hexdigest()[:16]}  {name}\n" for name in sorted(contents))
