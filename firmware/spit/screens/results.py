"""What a round came to, and who won the match."""

from spit.draw import art
from spit.draw.cards import CARD_WIDTH, Slot
from spit.rules.cards import LEFT, NO_CARD, NOBODY, RIGHT
from spit.rules.outcome import pile_taken, round_winner
from spit.shell.context import Context
from spit.shell.ready import ReadyScreen
from spit.state.statistics import seconds, tally


def _cards(count: int) -> str:
    return "1 card" if count == 1 else f"{count} cards"


class ResultScreen(ReadyScreen):
    deaf_ms = 1000

    def __init__(self, context: Context, fastest: bool) -> None:
        super().__init__(context, context.memory.match_settings)
        self._fastest = fastest

    def _middle(self, seat: int) -> int:
        return self.context.page.width * (1 + 2 * seat) // 4

    def _how_it_ended(self) -> str:
        referee = self.context.round.referee
        table = referee.table
        if table.gone_out() == NOBODY:
            return "Both asked for a tie" if table.tie_called else "Nobody can move"
        time = seconds(referee.out_ms - referee.opened_ms)
        if referee.slapper != NOBODY:
            return f"{self.name(referee.slapper)} slapped first"
        return f"Went out in {time}" + (", a record!" if self._fastest else "")


class PickUpScreen(ResultScreen):
    """Between rounds."""

    def draw(self) -> None:
        page = self.context.page
        table = self.context.round.referee.table
        winner = round_winner(table)
        page.clear()
        headline = "A TIE" if winner == NOBODY else "ROUND TO " + self.name(winner).upper()
        page.headline(8, headline)
        page.line(36, self._how_it_ended(), art.QUIET)
        for seat in (LEFT, RIGHT):
            if table.game.on_points:
                self._draw_points(seat, winner)
            else:
                self._draw_pick_up(seat, winner)
        self.draw_ready_plates()
        page.footer(f"{self.context.controls.action_name}: play on   {self.other_key_name()}: quit")

    def _draw_pick_up(self, seat: int, winner: int) -> None:
        context = self.context
        table = context.round.referee.table
        middle = self._middle(seat)
        taken = pile_taken(
            table, seat, winner if context.round.referee.slapper == NOBODY else context.round.referee.slapper
        )
        Slot(context.card_art, middle - CARD_WIDTH // 2, 60).show(table.top[taken])
        context.page.label(
            middle, 110, "takes " + ("nothing" if table.top[taken] == NO_CARD else _cards(table.size[taken]))
        )
        held = context.memory.match.held(seat)
        ink = art.ACCENT if held < context.memory.match.held(1 - seat) else art.TEXT
        context.page.label(middle, 132, str(held), ink, art.LARGE)
        context.page.label(middle, 158, "to get rid of", art.QUIET)

    def _draw_points(self, seat: int, winner: int) -> None:
        page = self.context.page
        match = self.context.memory.match
        middle = self._middle(seat)
        gained = (seat == winner) + (seat == self.context.round.referee.slapper)
        page.label(middle, 76, self.name(seat))
        page.label(middle, 124, f"of {match.length}", art.QUIET)
        page.label(
            middle,
            98,
            str(match.points[seat]),
            art.ACCENT if gained else art.TEXT,
            art.LARGE,
        )
        if gained:
            page.label(middle, 148, "+1 point" if gained == 1 else "+2 points", art.ACCENT)

    def start(self) -> None:
        self.go("deal")

    def other_key(self, seat: int) -> None:
        self._ready[LEFT] = self._ready[RIGHT] = False
        self.visit("quit?")


class WinnerScreen(ResultScreen):
    def draw(self) -> None:
        context = self.context
        page = context.page
        match = context.memory.match
        page.clear()
        page.line(14, " ".join([art.PILE_SIGNS[3].decode()] * 5), art.ACCENT)
        page.headline(36, self.name(match.winner).upper() + " WINS!")
        if match.table.game.on_points:
            score = f"{match.points[match.winner]} - {match.points[1 - match.winner]} on points"
        else:
            held = match.held(match.winner)
            rounds = "1 round" if match.rounds_played == 1 else f"{match.rounds_played} rounds"
            score = f"{_cards(held) if held else 'No cards'} left after {rounds}"
        page.line(70, score)
        page.line(90, self._how_it_ended(), art.QUIET)
        for seat in (LEFT, RIGHT):
            ink = art.ACCENT if seat == match.winner else art.TEXT
            page.label(self._middle(seat), 124, str(self._wins(seat)), ink, art.LARGE)
            page.label(self._middle(seat), 152, "won so far", art.QUIET)
        self.draw_ready_plates()
        page.footer(f"{context.controls.action_name}: rematch   {self.other_key_name()}: title")

    def _wins(self, seat: int) -> int:
        memory = self.context.memory
        wins, place = tally(memory.statistics, memory.match_settings, seat)
        return wins[place]

    def start(self) -> None:
        self.go("new match", (self.context.memory.match_settings,))

    def other_key(self, seat: int) -> None:
        self.go("title")
