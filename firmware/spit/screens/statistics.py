"""Wins, personal bests and the reaction charts, a page at a time."""

from micropython import const

from spit.draw import art, inks, pictures
from spit.play.opponents import OPPONENTS, STEPS_EACH
from spit.rules.games import GAMES
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.shell.words import capped, seconds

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
        counts = self.context.saved.statistics
        return [chart for chart in _CHARTS if any(counts["reactions_" + chart[0]])] or [_CHARTS[0]]

    def make_rows(self) -> list[Row]:
        return [
            Row("Next page", action=self._turn, value=f"{self._page + 1} of {self._pages()}"),
            Row("Reset", "reset"),
            Row("Back", BACK),
        ]

    def come_back(self, row: int) -> None:
        """It starts on its first row again, so that one more press can't lead back to the question."""

    def _pages(self) -> int:
        return _CHARTS_FROM + len(self._charts())

    def _turn(self) -> None:
        self._page = (self._page + 1) % self._pages()
        painter = self.context.painter
        painter.fill(0, 0, painter.width - 28, 24, inks.TEXT.paper)  # It stops short of the battery's sign.
        painter.fill(0, 24, painter.width, self.first_row_y - 24, inks.TEXT.paper)
        self.draw_surround()
        self.refresh_rows()

    def draw_surround(self) -> None:
        heading = "REACTION" if self._page >= _CHARTS_FROM else "BEST EVER" if self._page else "WINS"
        self.context.painter.headline(5, heading)
        counts = self.context.saved.statistics
        if self._page == 0:
            self._draw_wins(counts)
        elif self._page < _CHARTS_FROM:
            self._draw_bests(counts)
        else:
            name, whose = self._charts()[self._page - _CHARTS_FROM]
            self._draw_chart(whose, counts["reactions_" + name][-_BARS:])

    def _draw_wins(self, counts: dict[str, list[int]]) -> None:
        painter = self.context.painter
        x = painter.width // 2 - 112
        painter.text(x + 4, 62, "Won", inks.QUIET)
        painter.text(x + 4, 80, "Lost", inks.QUIET)
        for opponent in range(len(OPPONENTS)):
            middle = x + 60 + 185 // len(OPPONENTS) * opponent
            pictures.draw(painter.canvas, pictures.face_of(opponent, pictures.SMALL), middle - 12, 34)
            first = opponent * STEPS_EACH
            for y, name in ((62, "step_wins"), (80, "step_losses")):
                painter.label(middle, y, capped(sum(counts[name][first : first + STEPS_EACH])))
        painter.line(102, f"Wins in a row: {capped(counts['streak'][0])}")
        for seat, name in enumerate(("Left", "Right")):
            words = f"{art.SEAT_SIGNS[seat]} {name} won {capped(counts['seat_wins'][seat])}"
            painter.label(x + 53 + 114 * seat, 131, words, inks.SEAT_INKS[seat])

    def _draw_bests(self, counts: dict[str, list[int]]) -> None:
        painter = self.context.painter
        x = painter.width // 2 - 108
        painter.label(x + 100, 35, "Step beaten", inks.QUIET)
        painter.label(x + 186, 35, "Round", inks.QUIET)
        first = (self._page - 1) * _GAMES_A_PAGE
        for index, game in enumerate(GAMES[first : first + _GAMES_A_PAGE], first):
            y = 54 + 18 * (index - first)
            best = counts["best_step"][index]
            painter.text(x, y, game.title, inks.QUIET)
            painter.label(x + 100, y, capped(best) if best else "-")
            painter.label(x + 186, y, seconds(counts["fastest_ms"][index]))
        for y, label, figure in (
            (114, "Quickest reaction", seconds(counts["quickest_ms"][0])),
            (132, "Most wins in a row", capped(counts["streak"][1])),
        ):
            painter.text(x, y, label, inks.QUIET)
            painter.label(x + 186, y, figure)

    def _draw_chart(self, whose: str, times_ms: list[int]) -> None:
        painter = self.context.painter
        if not any(times_ms):
            painter.line(70, "Finish a match to see", inks.QUIET)
            painter.line(88, "how quick you are", inks.QUIET)
            return
        painter.line(33, f"{whose} last match: {seconds(times_ms[-1])}", inks.ACCENT)
        top_s = (max(times_ms) + 999) // 1000
        x = painter.width // 2 - 78
        painter.label(x - 20, _CHART_Y - 3, f"{min(top_s, 99)} s", inks.QUIET)
        painter.label(x - 20, _CHART_Y + _CHART_HEIGHT - 12, "0", inks.QUIET)
        painter.fill(x - 3, _CHART_Y, _BARS * _BAR_PITCH + 4, _CHART_HEIGHT, inks.PLATE.paper)
        pitch = min(2 * _BAR_PITCH, _BARS * _BAR_PITCH // len(times_ms))
        for index, time_ms in enumerate(times_ms):
            height = max(1, time_ms * _CHART_HEIGHT // (1000 * top_s))
            ink = inks.ACCENT if index == len(times_ms) - 1 else inks.QUIET
            painter.fill(x + index * pitch, _CHART_Y + _CHART_HEIGHT - height, pitch - 2, height, ink.colour)
        painter.line(134, "Shorter bars are quicker", inks.QUIET)


SCREEN = StatisticsMenu
