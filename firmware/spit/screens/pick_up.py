"""Between rounds: who took what, or who scored, and each player's recap."""

from micropython import const

from spit.draw import art
from spit.draw.cards import CARD_HEIGHT, CARD_WIDTH, Slot
from spit.draw.page import NO_POINT, POINT
from spit.rules.cards import CENTRE, LEFT, NOBODY, RIGHT
from spit.rules.outcome import pile_taken, round_winner
from spit.shell.recap import draw_recap
from spit.shell.result import ResultScreen
from spit.shell.words import seconds

_BAND_Y = const(46)
_SLIDE_FRAMES = const(12)
_COUNT_FRAMES = const(12)
_POINT_FRAMES = const(8)


class PickUpScreen(ResultScreen):
    last_frame = _SLIDE_FRAMES + _COUNT_FRAMES

    def draw(self) -> None:
        context = self.context
        page = context.page
        winner = round_winner(context.memory.match.table)
        page.clear()
        if winner == NOBODY:
            page.headline(2, "A TIE")
        else:
            page.headline(2, "ROUND TO " + self.names[winner].upper(), art.SEAT_INKS[winner])
        self.draw_news(27, self._how_it_ended(), art.ACCENT if self.bests else art.QUIET)
        self.draw_frame(-1)
        draw_recap(context, 111, self.bests)
        self.draw_prompts("{}: play on   {}: quit")

    def _how_it_ended(self) -> str:
        referee = self.context.round.referee
        if referee.slapper != NOBODY:
            return f"{self.names[referee.slapper]} slapped first" + (". New best!" if self.bests else "")
        if self.bests:
            return self.best_times()
        if referee.table.gone_out() == NOBODY:
            return "You both asked for a tie" if referee.table.tie_called else "Nobody could move"
        return "All played in " + seconds(referee.out_ms - referee.opened_ms)

    def draw_frame(self, was: int) -> None:
        if self.context.memory.match.table.game.on_points:
            self._draw_points(was)
        else:
            self._draw_pick_up(was)

    def _across(self, seat: int, distance: int) -> int:
        """That far from the middle, toward the seat."""
        return self.context.page.width // 2 + (2 * seat - 1) * distance

    def _pile(self, seat: int) -> int:
        referee = self.context.round.referee
        chooser = round_winner(referee.table) if referee.slapper == NOBODY else referee.slapper
        return pile_taken(referee.table, seat, chooser)

    def _pile_x(self, seat: int, frame: int) -> int:
        """From its place on the table to its taker's side, slowing down."""
        start = self._across(self._pile(seat) - CENTRE, 23)
        end = self._across(seat, min(self.context.page.width // 2 - 28, 112))
        to_go = _SLIDE_FRAMES - min(frame, _SLIDE_FRAMES)
        return end + (start - end) * to_go * to_go // (_SLIDE_FRAMES * _SLIDE_FRAMES) - CARD_WIDTH // 2

    def _draw_pick_up(self, was: int) -> None:
        page = self.context.page
        match = self.context.memory.match
        table = match.table
        if was < _SLIDE_FRAMES:
            for seat in (LEFT, RIGHT) if was >= 0 else ():
                old, new = self._pile_x(seat, was), self._pile_x(seat, self.frame)
                if new != old:
                    x = old if new > old else new + CARD_WIDTH
                    page.fill(x, _BAND_Y, abs(new - old), CARD_HEIGHT, art.TEXT.paper)
            for seat in (LEFT, RIGHT):
                x = self._pile_x(seat, self.frame)
                Slot(self.context.card_art, x, _BAND_Y).show(table.top[self._pile(seat)])
        if self.frame < _SLIDE_FRAMES:
            return
        for seat in (LEFT, RIGHT):
            taken = table.size[self._pile(seat)]
            held = match.held(seat) - taken * (self.last_frame - self.frame) // _COUNT_FRAMES
            page.label(self._across(seat, 36), _BAND_Y + 1, str(held), art.SEAT_INKS[seat], art.LARGE, 48)
            if was < _SLIDE_FRAMES:
                page.label(self._pile_x(seat, self.frame) + CARD_WIDTH // 2, _BAND_Y + 46, f"+{taken}")
        if was < _SLIDE_FRAMES:
            page.line(_BAND_Y + 28, "cards to go", art.QUIET)
            if match.rounds_played < match.length:
                page.line(_BAND_Y + 45, f"after round {match.rounds_played} of {match.length}", art.QUIET)

    def _draw_points(self, was: int) -> None:
        """A place for each point that the match needs. The new ones light up in turn."""
        page = self.context.page
        match = self.context.memory.match
        winner = round_winner(match.table)
        for seat in (LEFT, RIGHT):
            gained = (seat == winner) + (seat == self.context.round.referee.slapper)
            before, now = [
                match.points[seat] - max(0, gained - frame // _POINT_FRAMES) for frame in (was, self.frame)
            ]
            middle = self._across(seat, min(page.width // 4, 72))
            inward = -21 if seat else 21
            x = middle - inward * (match.length - 1) // 2 - 10
            if was < 0:
                before = 0
                for place in range(now, match.length):
                    page.pictures(NO_POINT, x + inward * place, _BAND_Y + 32)
            elif before == now:
                continue
            page.label(middle, _BAND_Y + 4, str(now), art.SEAT_INKS[seat], art.LARGE, 32)
            for place in range(before, now):
                page.pictures(POINT, x + inward * place, _BAND_Y + 32)
        if was < 0:
            page.line(_BAND_Y + 10, f"First to {match.length}", art.QUIET)

    def start(self) -> None:
        self.go("deal")

    def leave(self) -> None:
        self.visit("quit?")
