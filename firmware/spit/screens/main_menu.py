"""The menu behind the title."""

from spit.shell.menu import Menu, Row
from spit.state import settings


class MainMenu(Menu):
    heading = "MENU"
    shows_help = True
    way_back = "title"

    def make_rows(self) -> list[Row]:
        even_up = settings.EVEN_UP.text(self.context.saved.settings)
        return [
            Row("Learn to play", action=self._learn, help="It takes about a minute"),
            Row("Game and house rules", "game_menu", help="Play it your way"),
            Row("Even up", "even_up", value=even_up, help="If one of you always wins"),
            Row("Waits and lock-outs", "waits_menu", help="Slow or spare a player"),
            Row("Handheld", "handheld_menu", help="Sound, light and colours"),
            Row("Statistics", "statistics", help="Your wins and best times"),
            Row("Self-test", "self_test", help="Try screen and buttons"),
            Row("Back", "title"),
        ]

    def _learn(self) -> None:
        self.go("set_lesson", self.picker)


SCREEN = MainMenu
