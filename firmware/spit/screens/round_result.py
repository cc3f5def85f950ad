"""Between rounds: who took what, or who scored."""

from micropython import const

from spit.draw import inks, pictures
from spit.draw.cards import Slot
from spit.rules.cards import CENTRE, LEFT, NOBODY, RIGHT
from spit.rules.outcome import pile_taken, round_winner
from spit.shell.context import Context
from spit.shell.result import ResultScreen
from spit.shell.words import seconds

_SLIDE_FRAMES = const(12)
_COUNT_FRAMES = const(12)
_POINT_FRAMES = const(8)
_POINTS_WIDTH = const(95)


class RoundResultScreen(ResultScreen):
    last_frame = _SLIDE_FRAMES + _COUNT_FRAMES
    section = "round_result"
    way_on = "play on"

    def __init__(self, context: Context, bests: list[tuple[int, str]]) -> None:
        super().__init__(context, bests)
        self._card = context.card_art.lone_shape()
        self._y: int = self.places["picture"]

    def draw(self) -> None:
        context = self.context
        painter = self.painter
        winner = round_winner(context.saved.match.table)
        painter.clear()
        if winner == NOBODY:
            painter.headline(self.places["heading"], "A TIE")
        else:
            painter.headline(self.places["heading"], "ROUND TO " + self.names[winner], inks.SEAT_INKS[winner])
        news = self._news()
        self.draw_news(self.places["news"], news or self._how_it_ended(), inks.ACCENT if news else inks.QUIET)
        self._digits = painter.headline_font("0123456789")
        self.draw_frame(-1)
        self.draw_prompts()

    def _slapper(self) -> int:
        return self.context.round.favoured()

    def _news(self) -> str:
        """There is one line, and whatever explains the picture comes first."""
        round, favoured = self.context.round, self._slapper()
        if favoured != round.phases.slap_race.winner:
            return self.names[1 - favoured] + ": too many misses"
        if favoured != NOBODY:
            return f"{self.names[favoured]} slapped {self._what_was_slapped(favoured)}"
        return self.best_time() or self.next_deal()

    def _what_was_slapped(self, slapper: int) -> str:
        table = self.context.round.table
        if table.game.on_points:
            return "first"
        taken, other = [table.size[self._pile(seat)] for seat in (slapper, 1 - slapper)]
        return f"first: {taken} each" if taken == other else f"{taken}, not {other}"

    def _how_it_ended(self) -> str:
        round = self.context.round
        if round.table.gone_out() == NOBODY:
            return "You both asked for a tie" if round.table.tie_called else "Nobody could move"
        return "All played in " + seconds(round.phases.out_ms - round.phases.countdown.opened_ms)

    def draw_frame(self, was: int) -> None:
        if self.context.saved.match.table.game.on_points:
            self._draw_points(was)
        else:
            self._draw_pick_up(was)

    def _across(self, seat: int, distance: int) -> int:
        """That far from the middle, toward the seat."""
        return self.painter.width // 2 + (2 * seat - 1) * distance

    def _pile(self, seat: int) -> int:
        round = self.context.round
        chooser = round_winner(round.table) if self._slapper() == NOBODY else self._slapper()
        return pile_taken(round.table, seat, chooser, round.slapped())

    def _pile_x(self, seat: int, frame: int) -> int:
        """From its place on the table to its taker's side, slowing down."""
        start = self._across(self._pile(seat) - CENTRE, 23)
        end = self._across(seat, min(self.context.geometry.width // 2 - 20, 112))
        to_go = _SLIDE_FRAMES - min(frame, _SLIDE_FRAMES)
        return (
            end
            + (start - end) * to_go * to_go // (_SLIDE_FRAMES * _SLIDE_FRAMES)
            - self._card.body.width // 2
        )

    def _draw_pick_up(self, was: int) -> None:
        painter = self.painter
        match = self.context.saved.match
        table = match.table
        caption_y = self.places["caption"]
        if was < _SLIDE_FRAMES:
            for seat in (LEFT, RIGHT) if was >= 0 else ():
                old, new = self._pile_x(seat, was), self._pile_x(seat, self.frame)
                if new != old:
                    x = old if new > old else new + self._card.body.width
                    painter.fill(x, self._y, abs(new - old), self._card.body.height, inks.TEXT.paper)
            for seat in (LEFT, RIGHT):
                x = self._pile_x(seat, self.frame)
                Slot(self._card, x, self._y, painter.canvas.display.window).show(table.top[self._pile(seat)])
        if self.frame < _SLIDE_FRAMES:
            return
        for seat in (LEFT, RIGHT):
            taken = table.size[self._pile(seat)]
            held = match.held(seat) - taken * (self.last_frame - self.frame) // _COUNT_FRAMES
            painter.figure(self._across(seat, 28), self._y + 1, 40, held, inks.SEAT_INKS[seat], self._digits)
            if was < _SLIDE_FRAMES and caption_y:
                painter.label(
                    self._pile_x(seat, self.frame) + self._card.body.width // 2, caption_y, f"+{taken}"
                )
        if was < _SLIDE_FRAMES:
            painter.line(self._y + 28, "cards to go", inks.QUIET)
            if match.rounds_played < match.length and caption_y:
                painter.line(caption_y, f"round {match.rounds_played} of {match.length}", inks.QUIET)

    def _draw_points(self, was: int) -> None:
        """There is a star for each point that the match needs. The new ones light up in turn."""
        painter = self.painter
        match = self.context.saved.match
        winner = round_winner(match.table)
        for seat in (LEFT, RIGHT):
            gained = (seat == winner) + (seat == self._slapper())
            before, now = [
                match.points[seat] - max(0, gained - frame // _POINT_FRAMES) for frame in (was, self.frame)
            ]
            if was < 0:
                before = 0
                self._draw_stars(seat, pictures.NO_POINT, range(now, match.length))
            elif before == now:
                continue
            painter.figure(self._points_x(seat), self._y, 28, now, inks.SEAT_INKS[seat], self._digits)
            self._draw_stars(seat, pictures.POINT, range(before, now))
        if was < 0:
            painter.line(self.places["target"], f"First to {match.length}", inks.QUIET)
            if self.places["face"] and winner != NOBODY:
                pictures.draw(
                    painter.canvas,
                    (self.picture_of(winner, 64), painter.width // 2 - 32, self.places["face"]),
                )

    def _points_x(self, seat: int) -> int:
        return self._across(seat, min(self.context.geometry.width // 4 + 3, 72))

    def _draw_stars(self, seat: int, picture: int, places: range) -> None:
        length = self.context.saved.match.length
        inward = (1 - 2 * seat) * min(21, _POINTS_WIDTH // length)
        x = self._points_x(seat) - (inward * (length - 1) + pictures.POINT_SIZE) // 2
        stars = [(picture, x + inward * place, self.places["stars"]) for place in places]
        pictures.draw(self.painter.canvas, *stars)
