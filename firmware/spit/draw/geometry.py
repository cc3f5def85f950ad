"""Where everything lies on this board's glass. `spit build` writes that from spit_tools/geometry/.

geometry.bin has the 16-bit length of an index, the index, and then sections in JSON. The index has a line for
each section: its name, its offset after the index, and its length.
A place is x, y, width, height, and a turn of draw/kernels.py.
"""

import json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Section = dict[str, Any]
    Place = list[int]


def section(name: str) -> "Section":
    """A screen reads its own, so that only the one in use is in the heap."""
    with open("spit/geometry.bin", "rb") as file:
        index = file.read(int.from_bytes(file.read(2), "little"))
        offset, length = index[index.index(b"\n" + name.encode() + b" ") :].split(None, 3)[1:3]
        file.seek(int(offset), 1)
        found: Section = json.loads(file.read(int(length)))
    return found


class Geometry:
    """What every screen shares."""

    def __init__(self, glass_width: int) -> None:
        every = section("every")
        self.upright: bool = every["upright"]  # Then the left seat is at the bottom.
        self.can_face: bool = every["can_face"]  # whether the players may choose to sit face to face
        # Words and rows keep within these two, clear of the buttons' marks.
        self.width: int = every["width"]
        self.line_width = self.width + 4  # A line of words may be a little wider than a row.
        self.left = (glass_width - self.width) // 2
        self.heading_y: int = every["heading"]
        self.rows_y: int = every["rows"]
        self.row_height: int = every["row_height"]
        self.footer_y: int = every["footer"]
        self.footer_height: int = every["footer_height"]
        self.marks: list[list[Place | None]] = every["marks"]  # by seat and key
        self.battery: Place = every["battery"]
