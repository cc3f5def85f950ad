"""Rows and prompts as plates that a finger can hit."""

from spit.draw import art, inks, lettering
from spit.draw.canvas import Canvas
from spit.draw.geometry import Geometry, section
from spit.draw.inks import Ink
from spit.draw.kernels import UPRIGHT
from spit.draw.lettering import width_of
from spit.draw.painter import Painter
from spit.play import seats
from spit.web.touch_cards import TouchCards

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from spit.draw.geometry import Place

BACK, MORE = "Back", "More"
_GAP = 2  # of felt, above and below each plate
_LINE_HEIGHT = 16
_TABLE_HELP: dict[int, tuple[str, ...]] = {
    seats.USUAL_HELP: ("One up or down",),
    seats.SLAP_HELP: ("Slap the big cards,", "on your side!"),
    seats.TIE_HELP: ("Your middle card: tie", "Your colour: discard"),
    seats.DISCARD_HELP: ("No card fits?", "Big card: discard"),
    seats.FAR_HELP: ("",),  # A finger never holds ACTION for long enough to need it.
}


class TouchLook:
    def __init__(self, canvas: Canvas, geometry: Geometry) -> None:
        places = section("touch")
        self._painter = Painter(canvas, geometry)
        self.rows_painter = Painter(canvas, geometry)
        self.rows_painter.width = (
            2 * places["rows_x"] + geometry.width
        )  # A painter centres on half its width.
        self.rows_end: int = places["rows_end"]
        self.more_on_a_result: Place = places["more_on_a_result"]
        self.result_plates: list[Place] = places["result_plates"]  # by seat
        self.table_help = _TABLE_HELP
        self.cards = TouchCards
        self.held = [0, 0]  # by seat, the fingers that hold its far pile
        self._geometry = geometry

    def footer_places(self, has_back: bool, scrolls: bool) -> "dict[str, Place]":
        """Returns those of BACK and MORE, as far as a menu has them."""
        geometry = self._geometry
        names = [BACK] * has_back + [MORE] * scrolls
        pitch = (geometry.width + 4) // max(len(names), 1)
        return {
            name: [
                geometry.left + pitch * number,
                geometry.footer_y,
                pitch - 4,
                geometry.footer_height,
                UPRIGHT,
            ]
            for number, name in enumerate(names)
        }

    def draw_footer(self, painter: Painter, has_back: bool, more: int) -> None:
        """`more` is 1 with rows further down, -1 at the end of rows that scroll, and otherwise 0."""
        painter.wipe(self._geometry.footer_y, self._geometry.footer_height)
        for name, place in self.footer_places(has_back, more != 0).items():
            sign = " " + art.UPPER_AND_LOWER_SIGNS[more > 0] if name == MORE else ""
            self.draw_plate(place, inks.PLATE_ACCENT, name + sign)

    def draw_plate(self, place: "Sequence[int]", ink: Ink, text: str = "") -> None:
        x, y, width, height, turn = place
        self._painter.plate(x, y + _GAP, width, height - 2 * _GAP, ink)
        if text := lettering.cut(text, width):
            canvas, length = self._painter.canvas, width_of(text)
            top = y + (height - _LINE_HEIGHT) // 2 + (2 if turn == UPRIGHT else -2)
            canvas.move_to(x + (width - length) // 2, top, length, _LINE_HEIGHT, turn)
            canvas.text(text, ink)
            canvas.show()

    def draw_row(self, place: tuple[int, int, int, int], ink: Ink, label: str, value: str, help: str) -> None:
        """A tap picks a row at once, so each shows its own help."""
        x, y, width, height = place
        self.draw_plate(place + (UPRIGHT,), ink)
        painter, is_plain = self.rows_painter, ink is inks.PLATE
        y += height // 2 - (15 if help else 6)
        painter.text(x + 6, y, label, ink)
        painter.text_ending_at(x + width - 6, y, value, inks.PLATE_ACCENT if is_plain else ink)
        painter.text(x + 6, y + _LINE_HEIGHT + 1, help, inks.PLATE_QUIET if is_plain else ink)
