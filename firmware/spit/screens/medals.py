"""A player's shelf of medals, and those that they have just won."""

from micropython import const

from spit import routes
from spit.draw import art, inks, pictures
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.menu import Menu, Row, back_row
from spit.shell.onward import next_opponent, onward, with_new_medals
from spit.shell.pictured import PicturedMenu
from spit.state.choices import LOOKS
from spit.state.medals import FOR_OPPONENTS, FOR_TWO, FRIEND, MEDALS, in_set, set_of
from spit.state.profiles import Profile, following, on_show

_SIZE = const(24)
_SHELVES = const(3)
_SHELF_HEIGHT = const(28)
_EACH_SHELF = (len(MEDALS) + _SHELVES - 1) // _SHELVES


def _places_of(medals: int) -> list[int]:
    return [MEDALS.index(medal) for medal in in_set(medals)]


class MedalsMenu(Menu):
    section = "medals"

    def __init__(self, context: Context, slot: int = -1, number: int = -1) -> None:
        """It points at that medal, or else at the next to win."""
        super().__init__(context)
        # A small glass has no room for every shelf.
        self._shown = min(_SHELVES, (self.places["lines"] - self.places["shelf"]) // _SHELF_HEIGHT)
        self.shelf_height = _SHELF_HEIGHT * self._shown  # of them all
        self._show(on_show(context.saved, slot))
        if number >= 0:
            self._pointed_at = number

    def make_rows(self) -> list[Row]:
        return [
            Row("Next medal", action=self._point_further, value=f"{len(self._won)} of {len(MEDALS)} won"),
            Row("Player", action=self._next_player, value=self._profile.called()),
            back_row(),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        self._draw_shelves()

    def _first(self) -> int:
        """Returns the first medal in sight."""
        return _EACH_SHELF * max(0, self._pointed_at // _EACH_SHELF + 1 - self._shown)

    def _draw_shelves(self) -> None:
        in_sight = range(self._first(), min(self._first() + self._shown * _EACH_SHELF, len(MEDALS)))
        for faint in (False, True):
            numbers = [number for number in in_sight if faint != (number in self._won)]
            placed = [(pictures.medal(number, _SIZE),) + self._corner(number) for number in numbers]
            pictures.draw(self.painter.canvas, *placed, faint=faint)
        self._draw_the_one_pointed_at()

    def _show(self, profile: Profile) -> None:
        self._profile = profile
        self._won = _places_of(profile.medals)
        out_of_reach = set_of([FRIEND] + FOR_TWO) if self.context.controls.one_player else 0
        to_win = _places_of(~(profile.medals | profile.medals_due | out_of_reach))
        self._next = self._pointed_at = min(to_win or [0])
        self.heading = profile.called() + "'S SHELF"

    def _corner(self, number: int) -> tuple[int, int]:
        shelf, place = divmod(number - self._first(), _EACH_SHELF)
        pitch = self.width // _EACH_SHELF
        x = self.painter.width // 2 + pitch * (2 * place + 1 - _EACH_SHELF) // 2 - _SIZE // 2
        return x, self.places["shelf"] + _SHELF_HEIGHT * shelf

    def _draw_the_one_pointed_at(self) -> None:
        painter, number = self.painter, self._pointed_at
        self.way_here = routes.medals(self._profile.slot, number)
        medal = MEDALS[number]
        for y in range(0, self.shelf_height, _SHELF_HEIGHT):
            painter.fill(self.left, self.places["shelf"] + y + _SIZE + 1, self.width, 3, inks.PLATE.paper)
        x, y = self._corner(number)
        painter.fill(x, y + _SIZE + 1, _SIZE, 3, inks.ACCENT.colour)
        y = self.places["lines"]
        painter.wipe(y, 33)
        prize = medal.name + (" + a look" if medal.look else "")
        painter.line(y, f"{self._state(number)} {prize}", inks.ACCENT)
        painter.line(y + 17, medal.how)

    def _state(self, number: int) -> str:
        if number in self._won:
            return art.TICK
        if number in _places_of(self._profile.medals_due):
            return "Soon:"
        return "Next:" if number == self._next else "To win:"

    def point_at(self, x: int, y: int) -> None:
        def distance(number: int) -> int:
            left, top = self._corner(number)
            return abs(left + _SIZE // 2 - x) + abs(top + _SIZE // 2 - y)

        self._pointed_at = min(range(len(MEDALS)), key=distance)
        self._draw_the_one_pointed_at()

    def _point_further(self) -> None:
        first = self._first()
        self._pointed_at = (self._pointed_at + 1) % len(MEDALS)
        if self._first() == first:
            self._draw_the_one_pointed_at()
        else:
            self.painter.wipe(self.places["shelf"], self.shelf_height)
            self._draw_shelves()

    def _next_player(self) -> None:
        self.painter.wipe(self.places["shelf"], self.shelf_height)
        self._show(following(self.context.saved, self._profile))
        self.refresh_rows()
        if self.places["heading"]:
            self.painter.wipe(self.places["heading"], 24)
        self.draw_surround()


class NewMedalsMenu(PicturedMenu):
    """The hardest of them is large, and the rest are in a line under it."""

    section = "new_medals"
    deaf_ms = 500
    way_back = routes.title()

    def __init__(self, context: Context, slot: int, medals: int) -> None:
        super().__init__(context)
        self._numbers = _places_of(medals) or [0]  # A later release may have more.
        self._medal = MEDALS[self._numbers[-1]]
        self._profile = Profile(context.saved, slot)
        self._profile.unseen_medals = 0
        self._profile.store()
        self.save_soon()
        self.heading = self._profile.called() + ("'S MEDALS" if len(self._numbers) > 1 else "'S MEDAL")
        context.sound(sounds.WENT_OUT)

    def make_rows(self) -> list[Row]:
        saved = self.context.saved
        rows = [Row("Play again", onward(self.context), value=next_opponent(saved))]
        if with_new_medals(saved):
            rows = [Row("Next", onward(self.context))]
        if look := self._medal.look:
            rows.append(Row("Try a new look", routes.wear_look(look), value=LOOKS[look]))
        rows.append(Row("See the shelf", routes.medals(self._profile.slot)))
        return rows + [Row("Stop playing", routes.title())]

    def draw_surround(self) -> None:
        super().draw_surround()
        how = f"You beat {self._medal.name}!" if self._medal in FOR_OPPONENTS else self._medal.how
        self.draw_picture(pictures.medal(self._numbers[-1], self.picture_size()), self._medal.name, how)
        others = self._numbers[-8:-1]
        if others and self.places["others"]:
            x, y = self.painter.width // 2 - 14 * len(others) + 2, self.places["others"]
            placed = [(pictures.medal(number, 24), x + 28 * place, y) for place, number in enumerate(others)]
            pictures.draw(self.painter.canvas, *placed)
