"""Puts on a look that has been won, or else the first look again, and goes back to the medals."""

from spit.draw.looks import LOOKS
from spit.draw.mixing import wear
from spit.shell.context import Context
from spit.state.settings import LOOK


def run(context: Context, look: str, slot: int, medals: int) -> tuple[str, tuple[object, ...]]:
    chosen = context.saved.settings
    chosen[LOOK.key] = 0 if LOOK.text(chosen) == look else list(LOOK.choices).index(look)
    wear(LOOKS[LOOK.text(chosen)], context.card_art)
    return "new_medals", (slot, medals)
