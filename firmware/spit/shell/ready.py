"""The plates on which both players say that they are ready."""

from micropython import const

from spit.draw import art, inks
from spit.draw.kernels import UPRIGHT
from spit.draw.lettering import width_of
from spit.draw.painter import Painter
from spit.play.keys import ACTION
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.prompts import key_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place

_PLATE_HEIGHT = const(22)


def side_by_side(context: Context, y: int) -> "list[Place]":
    geometry = context.geometry
    half, height = geometry.width // 2, geometry.row_height if context.touch else _PLATE_HEIGHT
    return [[x, y, half - 1, height, UPRIGHT] for x in (geometry.left, geometry.left + half + 1)]


class Readiness:
    def __init__(self, context: Context, computer: int, places: "list[Place]") -> None:
        """The places go by seat."""
        self.seats = [False, False]
        self.computer = computer
        self.computer_name = "Computer"
        self.offer = "Ready?"  # A touch screen's plates say this, where others name a button.
        self.places = places
        self._context = context
        self._painter = Painter(context.canvas, context.geometry)

    def draw(self, asking: bool = True) -> None:
        for seat in (LEFT, RIGHT):
            self._draw_plate(seat, asking)

    def press(self, seat: int) -> int:
        """Returns whose press it counts as. The computer's ACTION stands in for a person's that is jammed."""
        if seat == self.computer and self._context.controls.action_jammed(1 - seat):
            seat = 1 - seat
        if seat != self.computer:
            self.seats[seat] = True
            self._context.sound(sounds.READY)
        return seat

    def press_and_draw(self, seat: int) -> None:
        self._draw_plate(self.press(seat), True)

    def cancel(self) -> None:
        self.seats = [False, False]

    def complete(self) -> bool:
        if self.computer != NOBODY:
            return self.seats[1 - self.computer]
        jammed = self._context.controls.action_jammed
        return any(self.seats) and all(self.seats[seat] or jammed(seat) for seat in (LEFT, RIGHT))

    def _draw_plate(self, seat: int, asking: bool) -> None:
        x, y, width, height, _ = self.places[seat]
        touch = self._context.touch
        sign = art.SEAT_SIGNS[seat]
        if seat == self.computer:
            ink, text = inks.PLATE_QUIET, f"{sign} {self.computer_name}"
        elif not (asking or touch):
            ink, text = inks.PLATE_QUIET, sign
        elif self.seats[seat]:
            ink, text = inks.PRESSED, art.TICK + " Ready!"
        elif touch:
            ink, text = inks.SEAT_PLATES[seat], f"{sign} {self.offer}"
        else:
            name = key_name(self._context, seat, ACTION)
            ink, text = inks.SEAT_PLATES[seat], f"{sign} Press {name}"
            if width_of(text) > width - 4:
                text = f"{sign} {name}"
        if touch:
            touch.draw_plate(self.places[seat], ink, text)
        else:
            self._painter.plate(x, y, width, height, ink, text)
