"""Goes on with the interrupted match, from the start of its round."""

from spit.shell.context import Context
from spit.state.matches import resume_match
from spit.steps import deal


def run(context: Context) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    if not saved.in_progress:
        resume_match(saved, saved.get("shelved"))
        saved.put("shelved", None)
    return deal.run(context, same_match=False)
