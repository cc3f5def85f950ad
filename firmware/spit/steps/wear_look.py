"""Puts a look on, and goes back to the screen that asked for it."""

from spit.draw.looks import look_called
from spit.draw.mixing import wear
from spit.shell.context import Context
from spit.shell.screen import AGAIN
from spit.state.settings import LOOK


def run(context: Context, tried: str = "") -> tuple[str, tuple[object, ...]]:
    """It is the chosen look, unless one is tried. Trying that again goes back to the first."""
    chosen = context.saved.settings
    if tried:
        chosen[LOOK.key] = 0 if LOOK.text(chosen) == tried else list(LOOK.choices).index(tried)
    wear(look_called(LOOK.text(chosen)), context.card_art)
    return AGAIN, ()
