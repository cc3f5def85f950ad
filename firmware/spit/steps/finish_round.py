"""Scores the round that has just ended. The scoring is in several steps, so that each fits a small heap."""

from spit.rules.cards import NOBODY
from spit.shell.context import Context
from spit.state.round_scoring import count_round


def run(context: Context) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    saved.in_a_round = False
    saved.match.finish_round(context.round.favoured())
    bests = count_round(saved, context.round)
    if not saved.match_settings["computer"]:
        return "follow_pair", (bests,)
    return "show_result" if saved.match.winner == NOBODY else "finish_match", (bests,)
