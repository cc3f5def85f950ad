"""The title: who plays, which game, and for how long."""

from micropython import const

from spit.draw import art, inks, pictures
from spit.draw.cards import CARD_WIDTH, Slot
from spit.play.keys import ACTION
from spit.rules.cards import NOBODY, card_of
from spit.shell.context import Context
from spit.shell.menu import ROW_HEIGHT, Menu, Row
from spit.shell.ready import Readiness
from spit.shell.words import counted
from spit.state import settings

OWNER = ""  # A name here stands under the game's.

_START_Y = const(58)
_ALONE_Y = const(107)
_OTHERS_Y = const(136)
_FACES = const(5)
_FACE_PITCH = const(26)
_FACES_WIDTH = const(_FACES * _FACE_PITCH + 8)


class TitleScreen(Menu):
    kind = "ready"  # It is a "menu" on every row but the first.

    def __init__(self, context: Context, ready_seat: int = NOBODY) -> None:
        super().__init__(context)
        self._match = context.saved.interrupted()
        self._chosen = self._match["settings"] if self._match else context.saved.settings
        self._ready = Readiness(context, settings.computer_seat(self._chosen), _START_Y + 22, self.width)
        if ready_seat != NOBODY:
            self._ready.press(ready_seat)

    def make_rows(self) -> list[Row]:
        """The first row starts a match, once the players are ready."""
        chosen = self._chosen
        alone = Row("1 player", "opponents")
        last = [Row("Learn to play", action=self._learn), Row("Menu", "main_menu")]
        if self._match:
            where = f"{settings.chosen_game(chosen).title}, round {self._match['rounds'] + 1}"
            first = [Row("Carry on", value=where)] + ([] if chosen["computer"] else [alone])
            return first + [Row("New match", "drop_match")] + last
        if chosen["lesson_offered"]:
            last[0].value = "New here?"
        if chosen["computer"]:
            first = [
                Row("1 player", value=f"Step {chosen['step'] + 1}"),
                Row("2 players", action=self._together),
            ]
        else:
            first = [Row("2 players", value="Evened up" if chosen["even_up"] else "Both press"), alone]
        length = Row("Length", action=self._next_length, value=self._length_text())
        return first + [self.setting_row(settings.GAME), length] + last

    def row_place(self, index: int) -> tuple[int, int, int]:
        if index == 1:
            return _ALONE_Y, self.width - _FACES_WIDTH * self._shows_faces(), 26
        return _OTHERS_Y + (index - 2) * ROW_HEIGHT if index else _START_Y, self.width, ROW_HEIGHT

    def row_at(self, y: int) -> int:
        if _START_Y <= y < _OTHERS_Y:  # The ready plates count as the first row.
            return int(y >= _ALONE_Y)
        return super().row_at(y)

    def draw_surround(self) -> None:
        context = self.context
        painter = context.painter
        if context.saved.notice or OWNER:
            painter.line(4, "SPIT!", inks.ACCENT, art.LARGE)
            ink = inks.ALARM if context.saved.notice else inks.PLATE
            painter.plate(self.left, 31, self.width, 22, ink, context.saved.notice or OWNER)
        else:
            painter.line(1, "SPIT!", inks.ACCENT, art.logo())
            if not context.battery_low:  # Its sign needs the corner.
                Slot(context.card_art, self.left + 2, 7).show(card_of(6, 0))
                Slot(context.card_art, self.left + self.width - CARD_WIDTH - 2, 7).show(card_of(7, 2))
        self._ready.draw(self.row == 0)
        for opponent in range(_FACES * self._shows_faces()):
            x = self.left + self.width - _FACES_WIDTH + 4 + _FACE_PITCH * opponent
            pictures.draw(painter.canvas, pictures.face_of(opponent, pictures.SMALL), x, _ALONE_Y + 1)

    def moved(self) -> None:
        kind = "menu" if self.row else "ready"
        if kind != self.kind or any(self._ready.seats):
            self.kind = kind
            self._ready.cancel()
            self._ready.draw(self.row == 0)

    def go_back(self) -> None:
        self.choose_row(0)

    def press(self, seat: int, key: int) -> None:
        if key == ACTION and self.row == 0:
            self._ready.press_and_draw(seat)
            self.tick()
        else:
            super().press(seat, key)

    def tick(self) -> None:
        super().tick()
        if self._ready.complete() and self._match:
            self.go("carry_on")
        elif self._ready.complete():
            self.go("new_match", self._chosen)

    def show_leaving(self) -> None:
        if not self._ready.complete():  # Otherwise a ready plate has answered.
            super().show_leaving()

    def _shows_faces(self) -> bool:
        return not self._chosen["computer"]

    def _length_text(self) -> str:
        length = settings.match_length(self._chosen)
        unit = "point" if settings.chosen_game(self._chosen).on_points else "round"
        return f"{counted(length.target, unit) if length.target else 'Full game'}, {length.minutes} min"

    def _next_length(self) -> None:
        settings.length_setting(self._chosen).choose_next(self._chosen)
        self.changed()

    def _together(self) -> None:
        self._chosen["computer"] = 0
        self.changed()
        self.go("title", self.picker)

    def _learn(self) -> None:
        self.go("set_lesson", self.picker)


SCREEN = TitleScreen
