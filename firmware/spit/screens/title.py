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
from spit.state import choices, matches
from spit.state.pairs import level_between
from spit.state.profiles import people_in

OWNER = ""  # A name here stands under the game's.

_FACES = const(5)
_FACE_PITCH = const(25)
_FACES_WIDTH = const(_FACES * _FACE_PITCH + 4)
_ALONE_HEIGHT = const(26)
_CARRY_ON_WIDTH = const(76)  # with the row's margins


def _seat_to_offer(context: Context) -> int:
    """Returns NOBODY if the first row is for two people, or else the seat of somebody alone."""
    saved = context.saved
    if context.controls.one_player:
        return LEFT
    seat = choices.persons_seat(saved.match_settings if saved.in_progress else saved.settings)
    if seat != NOBODY and not matches.waiting(saved, seat):
        seat = choices.persons_seat(saved.settings)
    return seat if seat == NOBODY else context.lone_seat(seat)


class TitleScreen(Menu):
    kind = "ready"  # It is a "menu" on every row but the first.
    section = "title"
    first_row_leads = True

    def __init__(self, context: Context, ready_seat: int = NOBODY) -> None:
        super().__init__(context)
        self._seat = _seat_to_offer(context)
        self._match = matches.waiting(context.saved, self._seat)
        self._chosen = context.saved.settings
        as_seated = choices.with_a_person_at(self._chosen, self._seat)
        self.people = people_in(context.saved, as_seated)
        places, row_height = self.places, context.geometry.row_height
        plates = side_by_side(context, places["ready"])
        self.ready = Readiness(context, choices.computer_seat(as_seated), plates)
        self._offers_the_ladder = not context.controls.one_player and (
            self._seat == NOBODY or bool(self._match)
        )
        self._shows_faces = places["alone"] is not None and self._offers_the_ladder
        self.pinned = [(self.left, places["start"], self.width, row_height)]
        if places["alone"] is not None:
            width = self.width - _FACES_WIDTH * self._shows_faces
            self.pinned.append((self.rows_x, places["alone"], width, max(row_height, _ALONE_HEIGHT)))
        if ready_seat != NOBODY:
            self.ready.press(ready_seat)

    def make_rows(self) -> list[Row]:
        rows = [self._first_row()]
        if self.context.controls.one_player:
            rows.append(Row("Opponents", routes.opponents()))
        if self._offers_the_ladder:
            rows.append(Row("1 player", routes.opponents()))
        if self._seat != NOBODY and not self.context.controls.one_player:
            rows.append(Row("2 players", action=self._together))
        if self._match:
            rows.append(Row("New match", routes.drop_match(self._seat, routes.title())))
        else:
            rows.append(Row("Game", action=self._next_game, value=choices.chosen_game(self._chosen).title))
            rows.append(Row("Length", action=self._next_length, value=self._length_text()))
        if self._chosen["lesson_offered"]:
            rows.append(Row("Learn to play", action=self._learn, value="New here?"))
        else:
            rows.append(Row("Players", routes.players()))
        return rows + [Row("Menu", routes.main_menu())]

    def _first_row(self) -> Row:
        """It starts a match, once the players are ready."""
        if self._match:
            game, round = choices.chosen_game(self._match["settings"]).title, self._match["rounds"] + 1
            where = f"{game} round {round} restarts"
            fits = width_of(where) <= self.width - _CARRY_ON_WIDTH
            return Row("Carry on", value=where if fits else "Round restarts")
        if self._seat != NOBODY:
            return Row("1 player", value=f"Step {self.people[self._seat].step + 1}")
        if level_between(self.context.saved, self.people):
            return Row("2 players", value="Evened up")
        return Row("2 players", value="Play!" if self.context.touch else "Both press")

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
        if self.ready.complete():
            self.go(routes.carry_on(self._seat) if self._match else routes.new_match(self._seat))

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
        matches.put_aside(self.context.saved)
        self.changed()
        self.go(routes.title(self.picker))

    def _learn(self) -> None:
        self.go(routes.lesson_ranks(self.picker))
