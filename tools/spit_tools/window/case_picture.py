"""A picture of the handheld around the simulated panel, for the window and the animation."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageEnhance, ImageFont

from spit_tools.art.shapes import shape
from spit_tools.art.typeface import HEAVY_ITALIC, SEMIBOLD, typeface
from spit_tools.boards.model import Board, Seat

_PILE_CAPS = (
    ("circle", "#e5382c"),
    ("triangle", "#f2c81e"),
    ("square", "#2fb24c"),
    ("star", "#2f80e8"),
    ("plus", "#f0f0f0"),
)
_BACKDROP, _CASE, _EDGE, _BEZEL, _DARK_CAP, _PRINT = (
    "#e9e5dc",
    "#2a3038",
    "#464f5b",
    "#07090b",
    "#111418",
    "#c4ccd6",
)
_SIDE, _TOP, _BOTTOM = 112, 30, 60  # around the glass, in the panel's pixels
_BUTTONS_BREADTH = 240
_UPRIGHT_EXTRA = 30  # It puts an upright glass in the middle of its case.
_CAPTION = 30
_RADIUS = 18
_SMOOTHING = 3


class Button(NamedTuple):
    gpio: int
    x: int
    y: int
    shape: str  # It is on the cap if there is no label.
    label: str
    colour: str
    key_at: tuple[int, int]  # where its keyboard key is printed, from its middle


class CasePicture:
    def __init__(self, board: Board, scale: int, printed: bool = True) -> None:
        """Without their `printed` labels the caps have signs, which no keyboard's key can be taken for."""
        self._printed = printed
        self._scale = scale
        self._glass = (board.display.width, board.display.height)
        upright = board.display.upright
        # The case is worked out on its side, and then stood up if the board is upright.
        length = max(self._glass) if upright else self._glass[0]
        breadth = _BUTTONS_BREADTH if upright else max(self._glass[1], _BUTTONS_BREADTH)
        case_length = length + 2 * _SIDE
        self.buttons = _buttons(board.left, upright)
        if board.right.gpios:
            self.buttons += [_mirrored(button, case_length) for button in _buttons(board.right, upright)]
        self._width, self._height = case_length, breadth + _TOP + _BOTTOM
        self._glass_at = (_SIDE, _TOP + (breadth - self._glass[1]) // 2)
        if upright:
            self.buttons = [_stood_up(button, case_length) for button in self.buttons]
            self._width, self._height = self._height + _UPRIGHT_EXTRA, case_length + _CAPTION
            self._glass_at = (_TOP + _UPRIGHT_EXTRA, _SIDE)
        self.size = (self._width * scale, self._height * scale)
        self._up, self._down = self._draw(pressed=False), self._draw(pressed=True)
        self._labelled = self._up
        self._captioned = ("", self._up)

    def label(self, keys: Mapping[int, str], font: Path) -> None:
        """Print its key beside each button. They go by GPIO."""
        scale = self._scale
        self._labelled = self._up.copy()
        self._captioned = ("", self._labelled)
        draw = ImageDraw.Draw(self._labelled)
        for button in self.buttons:
            key = keys.get(button.gpio, "")
            x, y = button.x + button.key_at[0], button.y + button.key_at[1]
            if key:
                lettering = ImageFont.truetype(str(font), (13 if len(key) == 1 else 9) * scale)
                reach = max(10, lettering.getlength(key) / scale / 2 + 3)
                cap = [round(n * scale) for n in (x - reach, y - 9, x + reach, y + 9)]
                draw.rounded_rectangle(cap, 3 * scale, _EDGE)
                draw.text((x * scale, y * scale), key, "#ffffff", lettering, "mm")

    def button_at(self, x: int, y: int) -> int | None:
        for button in self.buttons:
            if abs(complex(x / self._scale - button.x, y / self._scale - button.y)) <= _RADIUS:
                return button.gpio
        return None

    def picture(
        self, panel: Image.Image, backlight: float, pressed: Collection[int], caption: str = ""
    ) -> Image.Image:
        scale = self._scale
        if caption != self._captioned[0]:
            self._captioned = (caption, self._labelled.copy())
            at = (self.size[0] // 2, (self._height - 15) * scale)
            ImageDraw.Draw(self._captioned[1]).text(at, caption, _PRINT, typeface(SEMIBOLD, 11 * scale), "mm")
        picture = self._captioned[1].copy()
        for button in self.buttons:
            if button.gpio in pressed:
                x, y, reach = button.x * scale, button.y * scale, (_RADIUS + 4) * scale
                box = (x - reach, y - reach, x + reach, y + reach)
                picture.paste(self._down.crop(box), box)
        # A monitor has no backlight to turn up, so the usual brightness is shown as full.
        if backlight < 0.6:
            panel = ImageEnhance.Brightness(panel).enhance((backlight / 0.6) ** 0.4)
        glass = panel.resize((panel.width * scale, panel.height * scale), Image.Resampling.NEAREST)
        picture.paste(glass, (self._glass_at[0] * scale, self._glass_at[1] * scale))
        return picture

    def _draw(self, pressed: bool) -> Image.Image:
        unit = self._scale * _SMOOTHING
        picture = Image.new("RGB", (self._width * unit, self._height * unit), _BACKDROP)
        draw = ImageDraw.Draw(picture)
        case = (4, 4, self._width - 4, self._height - 4)
        draw.rounded_rectangle([n * unit for n in case], 30 * unit, _CASE, _EDGE, 2 * unit)
        x, y = self._glass_at
        bezel = (x - 8, y - 8, x + self._glass[0] + 8, y + self._glass[1] + 8)
        draw.rounded_rectangle([n * unit for n in bezel], 8 * unit, _BEZEL)
        name_at = (self._width * unit // 2, (self._height - 36) * unit)
        draw.text(name_at, "SPIT!", "#ffcc33", typeface(HEAVY_ITALIC, 22 * unit), "mm")
        for button in self.buttons:
            self._draw_button(picture, button, unit, pressed)
        return picture.resize(self.size, Image.Resampling.LANCZOS)

    def _draw_button(self, picture: Image.Image, button: Button, unit: int, pressed: bool) -> None:
        draw = ImageDraw.Draw(picture)
        x, y = button.x * unit, button.y * unit
        ring, cap = (_RADIUS + 3) * unit, (_RADIUS - 2 * pressed) * unit
        draw.ellipse((x - ring, y - ring, x + ring, y + ring), "#ffffff" if pressed else _EDGE)
        draw.ellipse((x - cap, y - cap, x + cap, y + cap), button.colour)
        ink = _PRINT if button.colour == _DARK_CAP else _DARK_CAP
        if button.label and self._printed:
            size = 16 if len(button.label) == 1 else 10
            draw.text((x, y), button.label, ink, typeface(SEMIBOLD, size * unit), "mm")
        else:
            picture.paste(ink, (x - 8 * unit, y - 8 * unit), shape(button.shape, 16 * unit, 16 * unit))


def _buttons(seat: Seat, upright: bool) -> list[Button]:
    """As they lie on the left side. Of several buttons for one key, the first stands for all."""
    labels = dict(zip(seat.gpios, seat.labels, strict=True))
    if seat.action is None:
        shapes = ("circle", "square") if upright else ("triangle", "down")
        return [
            Button(gpio, 60, _TOP + y, shape, labels[gpio], _DARK_CAP, key_at=(0, 38))
            for gpio, y, shape in zip((seat.next[0], seat.play[0]), (74, 156), shapes, strict=True)
        ]
    piles = [
        Button(gpio, 78, _TOP + 24 + 48 * pile, shape, labels[gpio], colour, key_at=(-42, 0))
        for pile, (gpio, (shape, colour)) in enumerate(zip(seat.piles, _PILE_CAPS, strict=True))
    ]
    return [
        *piles,
        Button(seat.action, 36, _TOP + 260, "ring", labels[seat.action], _DARK_CAP, key_at=(42, 0)),
    ]


def _mirrored(button: Button, case_length: int) -> Button:
    return button._replace(x=case_length - button.x, key_at=(-button.key_at[0], button.key_at[1]))


def _stood_up(button: Button, case_length: int) -> Button:
    key_at = (button.key_at[1], -button.key_at[0])
    return button._replace(x=button.y + _UPRIGHT_EXTRA, y=case_length - button.x, key_at=key_at)
