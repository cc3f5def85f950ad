"""The plates on which both players say that they are ready."""

from micropython import const

from spit.draw import art, inks
from spit.draw.lettering import width_of
from spit.draw.painter import Painter
from spit.play.keys import ACTION
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.prompts import key_name

_PLATE_HEIGHT = const(22)


class Readiness:
    def __init__(self, context: Context, painter: Painter, computer: int, y: int) -> None:
        self.seats = [False, False]
        self.computer_name = "Computer"
        self._computer = computer
        self._context = context
        self._painter = painter
        self._y = y

    def draw(self, asking: bool = True) -> None:
        for seat in (LEFT, RIGHT):
            self._draw_plate(seat, asking)

    def press(self, seat: int) -> int:
        """Returns whose press it counts as. The computer's ACTION stands in for a person's that is jammed."""
        if seat == self._computer and self._context.controls.action_jammed(1 - seat):
            seat = 1 - seat
        if seat != self._computer:
            self.seats[seat] = True
            self._context.sound(sounds.READY)
        return seat

    def press_and_draw(self, seat: int) -> None:
        self._draw_plate(self.press(seat), True)

    def cancel(self) -> None:
        self.seats = [False, False]

    def complete(self) -> bool:
        if self._computer != NOBODY:
            return self.seats[1 - self._computer]
        jammed = self._context.controls.action_jammed
        return any(self.seats) and all(self.seats[seat] or jammed(seat) for seat in (LEFT, RIGHT))

    def _draw_plate(self, seat: int, asking: bool) -> None:
        painter = self._painter
        width = self._context.layout.width // 2 - 1
        sign = art.SEAT_SIGNS[seat]
        if seat == self._computer:
            ink, text = inks.PLATE_QUIET, f"{sign} {self.computer_name}"
        elif not asking:
            ink, text = inks.PLATE_QUIET, sign
        elif self.seats[seat]:
            ink, text = inks.PRESSED, art.TICK + " Ready!"
        else:
            name = key_name(self._context, seat, ACTION)
            ink, text = inks.SEAT_PLATES[seat], f"{sign} Press {name}"
            if width_of(text) > width - 4:
                text = f"{sign} {name}"
        x = painter.width // 2 + (1 if seat else -1 - width)
        painter.plate(x, self._y, width, _PLATE_HEIGHT, ink, text)
