"""Lets Even up follow a round between two people, which has been scored."""

from spit.rules.cards import NOBODY
from spit.shell.context import Context
from spit.state.balancing import follow_round
from spit.state.profiles import people_in


def run(context: Context, bests: list[tuple[int, str]]) -> tuple[str, tuple[object, ...]]:
    follow_round(context.saved, people_in(context.saved, context.saved.match_settings))
    return "show_result" if context.saved.match.winner == NOBODY else "finish_match", (bests,)
