"""Starts a match with the settings as they are now. One that was interrupted waits on the shelf."""

from spit.shell.context import Context
from spit.state.matches import next_settings, start_match
from spit.steps import deal


def run(context: Context, persons_seat: int, step: int | None = None) -> tuple[str, tuple[object, ...]]:
    """The seat is NOBODY for two people."""
    saved = context.saved
    saved.put("shelved", saved.interrupted())
    start_match(saved, context.new_seed(), next_settings(saved, persons_seat, step))
    saved.save()
    return deal.run(context, same_match=False)
