"""Wins, personal bests and the reaction charts, a page at a time."""

from micropython import const

from spit.draw import art
from spit.draw.page import SMALL_FACE
from spit.play.ladder import OPPONENTS, STEPS, opponent_of
from spit.rules.games import GAMES
from spit.shell.context import Context
from spit.shell.menu import Menu
from spit.shell.screen import BACK
from spit.shell.words import capped, seconds

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row

_CHARTS = (("alone", "Your"), ("left", "Left's"), ("right", "Right's"))
_GAMES_A_PAGE = const(3)
_CHARTS_FROM = 1 + -(-len(GAMES) // _GAMES_A_PAGE)  # the page after the wins and the bests
_BARS = const(20)
_BAR_PITCH = const(9)
_CHART_Y = const(54)
_CHART_HEIGHT = const(74)


class StatisticsMenu(Menu):
    first_row_y = 156

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page = 0  # wins, bests, and then each chart that has something in it

    def _charts(self) -> list[tuple[str, str]]:
        counts = self.context.memory.statistics
        return [chart for chart in _CHARTS if any(counts["reactions_" + chart[0]])] or [_CHARTS[0]]

    def rows(self) -> "list[Row]":
        return [
            ("Next page", "turn", f"{self._page + 1} of {_CHARTS_FROM + len(self._charts())}"),
            ("Reset", "reset?"),
            ("Back", BACK),
        ]

    def picked(self, route: str) -> None:
        if route == "turn":
            self._page = (self._page + 1) % (_CHARTS_FROM + len(self._charts()))
            page = self.context.page
            page.fill(0, 0, page.width - 28, 24, art.TEXT.paper)  # short of the battery's sign
            page.fill(0, 24, page.width, self.first_row_y - 24, art.TEXT.paper)
            self.draw_surround()
            self.draw_row(0, self.rows()[0])
        else:
            self.row = self._page = 0  # a reset may take this page away
            self.visit(route)

    def draw_surround(self) -> None:
        heading = "REACTION" if self._page >= _CHARTS_FROM else "BEST EVER" if self._page else "WINS"
        self.context.page.headline(5, heading)
        counts = self.context.memory.statistics
        if self._page == 0:
            self._draw_wins(counts)
        elif self._page < _CHARTS_FROM:
            self._draw_bests(counts)
        else:
            name, whose = self._charts()[self._page - _CHARTS_FROM]
            self._draw_chart(whose, counts["reactions_" + name][-_BARS:])

    def _draw_wins(self, counts: dict[str, list[int]]) -> None:
        page = self.context.page
        x = page.width // 2 - 112
        page.pictures(SMALL_FACE, x + 48, 34, count=len(OPPONENTS), gap=13)
        for y, label, name in ((62, b"Won", "step_wins"), (80, b"Lost", "step_losses")):
            page.text(x + 4, y, label, art.QUIET)
            totals = [0] * len(OPPONENTS)
            for step in range(STEPS):
                totals[opponent_of(step)] += counts[name][step]
            for opponent, total in enumerate(totals):
                page.label(x + 60 + 37 * opponent, y, capped(total))
        page.line(102, f"Wins in a row: {capped(counts['streak'][0])}")
        for seat, name in enumerate(("Left", "Right")):
            words = f"{art.SEAT_SIGNS[seat].decode()} {name} won {capped(counts['seat_wins'][seat])}"
            page.label(x + 53 + 114 * seat, 131, words, art.SEAT_INKS[seat])

    def _draw_bests(self, counts: dict[str, list[int]]) -> None:
        page = self.context.page
        x = page.width // 2 - 108
        page.label(x + 100, 35, "Step beaten", art.QUIET)
        page.label(x + 186, 35, "Round", art.QUIET)
        first = (self._page - 1) * _GAMES_A_PAGE
        for index, game in enumerate(GAMES[first : first + _GAMES_A_PAGE], first):
            y = 54 + 18 * (index - first)
            best = counts["best_step"][index]
            page.text(x, y, game.title.encode(), art.QUIET)
            page.label(x + 100, y, capped(best) if best else "-")
            page.label(x + 186, y, seconds(counts["fastest_ms"][index]))
        for y, label, figure in (
            (114, b"Quickest reaction", seconds(counts["quickest_ms"][0])),
            (132, b"Most wins in a row", capped(counts["streak"][1])),
        ):
            page.text(x, y, label, art.QUIET)
            page.label(x + 186, y, figure)

    def _draw_chart(self, whose: str, times_ms: list[int]) -> None:
        page = self.context.page
        if not any(times_ms):
            page.line(70, "Finish a match to see", art.QUIET)
            page.line(88, "how quick you are", art.QUIET)
            return
        page.line(33, f"{whose} last match: {seconds(times_ms[-1])}", art.ACCENT)
        top_s = (max(times_ms) + 999) // 1000
        x = page.width // 2 - 78
        page.label(x - 20, _CHART_Y - 3, f"{min(top_s, 99)} s", art.QUIET)
        page.label(x - 20, _CHART_Y + _CHART_HEIGHT - 12, "0", art.QUIET)
        page.fill(x - 3, _CHART_Y, _BARS * _BAR_PITCH + 4, _CHART_HEIGHT, art.PLATE.paper)
        pitch = min(2 * _BAR_PITCH, _BARS * _BAR_PITCH // len(times_ms))
        for index, time_ms in enumerate(times_ms):
            height = max(1, time_ms * _CHART_HEIGHT // (1000 * top_s))
            ink = art.ACCENT if index == len(times_ms) - 1 else art.QUIET
            page.fill(x + index * pitch, _CHART_Y + _CHART_HEIGHT - height, pitch - 2, height, ink.colour)
        page.line(134, "Shorter bars are quicker", art.QUIET)
