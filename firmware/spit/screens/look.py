"""Puts a look on, and goes back to the screen that asked for it."""

from spit.draw.mixing import wear
from spit.routes import AGAIN, Route
from spit.shell.context import Context
from spit.state.choices import LOOKS
from spit.state.settings import LOOK


def wear_look(context: Context, tried: str = "") -> Route:
    """It is the chosen look, unless one is tried. Trying that again goes back to the first."""
    chosen = context.saved.settings
    if tried:
        chosen[LOOK.key] = 0 if LOOK.text(chosen) == tried else LOOKS[tried]
    wear(LOOK.text(chosen), context.card_art)
    return AGAIN
