"""The menus behind the title."""

from spit.shell.menu import Menu
from spit.shell.screen import BACK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row


class MainMenu(Menu):
    heading = "MENU"

    def rows(self) -> "list[Row]":
        first: list[Row] = [("New match", "new match?")] if self.context.memory.in_progress else []
        return first + [
            ("Learn to play", "lesson"),
            ("Game and house rules", "game"),
            ("Players and computer", "players"),
            ("Handheld", "handheld"),
            ("Statistics", "statistics"),
            ("Self-test", "self-test"),
            ("Back", BACK),
        ]

    def picked(self, route: str) -> None:
        if route == "lesson":
            self.go(route, (self.picker,))  # whoever picks the lesson takes it
        else:
            self.visit("title" if route == BACK else route)


class NewMatchMenu(Menu):
    heading = "NEW MATCH?"
    deaf_ms = 500
    first_row_y = 90

    def rows(self) -> "list[Row]":
        return [("Keep the old match", "title"), ("Drop it for a new one", "abandon")]


class GameMenu(Menu):
    heading = "GAME"

    def rows(self) -> "list[Row]":
        return self.offered("game") + [("Back", BACK)]


class PlayersMenu(Menu):
    heading = "PLAYERS"

    def rows(self) -> "list[Row]":
        return self.offered("players") + [("Back", BACK)]


class HandheldMenu(Menu):
    heading = "HANDHELD"

    def rows(self) -> "list[Row]":
        return self.offered("comforts") + self.offered("handheld") + [("Back", BACK)]
