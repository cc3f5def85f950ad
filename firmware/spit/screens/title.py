"""The title: who plays, which game, and for how long."""

from micropython import const

from spit.draw import art
from spit.draw.cards import CARD_WIDTH, Slot
from spit.draw.page import SMALL_FACE
from spit.play.keys import ACTION
from spit.rules.cards import NOBODY, card_of
from spit.rules.games import GAMES
from spit.shell.context import Context
from spit.shell.menu import ROW_HEIGHT, Menu
from spit.shell.ready import Readiness
from spit.state import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row

_START_Y = const(58)
_ALONE_Y = const(107)
_OTHERS_Y = const(136)
_FACES_WIDTH = const(138)


class TitleScreen(Menu):
    kind = "ready"  # on the first row, and a menu on the others

    def __init__(self, context: Context, ready_seat: int = NOBODY) -> None:
        super().__init__(context)
        self._match = context.memory.interrupted()
        self._chosen = self._match["settings"] if self._match else context.memory.settings
        self._ready = Readiness(context, settings.computer_seat(self._chosen), _START_Y + 22, self.width)
        if ready_seat != NOBODY:
            self._ready.press(ready_seat)

    def rows(self) -> "list[Row]":
        chosen = self._chosen
        game = GAMES[chosen["game"]]
        alone: Row = ("1 player", "opponents")
        last: list[Row] = [("Learn to play", "lesson"), ("Menu", "menu")]
        if self._match:
            first: list[Row] = [("Carry on", "start", f"{game.title}, round {self._match['rounds'] + 1}")]
            return first + ([] if chosen["computer"] else [alone]) + [("New match", "new match?")] + last
        if self.context.memory.settings["lesson_offered"]:
            last[0] = ("Learn to play", "lesson", "New here?")
        if chosen["computer"]:
            first = [("1 player", "start", f"Step {chosen['step'] + 1}"), ("2 players", "together")]
        else:
            first = [("2 players", "start", "Evened up" if chosen["even_up"] else "Both press"), alone]
        label, _, minutes = next(row for row in game.lengths if row[1] == settings.match_length(chosen))
        return first + ["game", ("Length", "length", f"{label}, {minutes} min")] + last

    def row_place(self, index: int) -> tuple[int, int, int]:
        if index == 1:
            return _ALONE_Y, self.width - _FACES_WIDTH * self._offers_faces(), 26
        return _OTHERS_Y + (index - 2) * ROW_HEIGHT if index else _START_Y, self.width, ROW_HEIGHT

    def _offers_faces(self) -> bool:
        return not self._chosen["computer"]

    def row_at(self, y: int) -> int:
        if y < _OTHERS_Y:
            return (y >= _START_Y) + (y >= _ALONE_Y) - 1
        index = 2 + (y - _OTHERS_Y) // ROW_HEIGHT
        return index if index < len(self.rows()) else -1

    def draw_surround(self) -> None:
        context = self.context
        page = context.page
        if context.memory.notice:
            page.line(4, "SPIT!", art.ACCENT, art.LARGE)
            page.plate(self.left, 31, self.width, 22, art.ALARM, context.memory.notice)
        else:
            page.line(1, "SPIT!", art.ACCENT, art.logo())
            if not context.battery_low:  # its sign needs the corner
                Slot(context.card_art, self.left + 2, 7).show(card_of(6, 0))
                Slot(context.card_art, self.left + self.width - CARD_WIDTH - 2, 7).show(card_of(7, 2))
        self._ready.draw(self.row == 0)
        if self._offers_faces():
            page.pictures(SMALL_FACE, self.left + self.width - _FACES_WIDTH + 4, _ALONE_Y + 1, 5)

    def moved(self) -> None:
        self.kind = "menu" if self.row else "ready"
        self._ready.seats = [False, False]
        self._ready.draw(self.row == 0)

    def go_back(self) -> None:
        self.row = 0
        self.moved()
        self.draw_rows()

    def press(self, seat: int, key: int) -> None:
        if key == ACTION and self.row == 0:
            self._ready.press(seat)
            self._ready.draw()
            self.tick()
        else:
            super().press(seat, key)

    def tick(self) -> None:
        super().tick()
        if self._ready.complete():
            self.go(*(("resume", ()) if self._match else ("new match", (self._chosen,))))

    def picked(self, route: str) -> None:
        chosen = self._chosen
        if route == "length":
            name = "points" if GAMES[chosen["game"]].on_points else "rounds"
            chosen[name] = (chosen[name] + 1) % len(settings.describe(name)[1])
            self.changed()
            self.draw_row(self.row, self.rows()[self.row])
        elif route == "together":
            chosen["computer"] = 0
            self.changed()
            self.go("title", (self.picker,))
        else:
            self.go(route, (self.picker,) if route == "lesson" else ())
