"""The table of wins and times."""

from spit.draw import art
from spit.draw.page import LINE
from spit.rules.games import GAMES
from spit.shell.menu import Menu
from spit.shell.screen import BACK
from spit.state import statistics

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row


def _count(wins: int) -> str:
    return str(min(wins, 9999))


class StatisticsMenu(Menu):
    heading = "STATISTICS"
    first_row_y = 170

    def rows(self) -> "list[Row]":
        return [("Back", BACK), ("Reset", "reset?")]

    def picked(self, route: str) -> None:
        self.row = 0
        self.visit(route)

    def draw(self) -> None:
        super().draw()
        page = self.context.page
        counts = self.context.memory.statistics
        page.line(
            38, f"Left won {_count(counts['seat_wins'][0])}, right won {_count(counts['seat_wins'][1])}"
        )
        first_x = page.width // 2 - 96
        for row, name in enumerate(("Level", "Won", "Lost")):
            y = 63 + row * LINE
            page.label(first_x, y, name, art.QUIET)
            for level in range(5):
                figure = (level + 1, counts["level_wins"][level], counts["level_losses"][level])[row]
                page.label(first_x + 42 + 38 * level, y, _count(figure), art.TEXT if row else art.QUIET)
        for index, game in enumerate(GAMES):
            fastest_ms = counts["fastest_ms"][index]
            fastest = statistics.seconds(fastest_ms) if fastest_ms else "-"
            page.line(126 + index * LINE, f"Fastest {game.title} round: {fastest}")


class ResetMenu(Menu):
    heading = "RESET?"
    first_row_y = 90

    def rows(self) -> "list[Row]":
        return [("Keep the statistics", BACK), ("Erase wins and times", "erase")]

    def picked(self, route: str) -> None:
        if route != BACK:
            self.context.memory.statistics = statistics.blank()
            self.context.memory.save()
        self.go(BACK)
