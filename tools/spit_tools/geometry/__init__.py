"""Where everything lies on each glass. A build packs its board's geometry, so the Pico works nothing out."""

from spit_tools.geometry.model import Geometry
from spit_tools.geometry.square import SQUARE
from spit_tools.geometry.strip import STRIP
from spit_tools.geometry.upright import UPRIGHT
from spit_tools.geometry.wide import WIDE

# These go by the glass's width and height, as it is held.
GEOMETRIES: dict[tuple[int, int], Geometry] = {
    (320, 240): WIDE,
    (240, 240): SQUARE,
    (240, 280): SQUARE,
    (280, 240): SQUARE,
    (240, 135): STRIP,
    (240, 320): UPRIGHT,
}
