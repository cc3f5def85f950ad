"""Even up for the two who are seated: its menu, and the offer that follows a one-sided round."""

from spit.draw import art, inks, pictures
from spit.play.even_up import describe, extra_cards, piles
from spit.rules.cards import LEFT, NOBODY, PILES, RIGHT
from spit.shell.context import Context
from spit.shell.menu import Menu, Row, back_row
from spit.shell.onward import onward
from spit.shell.pictured import PicturedMenu
from spit.shell.words import counted
from spit.state import choices
from spit.state.pairs import accept, as_offered, pair_of, shortens_matches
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
            back_row(),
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


class EvenUpOfferMenu(PicturedMenu):
    heading = "EVEN UP?"
    deaf_ms = 700
    first_row_leads = True

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._people = people_in(context.saved, context.saved.match_settings)

    def make_rows(self) -> list[Row]:
        yes = Row(
            "Yes, a short challenge!" if shortens_matches(self._people) else "Yes, a challenge!",
            action=self._accept,
        )
        return [yes, Row("No, thanks", action=self.go_back)]

    def draw_surround(self) -> None:
        super().draw_surround()
        level = as_offered(self.context.saved, self._people).level()
        quicker = self._people[level < 0]
        words = f"So speedy! Try just {counted(piles(level), 'pile')}?"
        self.draw_picture(pictures.portrait(quicker.picture, self.picture_size()), quicker.called(), words)

    def go_back(self) -> None:
        self.context.saved.even_up_declined = True
        self._play_on()

    def _accept(self) -> None:
        accept(self.context.saved, self._people)
        self._play_on()

    def _play_on(self) -> None:
        saved = self.context.saved
        saved.offers_even_up = False
        self.go(onward(self.context))

    def close(self) -> None:
        self.context.saved.save()
