"""The self-test: everything that a wrong wire or a wrong line of the board file would spoil."""

from micropython import const

from spit.draw import art, inks
from spit.draw.inks import Ink
from spit.play.keys import ACTION
from spit.rules.cards import LEFT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.screen import TICK_MS, Screen
from spit.version import VERSION

_COLOURS = (
    ("RED", 0xFFFFFF, 0xFF0000),
    ("GREEN", 0x000000, 0x00FF00),
    ("BLUE", 0xFFFFFF, 0x0000FF),
    ("WHITE", 0x000000, 0xFFFFFF),
    ("BLACK", 0xFFFFFF, 0x000000),
)
_BUTTON_WIDTH = const(84)
_BUTTON_PITCH = const(27)


class SelfTestScreen(Screen):
    shows_battery = False

    def __init__(self, context: Context, held_at_boot: int = 0) -> None:
        super().__init__(context)
        self._held_at_boot = held_at_boot
        self._lit = context.controls.held | context.controls.jammed
        context.sound(sounds.TEST, even_if_muted=True)

    def draw(self) -> None:
        painter = self.context.painter
        width, height = painter.width, painter.height
        painter.clear()
        for x, y, w, h in (
            (0, 0, width, 1),
            (0, height - 1, width, 1),
            (0, 0, 1, height),
            (width - 1, 0, 1, height),
        ):
            painter.fill(x, y, w, h, inks.TEXT.colour)
        painter.headline(5, art.UP_ARROW, inks.TEXT)
        painter.line(32, "UP")
        for index, (name, colour, paper) in enumerate(_COLOURS):
            painter.plate(width // 2 - 29, 50 + 24 * index, 58, 22, Ink(colour, paper), name)
        for button in range(len(self.context.controls.keys)):
            self._draw_button(button)
        driver = "ST7789" if painter.canvas.display.controller == 7789 else "ILI9341"
        painter.line(171, f"Spit {VERSION}, driver {driver}")
        painter.line(187, "Backwards? Set mirror or driver", inks.QUIET)
        painter.line(203, "Press each button", inks.QUIET)
        painter.line(219, "Hold one to leave", inks.QUIET)

    def _draw_button(self, button: int) -> None:
        controls = self.context.controls
        painter = self.context.painter
        seat = controls.seats[button]
        key = controls.keys[button]
        names = list(art.PILE_SIGNS) + [
            "PLAY" if controls.two_buttons else "ACT",
            "NEXT",
        ]
        x = 4 if seat == LEFT else painter.width - 4 - _BUTTON_WIDTH
        y = 6 + _BUTTON_PITCH * list(controls.seats[:button]).count(seat)
        ink = inks.CHOSEN if self._lit >> button & 1 else inks.PLATE
        painter.plate(x, y, _BUTTON_WIDTH, _BUTTON_PITCH - 3, ink, f"{names[key]} GP{controls.gpios[button]}")

    def press(self, seat: int, key: int) -> None:
        if key == ACTION and self._held_at_boot & self.context.controls.jammed:
            # That button may be jammed rather than held, and must not stand in the way of a match.
            self.go("title", seat)
            return
        self.context.sound(sounds.CLICK, even_if_muted=True)
        self.tick()

    def hold(self, seat: int, key: int) -> None:
        self.go("title")

    def rest_ms(self) -> int:
        return TICK_MS

    def tick(self) -> None:
        controls = self.context.controls
        self._held_at_boot &= controls.jammed
        changed = self._lit ^ (controls.held | controls.jammed)
        self._lit ^= changed
        for button in range(len(controls.keys)):
            if changed >> button & 1:
                self._draw_button(button)


SCREEN = SelfTestScreen
