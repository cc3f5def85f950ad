"""Puts a look on, and goes back to the screen that asked for it."""

from spit.draw.mixing import wear
from spit.routes import AGAIN, Route
from spit.shell.context import Context
from spit.state.settings import LOOK


def wear_look(context: Context, tried: int = 0) -> Route:
    """It is the chosen look, unless one is tried. Trying that again goes back to the first."""
    chosen = context.saved.settings
    if tried:
        chosen[LOOK.key] = 0 if chosen[LOOK.key] == tried else tried
    wear(chosen[LOOK.key], context.card_art)
    return AGAIN
