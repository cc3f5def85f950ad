"""Deals one exercise of the lesson."""

from spit import routes
from spit.play import lessons
from spit.play.exercise import Exercise, Lesson
from spit.play.goals import SLAP
from spit.play.setup import Player, Setup
from spit.play.two_buttons import HigherLowerSeat
from spit.routes import Route
from spit.rules.cards import LEFT, NOBODY
from spit.rules.shuffle import Generator
from spit.shell.context import Context
from spit.state import choices
from spit.state.dealing import scheme_for
from spit.state.profiles import seated


def set_lesson(
    context: Context, seat: int, number: int = 0, failures: int = 0, pace_ms: int = 0, slot: int = -1
) -> Route:
    """With a player's slot, it is their short lesson in Higher or lower."""
    seat = context.lone_seat(seat)
    exercise, count = _start_exercise(context, seat, number, slot)
    return routes.lay_lesson(Lesson(seat, exercise, number, count, failures, pace_ms, slot))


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
