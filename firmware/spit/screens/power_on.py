"""Brings back what the handheld remembers, before its first screen."""

from spit import routes
from spit.draw.mixing import wear
from spit.routes import Route
from spit.shell.context import Context
from spit.state.reading import read_save
from spit.state.settings import LOOK


def restore(context: Context) -> Route:
    if not read_save(context.saved):
        # Few starts need this, and importing it would make every one slower.
        from spit.state.rescue import read_any_save

        read_any_save(context.saved)
    wear(context.saved.settings[LOOK.key], context.card_art)
    return routes.title()
