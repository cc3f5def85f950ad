"""The self-test: everything that a wrong wire or a wrong line of the board file would spoil."""

from micropython import const

from spit import routes
from spit.draw import art, inks
from spit.draw.geometry import section
from spit.draw.inks import Ink
from spit.draw.lettering import width_of
from spit.draw.painter import Painter
from spit.play.keys import ACTION, is_in
from spit.rules.cards import LEFT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.prompts import label_of, sign_of
from spit.shell.screen import TICK_MS, Screen
from spit.version import VERSION

_COLOURS = (
    ("RED", 0x000000, 0xFF0000),
    ("GREEN", 0x000000, 0x00FF00),
    ("BLUE", 0xFFFFFF, 0x0000FF),
    ("WHITE", 0x000000, 0xFFFFFF),
    ("BLACK", 0xFFFFFF, 0x000000),
)
_COLOUR_WIDTH = const(54)


class SelfTestScreen(Screen):
    shows_battery = False

    def __init__(self, context: Context, held_at_boot: int = 0) -> None:
        super().__init__(context)
        self.painter = Painter(context.canvas, context.geometry)
        self._places = section("self_test")
        self._held_at_boot = held_at_boot
        self._lit = context.controls.held | context.controls.jammed
        context.sound(sounds.TEST, even_if_muted=True)

    def draw(self) -> None:
        painter = self.painter
        width, height = painter.width, painter.height
        painter.clear()
        for x, y, w, h in (
            (0, 0, width, 1),
            (0, height - 1, width, 1),
            (0, 0, 1, height),
            (width - 1, 0, 1, height),
        ):
            painter.fill(x, y, w, h, inks.TEXT.colour)
        places = self._places
        if places["arrow"]:
            painter.headline(places["arrow"], art.UP_ARROW, inks.TEXT)
        painter.line(places["colours"] - 17, "UP")
        for index, (name, colour, paper) in enumerate(_COLOURS):
            x, y = (width - _COLOUR_WIDTH) // 2, places["colours"] + places["pitch"] * index
            painter.plate(x, y, _COLOUR_WIDTH, places["pitch"] - 1, Ink().mix(colour, paper), name)
        for button in range(len(self.context.controls.keys)):
            self._draw_button(button)
        driver = "ST7789" if painter.canvas.display.controller == 7789 else "ILI9341"
        lines = (
            f"Spit {VERSION}, driver {driver}",
            "Backwards? Set 'mirror'",
            "Try each. Hold one to leave",
        )
        for number, line in enumerate(lines[-((height - 2 - places["lines"]) // 16) :]):
            painter.line(places["lines"] + 16 * number, line, inks.QUIET)

    def _draw_button(self, button: int) -> None:
        context = self.context
        controls, painter = context.controls, self.painter
        seat = controls.seats[button]
        width = min(104, (painter.width - _COLOUR_WIDTH) // 2 - 5)
        pitch = self._places["button_pitch"]
        x = 3 if seat == LEFT else painter.width - 3 - width
        y = 3 + pitch * list(controls.seats[:button]).count(seat)
        sign, gpio = sign_of(context, controls.keys[button]), controls.gpios[button]
        name = label_of(context, button) or sign
        texts = (f"{name} GP{gpio}", f"{name} {gpio}", f"{sign} GP{gpio}")
        ink = inks.CHOSEN if is_in(self._lit, button) else inks.PLATE
        painter.plate(
            x, y, width, pitch - 1, ink, next(text for text in texts if width_of(text) <= width - 8)
        )

    def press(self, seat: int, key: int) -> None:
        if key == ACTION and self._held_at_boot & self.context.controls.jammed:
            # That button may be jammed rather than held, and must not stand in the way of a match.
            self.go(routes.title(seat))
            return
        self.context.sound(sounds.CLICK, even_if_muted=True)
        self.tick()

    def hold(self, seat: int, key: int) -> None:
        self.go(routes.title())

    def rest_ms(self) -> int:
        return TICK_MS

    def tick(self) -> None:
        controls = self.context.controls
        self._held_at_boot &= controls.jammed
        changed = self._lit ^ (controls.held | controls.jammed)
        self._lit ^= changed
        for button in range(len(controls.keys)):
            if is_in(changed, button):
                self._draw_button(button)
