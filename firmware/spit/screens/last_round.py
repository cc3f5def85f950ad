"""Each player's figures for the round that has just ended, and the other ways on from its result."""

from micropython import const

from spit import routes
from spit.draw import art, inks
from spit.routes import BACK
from spit.rules.cards import LEFT, RIGHT
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.onward import next_opponent, onward
from spit.shell.words import capped, seconds
from spit.state.pairs import are_rivals
from spit.state.profiles import people_in

_LABELS = ("Quickest", "Usual play", "Races won", "Longest run", "Misses")
_PITCH = const(17)


class LastRoundMenu(Menu):
    heading = "LAST ROUND"
    section = "last_round"
    first_row_leads = True

    def __init__(self, context: Context, bests: list[tuple[int, str]]) -> None:
        super().__init__(context)
        self._bests = bests
        saved = context.saved
        after_their_rivalry = are_rivals(people_in(saved, saved.match_settings))
        self.way_back = BACK if saved.in_progress or after_their_rivalry else routes.title()

    def make_rows(self) -> list[Row]:
        saved = self.context.saved
        if saved.in_progress:
            return [Row("Back to the match", BACK), Row("Quit", routes.quit())]
        rows = [
            Row("Stop playing", routes.title()),
            Row("Play again", onward(self.context), value=next_opponent(saved)),
        ]
        return (
            rows + [Row("Choose an opponent", routes.opponents())]
            if saved.match_settings["computer"]
            else rows
        )

    def draw_surround(self) -> None:
        painter = self.painter
        y = self.places["figures"]
        super().draw_surround()
        painter.plate(self.left, y - 4, self.width, 5 * _PITCH + 4, inks.PLATE)
        for line, label in enumerate(_LABELS):
            painter.line(y + _PITCH * line, label, inks.PLATE_QUIET)
        for seat in (LEFT, RIGHT):
            name = art.SEAT_SIGNS[seat] + " " + self.context.round.names[seat]
            if self.places["names"]:
                self._draw_at_its_end(seat, self.places["names"], name, inks.SEAT_INKS[seat])
            for line, figure in enumerate(self._figures(seat)):
                if line == 0 and (seat, "quickest_ms") in self._bests:
                    self._draw_at_its_end(seat, y, art.STAR + figure, inks.PLATE_ACCENT)
                else:
                    self._draw_at_its_end(seat, y + _PITCH * line, figure, inks.SEAT_SHADES[seat])

    def _draw_at_its_end(self, seat: int, y: int, text: str, ink: inks.Ink) -> None:
        if seat == LEFT:
            self.painter.text(self.left + 3, y, text, ink)
        else:
            self.painter.text_ending_at(self.left + self.width - 3, y, text, ink)

    def _figures(self, seat: int) -> tuple[str, ...]:
        recap = self.context.round.referee.recaps.of[seat]
        races = recap.races_won + recap.races_lost
        return (
            seconds(recap.quickest_ms),
            seconds(recap.usual_ms()),
            f"{min(recap.races_won, 99)}/{min(races, 99)}" if races else "-",
            capped(recap.longest_run),
            capped(recap.misses),
        )
