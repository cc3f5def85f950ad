"""Fits a lesson's words to the table that has been laid, so that its screen has no file to open."""

from spit.draw import inks
from spit.draw.layout import section
from spit.play.lesson_step import Lesson
from spit.rules.cards import LEFT
from spit.shell.context import Context
from spit.shell.prompts import with_names, wrapped
from spit.table.layout import TableLayout


def run(context: Context, layout: TableLayout, lesson: Lesson) -> tuple[str, tuple[object, ...]]:
    places = section(f"lesson_{lesson.seat}")
    for words, lines, ink in (
        (lesson.step.says, places["says"], inks.TEXT),
        (asked(context, layout, lesson), places["asks"], inks.ACCENT),
    ):
        broken = _broken(context, words, lesson.seat, width=lines[0][2], most=len(lines))
        layout.captions += [(place, line, ink) for place, line in zip(lines, broken)]
    return "lesson", (layout, lesson, places["progress"])


def asked(context: Context, layout: TableLayout, lesson: Lesson) -> str:
    """Returns what the step asks of a learner with these buttons."""
    step = lesson.step
    if not context.controls.two_buttons:
        return str(step.asks)
    if not layout.one_press:
        return str(step.asks_with_a_cursor)
    near, far = ("{next}", "{action}") if lesson.seat == LEFT else ("{action}", "{next}")
    return str(step.asks_with_one_press.replace("{near}", near).replace("{far}", far))


def _broken(context: Context, words: str, seat: int, width: int, most: int) -> list[str]:
    for labelled in (True, False):  # A label that is too long for the glass gives way to the sign.
        halves = with_names(context, words, seat, labelled).split("\n")
        lines = [line for half in halves for line in wrapped(half, width)]
        if len(lines) > most:
            lines = wrapped(" ".join(halves), width)
        if len(lines) <= most:
            break
    return lines
