"""Starts a match with those settings. One that was interrupted waits on the shelf."""

from spit.shell.context import Context
from spit.state.matches import start_match
from spit.steps import deal


def run(context: Context, chosen: dict[str, int]) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    saved.shelved = saved.interrupted()
    start_match(saved, context.new_seed(), chosen)
    saved.save()
    return deal.run(context, same_match=False)
