"""Lays out one exercise of the lesson, and fits its words to the table."""

from spit import routes
from spit.draw import inks
from spit.draw.geometry import section
from spit.play import lessons
from spit.play.exercise import SLAP, Exercise, Lesson
from spit.play.setup import Player, Setup
from spit.play.two_buttons import HigherLowerSeat
from spit.routes import Route
from spit.rules.cards import LEFT, NOBODY
from spit.rules.shuffle import Generator
from spit.shell.context import Context
from spit.shell.prompts import with_names, wrapped
from spit.state import choices
from spit.state.dealing import scheme_for
from spit.state.profiles import seated
from spit.table.mapping import map_the_table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place

_PRAISE = ("Well done!", "Yes!", "That's it!", "Great!")


def set_lesson(
    context: Context, seat: int, number: int = 0, failures: int = 0, pace_ms: int = 0, slot: int = -1
) -> Route:
    seat = context.lone_seat(seat)
    exercise, count = _start_exercise(context, seat, number, slot)
    table_map = map_the_table(context, seat)
    places = section(f"lesson_{seat}")
    said = _broken(context, exercise.again if failures else exercise.says, seat, places["says"])
    table_map.captions += [(place, line, inks.TEXT) for place, line in zip(places["says"], said)]
    prompts = {
        "reading": "Ready?\nTap a big card" if context.touch else "Ready?\nPress {action}",
        "asking": asked(context, exercise, seat),
        "praising": _PRAISE[number % len(_PRAISE)],
        "spoilt": "Oops!",
    }
    lines = {name: _broken(context, words, seat, places["asks"]) for name, words in prompts.items()}
    lesson = Lesson(seat, exercise, number, count, failures, pace_ms, slot)
    return routes.lesson(table_map, lesson, lines, places["asks"], places["progress"])


def asked(context: Context, exercise: Exercise, seat: int) -> str:
    """Returns what the exercise asks of a learner with these buttons."""
    if context.touch:
        return exercise.asks_by_touch.replace("{far}", "right" if context.geometry.upright else "lower")
    if not context.controls.two_buttons:
        return exercise.asks
    one_press = context.round.seats[seat].one_press
    words = exercise.asks_with_one_press if one_press else exercise.asks_higher_or_lower
    near, far = ("{next}", "{action}") if seat == LEFT else ("{action}", "{next}")
    return words.replace("{near}", near).replace("{far}", far)


def _start_exercise(context: Context, seat: int, number: int, slot: int) -> tuple[Exercise, int]:
    """Returns it, and how many the lesson has."""
    chosen, two_buttons = context.saved.settings, context.controls.two_buttons
    rules = choices.rule_flags(chosen)
    scheme = scheme_for(seated(context.saved, chosen, NOBODY), rules, two_buttons)
    one_hand = bool(chosen["one_hand"]) and not two_buttons
    length = choices.match_length(chosen).target
    exercises = lessons.exercises_for(rules, length, bool(chosen["slap"]), one_hand, scheme)
    if slot >= 0:
        rules, scheme, exercises = 0, HigherLowerSeat, lessons.higher_lower(seat)
    exercise = exercises[number]
    lessons.lay_cards(context.round.table, rules, seat, exercise)
    learner, nobody = Player(scheme, name="You"), Player()
    left, right = (learner, nobody) if seat == LEFT else (nobody, learner)
    setup = Setup(left, right, slap=exercise.goal == SLAP, one_hand=one_hand, patient=True)
    context.round.start(setup, Generator())
    return exercise, len(exercises)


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
