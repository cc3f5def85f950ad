"""The title: who plays, which game, and for how long."""

from micropython import const

from spit import routes
from spit.draw import art, inks, pictures
from spit.draw.lettering import width_of
from spit.play.keys import ACTION
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.games import GAMES
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.ready import Readiness, side_by_side
from spit.shell.words import counted
from spit.state import choices
from spit.state.pairs import level_between
from spit.state.profiles import people_in

OWNER = ""  # A name here stands under the game's.

_FACES = const(5)
_FACE_PITCH = const(25)
_FACES_WIDTH = const(_FACES * _FACE_PITCH + 4)
_ALONE_HEIGHT = const(26)
_CARRY_ON_WIDTH = const(76)  # with the row's margins


class TitleScreen(Menu):
    kind = "ready"  # It is a "menu" on every row but the first.
    section = "title"
    first_row_leads = True

    def __init__(self, context: Context, ready_seat: int = NOBODY) -> None:
        super().__init__(context)
        self._match = context.saved.interrupted()
        if context.controls.one_player:
            # A match that was begun on another board may need the other seat's buttons. It stays in the save.
            context.saved.settings.update(choices.with_a_person_at(context.saved.settings, LEFT))
            if self._match and choices.computer_seat(self._match["settings"]) != RIGHT:
                self._match = None
        self._chosen = self._match["settings"] if self._match else context.saved.settings
        self.people = people_in(context.saved, self._chosen)
        places, row_height = self.places, context.geometry.row_height
        plates = side_by_side(context, places["ready"])
        self.ready = Readiness(context, choices.computer_seat(self._chosen), plates)
        self._shows_faces = places["alone"] is not None and not self._chosen["computer"]
        self.pinned = [(self.left, places["start"], self.width, row_height)]
        if places["alone"] is not None:
            width = self.width - _FACES_WIDTH * self._shows_faces
            self.pinned.append((self.rows_x, places["alone"], width, max(row_height, _ALONE_HEIGHT)))
        if ready_seat != NOBODY:
            self.ready.press(ready_seat)

    def make_rows(self) -> list[Row]:
        """The first row starts a match, once the players are ready."""
        chosen = self._chosen
        alone = Row("1 player", routes.opponents())
        last = [Row("Players", routes.players()), Row("Menu", routes.main_menu())]
        if self.context.saved.settings["lesson_offered"]:
            last[0] = Row("Learn to play", action=self._learn, value="New here?")
        if self._match:
            game, round = choices.chosen_game(chosen).title, self._match["rounds"] + 1
            where = f"{game} round {round} restarts"
            if width_of(where) > self.width - _CARRY_ON_WIDTH:
                where = "Round restarts"
            first = [Row("Carry on", value=where)] + ([] if chosen["computer"] else [alone])
            return first + [Row("New match", routes.drop_match())] + last
        if chosen["computer"]:
            first = [
                Row("1 player", value=f"Step {self.people[choices.persons_seat(chosen)].step + 1}"),
                Row("2 players", action=self._together),
            ]
            if self.context.controls.one_player:
                first[1] = Row("Opponents", routes.opponents())
        else:
            evened = level_between(self.context.saved, self.people)
            how = "Play!" if self.context.touch else "Both press"
            first = [Row("2 players", value="Evened up" if evened else how), alone]
        length = Row("Length", action=self._next_length, value=self._length_text())
        return (
            first
            + [Row("Game", action=self._next_game, value=choices.chosen_game(chosen).title), length]
            + last
        )

    def draw_surround(self) -> None:
        context = self.context
        painter = self.painter
        logo_y = self.places["logo"]
        note = context.notice() or OWNER
        if note:
            if logo_y:
                painter.headline(logo_y + 2, art.LOGO_TEXT)
            ink = inks.ALARM if context.saved.notice else inks.PLATE
            painter.plate(self.left, self.places["start"] - 25, self.width, 22, ink, note)
        elif logo_y:
            context.card_art.load(art.LOGO)  # It borrows the room of the cards' faces.
            painter.line(logo_y, art.LOGO_TEXT, inks.ACCENT, context.card_art.faces)
        else:
            painter.headline(context.geometry.heading_y, art.LOGO_TEXT)
        self.ready.draw(self.row == 0)
        pictures.draw(painter.canvas, *(self._faces() + (self._portraits() if logo_y or not note else [])))

    def _faces(self) -> list[tuple[int, int, int]]:
        if not self._shows_faces:
            return []
        x, y = (
            self.rows_x + self.width - _FACES * _FACE_PITCH,
            self.places["alone"] + self.pinned[1][3] // 2 - 12,
        )
        return [(pictures.face_of(each, 24), x + _FACE_PITCH * each, y) for each in range(_FACES)]

    def _portraits(self) -> list[tuple[int, int, int]]:
        size = self.places["portrait_size"]
        ends = {LEFT: self.left, RIGHT: self.left + self.width - size}
        return [
            (pictures.portrait(profile.picture, size), ends[seat], self.places["portraits"])
            for seat, profile in self.people.items()
        ]

    def moved(self) -> None:
        kind = "menu" if self.row else "ready"
        if kind != self.kind or any(self.ready.seats):
            self.kind = kind
            self.ready.cancel()
            self.ready.draw(self.row == 0)

    def go_back(self) -> None:
        self.choose_row(0)

    def press(self, seat: int, key: int) -> None:
        if key == ACTION and self.row == 0:
            self.ready.press_and_draw(seat)
            self.tick()
        else:
            super().press(seat, key)

    def tick(self) -> None:
        super().tick()
        if self.ready.complete() and self._match:
            self.go(routes.carry_on())
        elif self.ready.complete():
            seat = choices.persons_seat(self._chosen)
            self.go(routes.new_match(seat if seat == NOBODY else self.context.lone_seat(seat)))

    def show_leaving(self) -> None:
        if not self.ready.complete():  # Otherwise a ready plate has answered.
            super().show_leaving()

    def _length_text(self) -> str:
        length = choices.match_length(self._chosen)
        unit = "point" if choices.chosen_game(self._chosen).on_points else "round"
        return f"{counted(length.target, unit) if length.target else 'Full game'}, {length.minutes} min"

    def _next_length(self) -> None:
        key, lengths = choices.length_key(self._chosen), choices.chosen_game(self._chosen).lengths
        self._chosen[key] = self._chosen[key] + 1 if self._chosen[key] + 1 < len(lengths) else 0
        self.changed()

    def _next_game(self) -> None:
        self._chosen["game"] = (self._chosen["game"] + 1) % len(GAMES)
        self.changed()

    def _together(self) -> None:
        self._chosen["computer"] = 0
        self.changed()
        self.go(routes.title(self.picker))

    def _learn(self) -> None:
        self.go(routes.lesson_ranks(self.picker))
