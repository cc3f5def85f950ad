"""Gives up the match that is in progress, or else the one on the shelf."""

from spit.shell.context import Context


def run(context: Context) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    if not saved.in_progress:
        saved.shelved = None
    saved.in_progress = saved.in_a_round = False
    saved.save()
    return "title", ()
