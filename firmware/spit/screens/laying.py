"""Lays the table for a round that has been dealt: the felt and the cards' places show while its screen loads.

It is apart from the dealing, so that the code for both is never in the heap at once.
"""

from spit import routes
from spit.draw import inks
from spit.draw.geometry import section
from spit.routes import Route
from spit.rules.cards import LEFT, NOBODY
from spit.shell.context import Context
from spit.shell.prompts import with_names, wrapped
from spit.table.mapping import map_the_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place
    from spit.play.exercise import Exercise, Lesson

_PRAISE = ("Well done!", "Yes!", "That's it!", "Great!")


def lay_table(context: Context) -> Route:
    return routes.play_round(map_the_table(context, NOBODY))


def lay_lesson(context: Context, lesson: "Lesson") -> Route:
    seat, exercise = lesson.seat, lesson.exercise
    table_map = map_the_table(context, seat)
    places = section(f"lesson_{seat}")
    said = _broken(context, exercise.again if lesson.failures else exercise.says, seat, places["says"])
    table_map.captions += [(place, line, inks.TEXT) for place, line in zip(places["says"], said)]
    prompts = {
        "reading": "Ready?\nTap a big card" if context.touch else "Ready?\nPress {action}",
        "asking": asked(context, exercise, seat),
        "praising": _PRAISE[lesson.number % len(_PRAISE)],
        "spoilt": "Oops!",
    }
    lines = {name: _broken(context, words, seat, places["asks"]) for name, words in prompts.items()}
    return routes.lesson(table_map, lesson, lines, places["asks"], places["progress"])


def asked(context: Context, exercise: "Exercise", seat: int) -> str:
    """Returns what the exercise asks of a learner with these buttons."""
    if context.touch:
        return exercise.asks_by_touch.replace("{far}", "right" if context.geometry.upright else "lower")
    if not context.controls.two_buttons:
        return exercise.asks
    one_press = context.round.seats[seat].one_press
    words = exercise.asks_with_one_press if one_press else exercise.asks_higher_or_lower
    near, far = ("{next}", "{action}") if seat == LEFT else ("{action}", "{next}")
    return words.replace("{near}", near).replace("{far}", far)


def _broken(context: Context, words: str, seat: int, places: "list[Place]") -> list[str]:
    width, most = places[0][2], len(places)
    for labelled in (True, False):  # A label that is too long for the glass gives way to the sign.
        halves = with_names(context, words, seat, labelled).split("\n")
        lines = [line for half in halves for line in wrapped(half, width)]
        if len(lines) > most:
            lines = wrapped(" ".join(halves), width)
        if len(lines) <= most:
            break
    return lines
