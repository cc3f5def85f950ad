"""A menu's rows for the settings that belong in it."""

from spit.shell.menu import Menu, Row
from spit.state import settings


def setting_rows(menu: Menu, which: str) -> list[Row]:
    """`which` is one of the menus of state/settings.py."""
    context = menu.context
    return [
        _row(menu, setting)
        for setting in settings.offered(which, context.saved.settings, context.board_parts)
    ]


def _row(menu: Menu, setting: settings.Setting) -> Row:
    chosen = menu.context.saved.settings

    def choose_next() -> None:
        setting.choose_next(chosen)
        menu.changed()

    label = setting.label.format(*menu.context.seat_names)
    return Row(label, action=choose_next, value=setting.text(chosen), help=setting.help)
