"""How two players stand against each other, and the other ways on from their match."""

from micropython import const

from spit import routes
from spit.draw import art, inks, pictures
from spit.draw.lettering import width_of
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.onward import onward
from spit.shell.words import capped
from spit.state.pairs import RESULTS_KEPT, RUN_FOR_THE_CROWN, Rivalry
from spit.state.profiles import people_in

_PITCH = const(20)  # of the results
_CROWN_SIZE = const(24)


class RivalryMenu(Menu):
    heading = "RIVALS"
    section = "rivalry"
    first_row_leads = True
    way_back = routes.title()

    def __init__(self, context: Context, bests: list[tuple[int, str]]) -> None:
        super().__init__(context)
        self._bests = bests
        self._people = people_in(context.saved, context.saved.match_settings)
        self.rivalry = Rivalry(context.saved, self._people)
        self._size: int = self.places["face_size"]

    def make_rows(self) -> list[Row]:
        return [
            Row("Stop playing", routes.title()),
            Row("Play again", onward(self.context)),
            Row("Last round", routes.last_round(self._bests)),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        for seat in (LEFT, RIGHT):
            self._draw_player(seat)
        self._draw_wins()
        self._draw_results()
        lines = [(self._run(), inks.TEXT), (self._crown(), inks.ACCENT)]
        # Where there is room for only one line, it is the first that has words.
        places = [y for y in (self.places["lines"], self.places["caption"]) if y]
        for y, (words, ink) in zip(places, [line for line in lines if line[0]]):
            self.painter.line(y, words, ink)

    def _x(self, seat: int, distance: int, width: int) -> int:
        """Returns where something of that width starts, that far from the seat's end."""
        middle = self.painter.width // 2
        return middle - 100 + distance if seat == LEFT else middle + 100 - distance - width

    def _draw_player(self, seat: int) -> None:
        """The crown is over its holder's head, or beside it on a small glass."""
        profile, size, y = self._people[seat], self._size, self.places["face"]
        placed = [(pictures.portrait(profile.picture, size), self._x(seat, 0, size), y)]
        if self.rivalry.crown == seat and y >= _CROWN_SIZE:
            x = self._x(seat, (size - _CROWN_SIZE) // 2, _CROWN_SIZE)
            placed.append((pictures.CROWN, x, y - _CROWN_SIZE))
        elif self.rivalry.crown == seat:
            placed.append((pictures.CROWN, self._x(seat, size + 2, _CROWN_SIZE), y))
        pictures.draw(self.painter.canvas, *placed)
        name = art.SEAT_SIGNS[seat] + " " + profile.called()
        self.painter.text(self._x(seat, 0, width_of(name)), y + size + 1, name, inks.SEAT_INKS[seat])

    def _draw_wins(self) -> None:
        painter, people = self.painter, self._people
        wins = [people[seat].statistics["wins_over"][people[1 - seat].slot] for seat in (LEFT, RIGHT)]
        font = painter.headline_font("0123456789") if max(wins) < 100 else art.SMALL
        middle, y = painter.width // 2, self.places["face"] + self._size // 2 - 12
        for seat in (LEFT, RIGHT):
            painter.label(middle + (2 * seat - 1) * 19, y, capped(wins[seat]), inks.SEAT_INKS[seat], font)
        painter.label(middle, y + 26, "wins", inks.QUIET)

    def _draw_results(self) -> None:
        """Each has its winner's sign and colour. The latest is on the right."""
        painter, results, y = self.painter, self.rivalry.results, self.places["results"]
        for place in range(RESULTS_KEPT):
            x = painter.width // 2 + _PITCH * (place - RESULTS_KEPT // 2) + 1
            if place < len(results):
                seat = results[place]
                painter.plate(x, y, _PITCH - 2, 18, inks.SEAT_PLATES[seat], art.SEAT_SIGNS[seat])
            else:
                painter.plate(x, y, _PITCH - 2, 18, inks.PLATE)

    def _run(self) -> str:
        rivalry = self.rivalry
        if rivalry.run < 2 or not rivalry.results:
            return ""
        return f"{self._people[rivalry.results[-1]].called()}: {capped(rivalry.run)} wins in a row"

    def _crown(self) -> str:
        rivalry = self.rivalry
        if rivalry.run == RUN_FOR_THE_CROWN - 1 and rivalry.crown not in rivalry.results[-1:]:
            return "One more for the crown!"
        if rivalry.crown == NOBODY:
            return f"{RUN_FOR_THE_CROWN} in a row wins the crown"
        return self._people[rivalry.crown].called() + " has the crown"
