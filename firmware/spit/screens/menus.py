"""The menus behind the title."""

from micropython import const

from spit.draw import art
from spit.shell.menu import Menu
from spit.shell.screen import BACK
from spit.version import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row

_HELP_Y = const(199)
_HELP = {
    "Learn to play": "It takes about a minute",
    "Game and house rules": "Play it your way",
    "Even up": "When one of you always wins",
    "Waits and lock-outs": "Slow down or spare a player",
    "Handheld": "Sound, light and seats",
    "Statistics": "Your wins and best times",
    "Self-test": "Check the screen and buttons",
    "game": "For your next new match",
    "rounds": "Fewer cards wins at the end",
    "points": "Win a round to get a point",
    "three": "More piles, more ways to go",
    "nowrap": "Can an Ace go on a King?",
    "stack": "Put two equal cards together",
    "slap": "Race to slap when a round ends",
    "one_hand": "Only one button at a time",
    "handicap_left": "A wait after every card",
    "handicap_right": "A wait after every card",
    "lock_out_left": "A wait after a wrong card",
    "lock_out_right": "A wait after a wrong card",
    "seating": "Turns the cards toward you",
    "cursor": "Pick a centre pile, or a card",
}


class HelpfulMenu(Menu):
    """Says in a line what the chosen row is for."""

    def draw_surround(self) -> None:
        super().draw_surround()
        self.moved()

    def moved(self) -> None:
        page = self.context.page
        row = self.rows()[self.row]
        page.fill(0, _HELP_Y, page.width, 16, art.QUIET.paper)
        words = _HELP.get(row if isinstance(row, str) else row[0])
        if words:
            page.line(_HELP_Y, words, art.QUIET)


class MainMenu(HelpfulMenu):
    heading = "MENU"

    def rows(self) -> "list[Row]":
        return [
            ("Learn to play", "lesson"),
            ("Game and house rules", "game"),
            ("Even up", "even up", ("Off", "On")[self.context.memory.settings["even_up"]]),
            ("Waits and lock-outs", "players"),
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


class GameMenu(HelpfulMenu):
    heading = "GAME"

    def rows(self) -> "list[Row]":
        return self.offered("game") + [("Back", BACK)]


class PlayersMenu(HelpfulMenu):
    heading = "WAITS"

    def rows(self) -> "list[Row]":
        return self.offered("players") + [("Back", BACK)]


class HandheldMenu(HelpfulMenu):
    heading = "HANDHELD"

    def rows(self) -> "list[Row]":
        return self.offered("comforts") + self.offered("handheld") + [("Back", BACK)]

    def draw_surround(self) -> None:
        super().draw_surround()
        self.context.page.line(160, "Spit " + VERSION, art.QUIET)
