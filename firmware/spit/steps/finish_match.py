"""Scores the match, whose last round has been scored."""

from spit.shell.context import Context
from spit.state.match_scoring import count_match


def run(context: Context, bests: list[tuple[int, str]]) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    saved.in_progress = False
    saved.settings["lesson_offered"] = 0
    return "show_result", (bests + count_match(saved),)
