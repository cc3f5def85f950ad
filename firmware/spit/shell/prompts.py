"""Buttons by their names: in words, in the footer, and on their marks at the edge of the glass.

A button's name is its label, which is what is printed on it or on the key that stands in for it. With no
label it is a sign.
"""

from micropython import const

from spit.draw import art, inks
from spit.draw.kernels import TO_LEFT, TO_RIGHT, UPRIGHT
from spit.draw.lettering import can_draw, width_of
from spit.play.keys import ACTION, NEXT
from spit.rules.cards import LEFT, NOBODY, PILES, RIGHT
from spit.shell.context import Context

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place
    from spit.draw.painter import Painter

_WIDEST_LABEL = const(53)  # in pixels, which every geometry has room for
_SHORTEST_MARK = const(24)
_FONT_HEIGHT = const(16)
_KEYS = (
    ("{action}", ACTION),
    ("{next}", NEXT),
    ("{first}", 0),
    ("{middle}", PILES // 2),
    ("{last}", PILES - 1),
)


def sign_of(context: Context, key: int) -> str:
    if key < PILES:
        return art.PILE_SIGNS[key]
    if not context.controls.two_buttons:
        return art.RING
    # An arrow would point the wrong way for whoever sits at the top of an upright glass.
    return (art.SIDE_BY_SIDE_SIGNS if context.geometry.upright else art.UPPER_AND_LOWER_SIGNS)[key == ACTION]


def label_of(context: Context, button: int) -> str:
    """Returns "" if it has none that can be drawn."""
    label = context.key_labels[button]
    return label if can_draw(label) and width_of(label) <= _WIDEST_LABEL else ""


def key_name(context: Context, seat: int, key: int) -> str:
    """With NOBODY it names both seats' buttons. Of several buttons for one key, it names the first."""
    if context.controls.one_player:
        seat = LEFT
    elif seat == NOBODY:
        left, right = key_name(context, LEFT, key), key_name(context, RIGHT, key)
        return left if left == right else f"{left}/{right}"
    return label_of(context, context.controls.button_for(seat, key)) or sign_of(context, key)


def with_names(context: Context, words: str, seat: int, labelled: bool = True) -> str:
    """Fills in {action} and {next}, and the piles' buttons {first}, {middle} and {last}."""
    for placeholder, key in _KEYS:
        if placeholder in words:
            words = words.replace(
                placeholder, key_name(context, seat, key) if labelled else sign_of(context, key)
            )
    return words


def wrapped(text: str, width: int) -> list[str]:
    if width_of(text) <= width:
        return [text]
    words = text.split()
    lines = words[:1]
    for word in words[1:]:
        longer = f"{lines[-1]} {word}"
        if width_of(longer) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def fitted_mark(context: Context, seat: int, key: int, room: "Place") -> "tuple[Place, str]":
    """Returns the part of its room that a button's mark takes, and what is written on it.

    On a side edge a short name stands upright, and a long one runs along the edge. One that is too long even
    so gives way to the sign, and a room that is thinner than the font has nothing.
    """
    x, y, width, height, turn = room
    on_a_side = turn in (TO_LEFT, TO_RIGHT)
    depth, longest = (width, height) if on_a_side else (height, width)
    name = key_name(context, seat, key)
    if width_of(name) + 4 > longest:
        name = sign_of(context, key)
    if depth < _FONT_HEIGHT or longest < _FONT_HEIGHT:
        return room, ""
    if on_a_side and width_of(name) + 4 <= depth:
        turn = UPRIGHT
    length = min(max(width_of(name) + 8, _SHORTEST_MARK), longest)
    start = (longest - length) // 2
    return [x, y + start, width, length, turn] if on_a_side else [x + start, y, length, height, turn], name


def draw_prompts(
    context: Context, painter: "Painter", prompts: list[tuple[int, str]], seat: int = NOBODY
) -> None:
    """Draw the footer, and the marks of the buttons that it names. A prompt is a key and what that does.

    Where they don't all fit, those before the last two are left out, and then the right seat's names.
    """
    phrases, gap = footer_phrases(context, prompts, seat)
    painter.footer(gap.join(phrases))
    for whose in (LEFT,) if context.controls.one_player else (LEFT, RIGHT) if seat == NOBODY else (seat,):
        for key, _ in prompts:
            room = context.geometry.marks[whose][key]
            assert room
            place, name = fitted_mark(context, whose, key, room)
            context.canvas.show_plate(
                place, name, inks.PILE_INKS[key] if key < PILES else inks.SEAT_SHADES[whose]
            )


def footer_phrases(context: Context, prompts: list[tuple[int, str]], seat: int) -> tuple[list[str], str]:
    """Returns those of the last prompts, as many as fit, and the gap between them."""
    for whose in (seat, LEFT) if seat == NOBODY else (seat,):
        phrases = [f"{key_name(context, whose, key)}: {does}" for key, does in prompts]
        for first in range(len(phrases) - 1):
            for gap in ("   ", "  "):
                if width_of(gap.join(phrases[first:])) <= context.geometry.line_width:
                    return phrases[first:], gap
    return phrases[-1:], ""
