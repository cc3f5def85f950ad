"""The lines above and below the centre: the score, who leads, the spit cards, help, and a lost race."""

from micropython import const

from spit.draw import art, inks
from spit.draw.kernels import measure
from spit.play.phases import LIVE
from spit.play.report import BY_THE_COIN
from spit.play.seats import NO_HELP, USUAL_HELP
from spit.rules.cards import DECK, DRAW, LEFT, NOBODY, RESERVE, RIGHT
from spit.rules.match import Match
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.layout import Layout
from spit.table.recent import RecentEvents

_LOWER_LINES = const(2)  # They come first.

# What a line can show.
_BLANK = const(0)
_SCORE = const(1)
_TRACK = const(2)
_SPIT_CARDS = const(3)
_HELP = const(4)
_LOST_RACE = const(5)

_HELP_INKS = inks.SEAT_INKS + (inks.ACCENT,)
_MARGIN_WIDTH = measure(art.SMALL, "by  ms")


def _score_text(match: Match) -> str:
    if match.table.game.on_points:
        return f"{match.points[LEFT]} - {match.points[RIGHT]}, first to {match.length}"
    limit = f" of {match.length}" if match.rounds_played < match.length else ""
    return f"Round {match.rounds_played + 1}{limit}"


class Lines(Cells):
    def __init__(self, context: Context, layout: Layout, recent: RecentEvents, beginner: bool) -> None:
        match = context.saved.match
        self._at_rest = (
            (_BLANK, _SPIT_CARDS, _SCORE, _TRACK) if match.table.centres == 2 else (_SCORE, _SPIT_CARDS)
        )
        super().__init__(context, layout, recent, len(self._at_rest))
        self._score = _score_text(match)
        self._left_holds = 0 if match.table.game.on_points else match.held(LEFT)
        self._beginner = beginner
        self._dealt = sum(self.table.game.depths)
        self._shows = self._topic = self._seat = 0  # The seat is NOBODY for help that is for both.

    def observe(self, index: int) -> int:
        if index < _LOWER_LINES and not self.round.count_in:
            if self._observe_a_lost_race():
                return fingerprint(_LOST_RACE, self._seat, 0, self.recent.late_ms[self._seat] - BY_THE_COIN)
            if self._observe_help():
                return fingerprint(_HELP, self._seat, self._topic)
        self._shows = self._at_rest[index]
        sizes = self.table.size
        if self._shows == _TRACK:
            return fingerprint(_TRACK, self.table.layout_size[LEFT], self.table.layout_size[RIGHT])
        if self._shows == _SPIT_CARDS:
            return fingerprint(_SPIT_CARDS, sizes[RESERVE + LEFT], sizes[RESERVE + RIGHT], sizes[DRAW])
        return self._shows

    def _observe_a_lost_race(self) -> bool:
        until_ms = self.recent.lost_race_until_ms
        self._shows = _LOST_RACE
        self._seat = RIGHT if until_ms[RIGHT] > until_ms[LEFT] else LEFT
        return self.before(until_ms[self._seat])

    def _observe_help(self) -> bool:
        self._shows = _HELP
        self._topic = self.round.seats[LEFT].help()
        right = self.round.seats[RIGHT].help()
        self._seat = NOBODY if self._topic == right else LEFT
        if right != NO_HELP and (self._topic == NO_HELP or self.recent.pressed_last == RIGHT):
            self._topic = right
            self._seat = RIGHT
        if self._topic == NO_HELP and (self._beginner or self.phases.hinting) and self.phases.phase <= LIVE:
            self._topic = USUAL_HELP
        return self._topic != NO_HELP

    def compose(self, index: int) -> None:
        ink = inks.SEAT_PLATES[self._seat] if self._shows == _LOST_RACE else inks.TEXT
        self.canvas.begin(self.layout.lines.box(index), ink.paper)
        if self._shows == _LOST_RACE:
            self._draw_lost_race(index, self.recent.late_ms[self._seat], ink)
        elif self._shows == _SCORE:
            self.canvas.middle(self._score, 0, inks.QUIET)
        elif self._shows == _HELP:
            ink = inks.QUIET if self._topic == USUAL_HELP else _HELP_INKS[self._seat]
            self.canvas.middle(self.layout.help_lines[self._seat][self._topic][index], 0, ink)
        elif self._shows == _TRACK:
            self._draw_track()
        elif self._shows == _SPIT_CARDS:
            self._draw_spit_cards()

    def _draw_lost_race(self, index: int, late_ms: int, ink: inks.Ink) -> None:
        if late_ms == BY_THE_COIN:
            self.canvas.middle("A coin decided" if index else "Dead heat!", 0, ink)
        elif not (index and late_ms):
            self.canvas.middle("by under 1 ms" if index else "Too slow", 0, ink)
        else:
            self._draw_margin(late_ms, ink)

    def _draw_margin(self, late_ms: int, ink: inks.Ink) -> None:
        canvas = self.canvas
        canvas.at((canvas.box.width - _MARGIN_WIDTH - canvas.number_width(late_ms, art.SMALL)) // 2, 0)
        canvas.text("by ", ink)
        canvas.text(canvas.number(late_ms), ink)
        canvas.text(" ms", ink)

    def _draw_track(self) -> None:
        """Each seat's sign runs from its own end to a chequered line in the middle."""
        self._draw_runner(LEFT)
        self._draw_runner(RIGHT)
        self.canvas.middle(art.FINISH, 0, inks.TEXT)

    def _draw_runner(self, seat: int) -> None:
        length = self.canvas.box.width // 2 - 6
        self._draw_bar(seat, length, inks.PLATE.paper)
        length = (length - 12) * max(self._dealt - self.table.layout_size[seat], 0) // self._dealt
        self._draw_bar(seat, max(length - 1, 0), inks.SEAT_INKS[seat].colour)
        self.canvas.at(length if seat == LEFT else self.canvas.box.width - 12 - length, 0)
        self.canvas.text(art.SEAT_SIGNS[seat], inks.SEAT_INKS[seat])

    def _draw_bar(self, seat: int, length: int, colour: int) -> None:
        self.canvas.at(0 if seat == LEFT else self.canvas.box.width - length, 3)
        self.canvas.rect(length, 6, colour)

    def _draw_spit_cards(self) -> None:
        width = self.canvas.box.width
        if self.table.game.draw_pile:
            self._draw_count(width // 2 - 16, self.table.size[DRAW])
            return
        self._draw_count(0, self.table.size[RESERVE + LEFT])
        self._draw_count(width - 32, self.table.size[RESERVE + RIGHT])
        if self._left_holds:
            self._draw_shares(width - 74, (width - 74) * self._left_holds // DECK)

    def _draw_count(self, x: int, count: int) -> None:
        self.canvas.at(x, 0)
        self.canvas.text(art.CARDS, inks.QUIET)
        self.canvas.text(self.canvas.number(count), inks.QUIET)

    def _draw_shares(self, length: int, split: int) -> None:
        """The deck is a bar, split as the players hold it."""
        self.canvas.at(36, 4)
        self.canvas.rect(split, 4, inks.SEAT_INKS[LEFT].colour)
        self.canvas.at(38 + split, 4)
        self.canvas.rect(length - split, 4, inks.SEAT_INKS[RIGHT].colour)
