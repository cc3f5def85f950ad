"""Where everything lies on each glass. A build packs its board's layout, so the Pico works nothing out."""

from spit_tools.layouts.model import Layout
from spit_tools.layouts.square import SQUARE
from spit_tools.layouts.strip import STRIP
from spit_tools.layouts.upright import UPRIGHT
from spit_tools.layouts.wide import WIDE

# These go by the glass's width and height, as it is held.
LAYOUTS: dict[tuple[int, int], Layout] = {
    (320, 240): WIDE,
    (240, 240): SQUARE,
    (240, 280): SQUARE,
    (280, 240): SQUARE,
    (240, 135): STRIP,
    (240, 320): UPRIGHT,
}
