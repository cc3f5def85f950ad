"""Between rounds: who took what, or who scored, and each player's recap."""

from micropython import const

from spit.draw import inks, pictures
from spit.draw.cards import CARD_HEIGHT, CARD_WIDTH, Slot
from spit.rules.cards import CENTRE, LEFT, NOBODY, RIGHT
from spit.rules.outcome import pile_taken, round_winner
from spit.shell.recap import draw_recap
from spit.shell.result import ResultScreen
from spit.shell.words import seconds

_BAND_Y = const(46)
_SLIDE_FRAMES = const(12)
_COUNT_FRAMES = const(12)
_POINT_FRAMES = const(8)
_POINTS_WIDTH = const(105)


class RoundResultScreen(ResultScreen):
    last_frame = _SLIDE_FRAMES + _COUNT_FRAMES

    def draw(self) -> None:
        context = self.context
        painter = context.painter
        winner = round_winner(context.saved.match.table)
        painter.clear()
        if winner == NOBODY:
            painter.headline(2, "A TIE")
        else:
            painter.headline(2, "ROUND TO " + self.names[winner], inks.SEAT_INKS[winner])
        self.draw_news(27, self._how_it_ended(), inks.ACCENT if self.bests else inks.QUIET)
        self.draw_frame(-1)
        draw_recap(context, 111, self.bests)
        self.draw_prompts("{}: play on   {}: quit")

    def _slapper(self) -> int:
        return self.context.round.phases.slap_race.winner

    def _how_it_ended(self) -> str:
        round = self.context.round
        if self._slapper() != NOBODY:
            return f"{self.names[self._slapper()]} slapped first" + (". New best!" if self.bests else "")
        if self.bests:
            return self.best_times()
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
        return self.context.painter.width // 2 + (2 * seat - 1) * distance

    def _pile(self, seat: int) -> int:
        round = self.context.round
        chooser = round_winner(round.table) if self._slapper() == NOBODY else self._slapper()
        return pile_taken(round.table, seat, chooser)

    def _pile_x(self, seat: int, frame: int) -> int:
        """From its place on the table to its taker's side, slowing down."""
        start = self._across(self._pile(seat) - CENTRE, 23)
        end = self._across(seat, min(self.context.painter.width // 2 - 28, 112))
        to_go = _SLIDE_FRAMES - min(frame, _SLIDE_FRAMES)
        return end + (start - end) * to_go * to_go // (_SLIDE_FRAMES * _SLIDE_FRAMES) - CARD_WIDTH // 2

    def _draw_pick_up(self, was: int) -> None:
        painter = self.context.painter
        match = self.context.saved.match
        table = match.table
        if was < _SLIDE_FRAMES:
            for seat in (LEFT, RIGHT) if was >= 0 else ():
                old, new = self._pile_x(seat, was), self._pile_x(seat, self.frame)
                if new != old:
                    x = old if new > old else new + CARD_WIDTH
                    painter.fill(x, _BAND_Y, abs(new - old), CARD_HEIGHT, inks.TEXT.paper)
            for seat in (LEFT, RIGHT):
                x = self._pile_x(seat, self.frame)
                Slot(self.context.card_art, x, _BAND_Y).show(table.top[self._pile(seat)])
        if self.frame < _SLIDE_FRAMES:
            return
        for seat in (LEFT, RIGHT):
            taken = table.size[self._pile(seat)]
            held = match.held(seat) - taken * (self.last_frame - self.frame) // _COUNT_FRAMES
            painter.figure(self._across(seat, 36), _BAND_Y + 1, 48, held, inks.SEAT_INKS[seat])
            if was < _SLIDE_FRAMES:
                painter.label(self._pile_x(seat, self.frame) + CARD_WIDTH // 2, _BAND_Y + 46, f"+{taken}")
        if was < _SLIDE_FRAMES:
            painter.line(_BAND_Y + 28, "cards to go", inks.QUIET)
            if match.rounds_played < match.length:
                painter.line(_BAND_Y + 45, f"after round {match.rounds_played} of {match.length}", inks.QUIET)

    def _draw_points(self, was: int) -> None:
        """A place for each point that the match needs. The new ones light up in turn."""
        painter = self.context.painter
        match = self.context.saved.match
        winner = round_winner(match.table)
        for seat in (LEFT, RIGHT):
            gained = (seat == winner) + (seat == self._slapper())
            before, now = [
                match.points[seat] - max(0, gained - frame // _POINT_FRAMES) for frame in (was, self.frame)
            ]
            middle = self._across(seat, min(painter.width // 4, 72))
            inward = (1 - 2 * seat) * min(21, _POINTS_WIDTH // match.length)
            x = middle - inward * (match.length - 1) // 2 - 10
            if was < 0:
                before = 0
                for place in range(now, match.length):
                    pictures.draw(painter.canvas, pictures.NO_POINT, x + inward * place, _BAND_Y + 32)
            elif before == now:
                continue
            painter.figure(middle, _BAND_Y + 4, 32, now, inks.SEAT_INKS[seat])
            for place in range(before, now):
                pictures.draw(painter.canvas, pictures.POINT, x + inward * place, _BAND_Y + 32)
        if was < 0:
            painter.line(_BAND_Y + 10, f"First to {match.length}", inks.QUIET)

    def start(self) -> None:
        self.go("deal")

    def show_more(self) -> None:
        self.go("quit")


SCREEN = RoundResultScreen
