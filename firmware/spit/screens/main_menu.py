"""The menu behind the title."""

from spit import routes
from spit.shell.menu import Menu, Row, back_row


class MainMenu(Menu):
    heading = "MENU"
    shows_help = True
    way_back = routes.title()

    def make_rows(self) -> list[Row]:
        on_the_page = self.context.on_the_page
        rows = [
            Row("Learn to play", action=self._learn, help="It takes two minutes"),
            Row("Players", routes.players(), help="Each has their own ladder"),
            Row("Medals", routes.medals(), help="What you can win next"),
            Row("Game and house rules", routes.game_menu(), help="Play it your way"),
        ]
        if not self.context.controls.one_player:
            rows.append(Row("Even up", routes.even_up(), help="If one of you always wins"))
            rows.append(Row("Waits", routes.waits_menu(), help="Slow a player down"))
        rows += [
            Row(
                "Settings" if on_the_page else "Handheld",
                routes.handheld_menu(),
                help="Sound, light and colours",
            ),
            Row("Statistics", routes.statistics(), help="Your wins and best times"),
        ]
        if not on_the_page:
            rows.append(Row("Self-test", routes.self_test(), help="Try screen and buttons"))
        return rows + [back_row(routes.title())]

    def _learn(self) -> None:
        self.go(routes.lesson_ranks(self.picker))
