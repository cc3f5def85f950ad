"""Lays out one step of the lesson, for the learner in that seat."""

from spit.play import lesson_step, lessons
from spit.play.setup import Player, Setup
from spit.rules.cards import LEFT
from spit.rules.shuffle import Generator
from spit.shell.context import Context
from spit.shell.schemes import scheme_for
from spit.state import choices


def run(
    context: Context, seat: int, number: int = 0, failures: int = 0, pace_ms: int = 0
) -> tuple[str, tuple[object, ...]]:
    seat = context.lone_seat(seat)
    chosen = context.saved.settings
    rules = choices.rule_flags(chosen)
    scheme = scheme_for(context, rules)
    one_hand = bool(chosen["one_hand"]) and not context.controls.two_buttons
    length = choices.match_length(chosen).target
    steps = lessons.steps_for(rules, length, bool(chosen["slap"]), one_hand, scheme.one_press)
    step = steps[number]
    lessons.lay_cards(context.round.table, rules, seat, step)
    learner, nobody = Player(scheme, name="You"), Player()
    left, right = (learner, nobody) if seat == LEFT else (nobody, learner)
    setup = Setup(left, right, slap=step.goal == lesson_step.SLAP, one_hand=one_hand, patient=True)
    context.round.start(setup, Generator())
    return "lay_table", (lesson_step.Lesson(seat, step, number, len(steps), failures, pace_ms),)
