"""Even up for the two who are seated: its switch, and its level by hand, with the deal that they come to."""

from spit.draw import art, inks
from spit.play.even_up import describe, extra_cards, piles
from spit.rules.cards import LEFT, NOBODY, PILES, RIGHT
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.screen import BACK
from spit.state import choices
from spit.state.pairs import pair_of
from spit.state.profiles import people_in


class EvenUpMenu(Menu):
    heading = "EVEN UP"
    section = "even_up"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        people = people_in(context.saved, choices.with_a_person_at(context.saved.settings, NOBODY))
        self._names = people[LEFT].called(), people[RIGHT].called()
        self._pair = pair_of(context.saved, people)
        self._game = choices.chosen_game(context.saved.settings)

    def make_rows(self) -> list[Row]:
        return [
            Row("Even up", action=self._switch, value="On" if self._pair.even_up else "Off"),
            Row(
                "Follow the results",
                action=self._switch_following,
                value="Yes" if self._pair.follows else "No",
            ),
            Row("Harder for " + self._names[LEFT], action=lambda: self._shift_level(1)),
            Row("Harder for " + self._names[RIGHT], action=lambda: self._shift_level(-1)),
            Row("Back", BACK),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        painter = self.painter
        painter.line(self.places["reason"], "The quicker player gets", inks.QUIET)
        painter.line(self.places["reason"] + 16, "fewer piles, or more cards", inks.QUIET)
        self._draw_level()

    def _draw_level(self) -> None:
        level = self._pair.level()
        words = self._names[level < 0] + ": " + describe(level, self._game) if level else "5 piles each"
        self.painter.wipe(self.places["level"], 16)
        self.painter.line(self.places["level"], words)
        if self.places["piles"]:
            for seat, own_level in ((LEFT, max(level, 0)), (RIGHT, max(-level, 0))):
                self._draw_piles(seat, own_level, self.places["piles"])

    def _draw_piles(self, seat: int, level: int, y: int) -> None:
        painter = self.painter
        for pile in range(PILES):
            x = painter.width // 2 + (2 * seat - 1) * (91 - 19 * pile) - 9
            sign = "+" if pile < extra_cards(level, self._game) else art.SEAT_SIGNS[seat]
            if pile < piles(level):
                painter.plate(x, y, 18, 24, inks.SEAT_PLATES[seat], sign)
            else:
                painter.plate(x, y, 18, 24, inks.PLATE)

    def changed(self) -> None:
        self._pair.store()
        super().changed()
        self._draw_level()

    def _switch(self) -> None:
        self._pair.even_up ^= 1
        self.context.saved.even_up_declined = True  # Whoever has found the switch needs no offer.
        self.changed()

    def _switch_following(self) -> None:
        self._pair.follows ^= 1
        self.changed()

    def _shift_level(self, by: int) -> None:
        self._pair.tenths = 10 * max(-choices.MOST_LEVELS, min(self._pair.level() + by, choices.MOST_LEVELS))
        self._pair.even_up = 1
        self.changed()


SCREEN = EvenUpMenu
