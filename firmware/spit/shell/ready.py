"""Asking for presses: the buttons' names, and the plates on which both players say that they are ready."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.draw.page import can_draw, fitted
from spit.play.keys import ACTION, NEXT
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell import sounds
from spit.shell.context import Context

_PLATE_HEIGHT = const(22)
_LONGEST_LABEL = const(50)  # in pixels, which a ready plate has room for


def _button_name(context: Context, key: int) -> str:
    if key == ACTION:
        return context.controls.action_name
    return "NEXT" if key == NEXT else art.PILE_SIGNS[key].decode()


def key_name(context: Context, seat: int, key: int) -> str:
    """A keyboard key's name where the button has one that can be drawn, or else the button's own."""
    controls = context.controls
    for button, label in enumerate(context.key_labels):
        fits = can_draw(label.encode()) and 0 < measure(art.SMALL, label.encode()) <= _LONGEST_LABEL
        if fits and controls.seats[button] == seat and controls.keys[button] == key:
            return label
    return _button_name(context, key)


def footer(context: Context, words: str, *keys: int, seat: int = LEFT) -> None:
    """Each {} of the words is a key's name."""
    line = words.format(*[key_name(context, seat, key) for key in keys])
    if measure(art.SMALL, line.encode()) > context.page.width:
        line = words.format(*[_button_name(context, key) for key in keys])
    context.page.footer(line)


class Readiness:
    def __init__(self, context: Context, computer: int, y: int, width: int) -> None:
        """The plates stand side by side in that width."""
        self.seats = [False, False]
        self.computer = computer
        self.computer_name = "Computer"
        self._context = context
        self._y = y
        self._width = width

    def draw(self, asking: bool = True) -> None:
        page = self._context.page
        width = self._width // 2 - 1
        for seat in (LEFT, RIGHT):
            sign = art.SEAT_SIGNS[seat].decode()
            if seat == self.computer:
                ink, text = art.PLATE_QUIET, f"{sign} {self.computer_name}"
            elif not asking:
                ink, text = art.PLATE_QUIET, sign
            elif self.seats[seat]:
                ink, text = art.BLACK_SUIT, art.TICK.decode() + " Ready!"
            else:
                ink, text = art.SEAT_PLATES[seat], f"{sign} Press {key_name(self._context, seat, ACTION)}"
            x = page.width // 2 + (1 if seat else -1 - width)
            page.plate(x, self._y, width, _PLATE_HEIGHT, ink, fitted(text.encode(), width).decode())

    def press(self, seat: int) -> None:
        """The ACTION on the computer's side stands in for a person's that is jammed."""
        if seat == self.computer and self._context.controls.action_jammed(1 - seat):
            seat = 1 - seat
        if seat != self.computer:
            self.seats[seat] = True
            self._context.sound(sounds.READY)

    def complete(self) -> bool:
        if self.computer != NOBODY:
            return self.seats[1 - self.computer]
        jammed = self._context.controls.action_jammed
        return any(self.seats) and all(self.seats[seat] or jammed(seat) for seat in (LEFT, RIGHT))
