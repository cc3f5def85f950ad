"""A screen that waits for both players to say that they are ready."""

from micropython import const

from spit.draw import art
from spit.draw.page import MARGIN
from spit.play.keys import ACTION
from spit.rules.cards import LEFT, RIGHT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.screen import Screen
from spit.state import settings

_PLATE_Y = const(182)
_PLATE_HEIGHT = const(30)


class ReadyScreen(Screen):
    kind = "ready"

    def __init__(self, context: Context, chosen: dict[str, int]) -> None:
        super().__init__(context)
        self.computer = settings.computer_seat(chosen)
        self._level = chosen["level"] + 1
        self._ready = [False, False]

    def start(self) -> None:
        """Both are ready."""
        raise NotImplementedError

    def other_key(self, seat: int) -> None:
        """A pile button or NEXT was pressed."""
        raise NotImplementedError

    def other_key_name(self) -> str:
        return "NEXT" if self.context.controls.two_buttons else "Any pile"

    def name(self, seat: int) -> str:
        return "CPU" if seat == self.computer else ("Left", "Right")[seat]

    def draw_ready_plates(self) -> None:
        page = self.context.page
        width = min(page.width // 2 - 2 * MARGIN, 128)
        for seat, x in ((LEFT, MARGIN), (RIGHT, page.width - MARGIN - width)):
            if seat == self.computer:
                ink, text = art.PLATE_QUIET, f"CPU, level {self._level}"
            elif self._ready[seat]:
                ink, text = art.CHOSEN, art.TICK.decode() + " Ready"
            else:
                ink, text = art.BLACK_SUIT, "Press " + self.context.controls.action_name
            page.plate(x, _PLATE_Y, width, _PLATE_HEIGHT, ink, text)

    def press(self, seat: int, key: int) -> None:
        if key != ACTION:
            self.other_key(seat)
        elif seat != self.computer:
            self._ready[seat] = True
            self.context.sound(sounds.READY)
            self.draw_ready_plates()
            self.tick()

    def tick(self) -> None:
        for seat in (LEFT, RIGHT):
            other = 1 - seat
            excused = other == self.computer or self.context.controls.action_jammed(other)
            if self._ready[seat] and (self._ready[other] or excused):
                self.start()
                return
