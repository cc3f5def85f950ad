"""Scores the round that has just ended, and the match if that has ended too."""

from spit.rules.cards import NOBODY
from spit.shell.context import Context
from spit.state import scoring


def run(context: Context) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    saved.in_a_round = False
    saved.match.finish_round(context.round.phases.slap_race.winner)
    bests = scoring.count_round(saved, context.round)
    if saved.match.winner != NOBODY:
        saved.in_progress = False
        saved.settings["lesson_offered"] = 0
        bests += scoring.count_match(saved)
    saved.save()  # It comes before the result, so that the result can say if it failed.
    return "round_result" if saved.in_progress else "winner", (bests,)
