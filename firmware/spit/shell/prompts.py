"""Asking for presses by the names of their buttons."""

from micropython import const

from spit.draw import art
from spit.draw.lettering import can_draw, width_of
from spit.play.keys import ACTION, NEXT
from spit.rules.cards import LEFT
from spit.shell.context import Context

_LONGEST_LABEL = const(50)  # in pixels, which a ready plate has room for


def _button_name(context: Context, key: int) -> str:
    if key == ACTION:
        return context.controls.action_name
    return "NEXT" if key == NEXT else art.PILE_SIGNS[key]


def key_name(context: Context, seat: int, key: int) -> str:
    """Returns a keyboard key's name where the button has one that can be drawn, or else the button's own."""
    controls = context.controls
    for button, label in enumerate(context.key_labels):
        is_the_button = controls.seats[button] == seat and controls.keys[button] == key
        if is_the_button and can_draw(label) and 0 < width_of(label) <= _LONGEST_LABEL:
            return label
    return _button_name(context, key)


def draw_footer(context: Context, words: str, *keys: int, seat: int = LEFT) -> None:
    """Each {} of the words is a key's name."""
    line = words.format(*[key_name(context, seat, key) for key in keys])
    if width_of(line) > context.painter.width:
        line = words.format(*[_button_name(context, key) for key in keys])
    context.painter.footer(line)
