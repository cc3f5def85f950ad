"""A player's wins, bests and reaction charts, a page at a time."""

from micropython import const

from spit import routes
from spit.draw import inks, pictures
from spit.play.opponents import OPPONENTS, STEPS, STEPS_EACH
from spit.rules.games import GAMES
from spit.shell.context import Context
from spit.shell.menu import Menu, Row, back_row
from spit.shell.words import capped, seconds
from spit.state.profiles import ERASED, GUEST, UNTIMED, Profile, entry_of, following, on_show, slots

_LINE_PITCH = const(17)
_BARS = const(20)
_BAR_PITCH = const(8)
_FACES = "faces"  # in place of a line's label


class StatisticsMenu(Menu):
    """Pages of lines come first, and then the charts that aren't empty. A line is a label and figures."""

    section = "statistics"

    def __init__(self, context: Context, slot: int = -1, page: int = 0) -> None:
        super().__init__(context)
        self._x = self.painter.width // 2 - 100
        self._y: int = self.places["lines"]
        self._page_end: int = self.places.get("page_end", self.rows_y)
        self._show(on_show(context.saved, slot))
        self._page = min(page, self._page_count() - 1)

    def make_rows(self) -> list[Row]:
        rows = [
            Row("Next page", action=self._turn, value=f"{self._page + 1} of {self._page_count()}"),
            Row("Player", action=self._next_player, value=self._profile.called()),
        ]
        if entry_of(self._profile.slot, ERASED) in self.context.saved.entries:
            rows.append(Row("Undo the reset", routes.undo_reset(self._profile.slot)))
        return rows + [Row("Reset", routes.reset(self._profile.slot)), back_row()]

    def draw_surround(self) -> None:
        self.way_here = routes.statistics(self._profile.slot, self._page)
        chart = self._page - len(self._pages)
        self.heading = (
            self._profile.called() + "'S " + ("SPEED" if chart >= 0 else self._pages[self._page][0])
        )
        super().draw_surround()
        if chart >= 0:
            self._draw_chart(self._charts[chart] if self._charts else "alone")
            return
        for number, (label, figures) in enumerate(self._pages[self._page][1]):
            self._draw_line(self._y + _LINE_PITCH * number, label, figures)

    def _show(self, profile: Profile) -> None:
        self._profile = profile
        self._counts = profile.statistics
        room = (self._page_end - self._y) // _LINE_PITCH
        self._pages = [
            (heading, lines[first : first + room])
            for heading, lines in (("WINS", self._wins()), ("BESTS", self._bests()))
            for first in range(0, len(lines), room)
        ]
        self._charts = [name for name in ("alone", "together") if self._counts["reactions_" + name]]
        self._page = 0

    def _page_count(self) -> int:
        return len(self._pages) + max(len(self._charts), 1)

    def _turn(self) -> None:
        self._wipe()
        self._page = (self._page + 1) % self._page_count()
        self.refresh_rows()
        self.draw_surround()

    def _next_player(self) -> None:
        self._wipe()
        self._show(following(self.context.saved, self._profile))
        self.refresh_rows()
        self.draw_surround()

    def _wipe(self) -> None:
        top = self.places.get("heading", self.context.geometry.heading_y)
        self.painter.wipe(top, self._page_end - top)

    def _wins(self) -> list[tuple[str, list[str]]]:
        counts = self._counts

        def by_opponent(name: str) -> list[str]:
            return [
                capped(sum(counts[name][first : first + STEPS_EACH])) for first in range(0, STEPS, STEPS_EACH)
            ]

        ladder = [
            (_FACES, []),
            ("", []),
            ("Won", by_opponent("step_wins")),
            ("Lost", by_opponent("step_losses")),
        ]
        return ladder + [("Wins in a row", [capped(counts["streak"][0])])] + self._friends()

    def _friends(self) -> list[tuple[str, list[str]]]:
        own, saved = self._profile.slot, self.context.saved
        lines = []
        for slot in slots(saved) if own < GUEST else []:
            friend = Profile(saved, slot)
            won, lost = self._counts["wins_over"][slot], friend.statistics["wins_over"][own]
            if slot != own and (won or lost):
                lines.append(("Beat " + friend.called(), [capped(won)]))
                lines.append(("Lost to " + friend.called(), [capped(lost)]))
        return lines

    def _bests(self) -> list[tuple[str, list[str]]]:
        counts = self._counts
        games = [
            (game.title, [capped(step) if step else "-", seconds(fastest_ms)])
            for game, step, fastest_ms in zip(GAMES, counts["best_step"], counts["fastest_ms"])
        ]
        others = [
            ("Quickest reaction", [seconds(counts["quickest_ms"][0])]),
            ("Most wins in a row", [capped(counts["streak"][1])]),
        ]
        return [("", ["Step", "Round"])] + games + others

    def _draw_line(self, y: int, label: str, figures: list[str]) -> None:
        """The figures stand in columns that end at the right."""
        painter = self.painter
        end = self._x + 200
        opponents_pitch = 166 // len(OPPONENTS)
        if label == _FACES:
            x = end - 24 - opponents_pitch * (len(OPPONENTS) - 1)
            faces = [
                (pictures.face_of(each, 24), x + opponents_pitch * each, y + 4)
                for each in range(len(OPPONENTS))
            ]
            pictures.draw(painter.canvas, *faces)
            return
        painter.text(self._x, y, label, inks.QUIET)
        pitch = 70 if len(figures) <= 2 else opponents_pitch
        for column, figure in enumerate(reversed(figures)):
            painter.text_ending_at(end - pitch * column, y, figure, inks.TEXT if label else inks.QUIET)

    def _draw_chart(self, name: str) -> None:
        painter = self.painter
        times_ms = self._counts["reactions_" + name][-_BARS:]
        if not times_ms:
            painter.line(self._y + _LINE_PITCH, "Finish a match to see", inks.QUIET)
            painter.line(self._y + 2 * _LINE_PITCH, "how quick you are", inks.QUIET)
            return
        last = "not timed" if times_ms[-1] == UNTIMED else seconds(times_ms[-1])
        painter.line(self._y, f"Last {'1' if name == 'alone' else '2'}-player: {last}", inks.ACCENT)
        top_s = max(1, (max(times_ms) + 999) // 1000)
        x, y, height = self._x + 39, self._y + 19, self.places["chart_height"]
        painter.text_ending_at(x - 6, y, f"{min(top_s, 99)} s", inks.QUIET)
        painter.text_ending_at(x - 6, y + height - 15, "0", inks.QUIET)
        painter.fill(x - 3, y, _BARS * _BAR_PITCH + 4, height, inks.PLATE.paper)
        pitch = min(2 * _BAR_PITCH, _BARS * _BAR_PITCH // len(times_ms))
        for index, time_ms in enumerate(times_ms):
            if time_ms == UNTIMED:
                continue
            bar = max(1, time_ms * height // (1000 * top_s))
            ink = inks.ACCENT if index == len(times_ms) - 1 else inks.QUIET
            painter.fill(x + index * pitch, y + height - bar, pitch - 2, bar, ink.colour)
        if self.places["caption"]:
            painter.line(self.places["caption"], "Shorter bars are quicker", inks.QUIET)
