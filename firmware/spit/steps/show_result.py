"""Saves what has been scored. That comes before the result, so that the result can say if it failed."""

from spit.shell.context import Context


def run(context: Context, bests: list[tuple[int, str]]) -> tuple[str, tuple[object, ...]]:
    context.saved.save()
    return "round_result" if context.saved.in_progress else "winner", (bests,)
