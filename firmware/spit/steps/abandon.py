"""Gives up the match that is in progress, or else the one on the shelf."""

from spit.shell.context import Context
from spit.state import quitting


def run(context: Context) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    if quitting.is_a_loss(saved, context.round):
        quitting.count_the_loss(saved)
    if not saved.in_progress:
        saved.put("shelved", None)
    saved.in_progress = saved.in_a_round = False
    saved.save()
    return "title", ()
