"""Brings back what the handheld remembers, before its first screen."""

from spit.draw.looks import look_called
from spit.draw.mixing import wear
from spit.shell.context import Context
from spit.state import settings
from spit.state.reading import read_save


def restore(context: Context) -> bool:
    """Returns False if the save needs state/rescue.py first."""
    restored = bool(context.saved.settings) or read_save(context.saved)
    if restored:
        wear(look_called(settings.LOOK.text(context.saved.settings)), context.card_art)
    return restored
