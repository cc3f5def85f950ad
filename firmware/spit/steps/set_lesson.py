"""Lays out one step of the lesson, for the learner in that seat."""

from spit.play import lesson_step, lessons
from spit.play.setup import Player, Setup
from spit.rules.cards import LEFT
from spit.rules.shuffle import Generator
from spit.shell.context import Context
from spit.shell.schemes import scheme_for
from spit.state import settings


def run(context: Context, seat: int, number: int = 0) -> tuple[str, tuple[object, ...]]:
    seat = context.lone_seat(seat)
    chosen = context.saved.settings
    chosen["lesson_offered"] = 0
    context.saved.save()
    rules = settings.rule_flags(chosen)
    scheme = scheme_for(context, rules)
    steps = lessons.steps_for(
        rules, bool(chosen["slap"]), settings.match_length(chosen).target, scheme.one_press
    )
    step = steps[number]
    lessons.lay_cards(context.round.table, rules, seat, step)
    learner, nobody = Player(scheme, name="You"), Player()
    left, right = (learner, nobody) if seat == LEFT else (nobody, learner)
    setup = Setup(left, right, slap=step.goal == lesson_step.SLAP, never_spits=step.goal == lesson_step.TIE)
    context.round.start(setup, Generator())
    return "lay_table", (lesson_step.Lesson(seat, step, number, len(steps)),)
