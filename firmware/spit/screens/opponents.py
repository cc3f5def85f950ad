"""The ladder: choosing a step, and starting a match against it. Only a match changes the earned step."""

from micropython import const

from spit import routes
from spit.draw import art, inks, pictures
from spit.draw.painter import Painter
from spit.play.opponents import OPPONENTS, STEPS, STEPS_EACH, opponent_at
from spit.rules.cards import LEFT, NOBODY
from spit.shell.context import Context
from spit.shell.menu import Row, back_row
from spit.shell.pictured import PicturedMenu
from spit.shell.words import capped, counted
from spit.state import choices
from spit.state.matches import next_settings, waiting
from spit.state.profiles import seated

_GAP = const(4)  # between opponents
_RISE = const(24)  # from the lowest step to the highest


class Staircase:
    def __init__(self, painter: Painter, floor_y: int) -> None:
        gaps = _GAP * (len(OPPONENTS) - 1)
        self._pitch = min(10, (painter.line_width - gaps) // STEPS)
        self.left = (painter.width - STEPS * self._pitch - gaps + 2) // 2
        self._painter = painter
        self._floor_y = floor_y

    def middle_of(self, opponent: int) -> int:
        return self._corner(opponent * STEPS_EACH)[0] + STEPS_EACH * self._pitch // 2 - 1

    def step_at(self, x: int) -> int:
        """Returns the nearest."""
        return min(range(STEPS), key=lambda step: abs(self._corner(step)[0] + self._pitch // 2 - 1 - x))

    def draw(self, reached: int, steps: range = range(STEPS)) -> None:
        """It draws only those steps. The one reached is white."""
        for step in steps:
            if step > reached:
                colour = inks.QUIET.shades[1]
            else:
                colour = inks.TEXT.colour if step == reached else inks.ACCENT.colour
            x, y = self._corner(step)
            self._painter.fill(x, y, self._pitch - 2, self._floor_y - y, colour)

    def move(self, was: int, reached: int) -> None:
        self.draw(reached, range(min(was, reached), max(was, reached) + 1))

    def draw_star(self, step: int) -> None:
        """It needs 18 pixels above the step."""
        x, y = self._corner(step)
        self._painter.label(x + self._pitch // 2 - 1, y - 17, art.STAR, inks.ACCENT)

    def _corner(self, step: int) -> tuple[int, int]:
        x = self.left + step * self._pitch + step // STEPS_EACH * _GAP
        return x, self._floor_y - 4 - step * _RISE // (STEPS - 1)


class OpponentsMenu(PicturedMenu):
    section = "opponents"
    way_back = routes.title()
    first_row_leads = True

    def __init__(self, context: Context, step: int | None = None) -> None:
        """It opens on that step, or else on the one that the player has earned."""
        super().__init__(context)
        self.profile = seated(context.saved, context.saved.settings, NOBODY)
        self.step = self.profile.step if step is None else step
        self.stairs = Staircase(self.painter, self.places["floor"]) if self.places["floor"] else None

    def make_rows(self) -> list[Row]:
        step, profile = self.step, self.profile
        won, lost = profile.statistics["step_wins"][step], profile.statistics["step_losses"][step]
        chosen = next_settings(self.context.saved, LEFT, step)
        game, target = choices.chosen_game(chosen), choices.match_length(chosen).target
        length = counted(target, "point" if game.on_points else "round") if target else "full game"
        record = f": won {capped(won)} of {capped(won + lost)}" if won or lost else f" of {STEPS}"
        rows = [
            Row("Play!", action=self._play, value=f"{game.title}, {length}"),
            Row("Player", routes.pick_player(NOBODY), value=profile.called()),
            Row("Opponent", action=self.next_opponent, value=opponent_at(step).name),
            Row("Step", action=self._next_step, value=f"{step + 1}{record}"),
        ]
        if match := waiting(self.context.saved, LEFT):
            against = "with " + opponent_at(match["settings"]["step"]).name
            rows.insert(0, Row("Carry on", action=self._carry_on, value=against))
        if step < STEPS_EACH:
            rows.append(
                Row("Short match", action=self._switch_length, value="Yes" if profile.short_matches else "No")
            )
        return rows + [back_row(routes.title())]

    def draw_surround(self) -> None:
        self._draw_opponent()
        if self.stairs:
            self._draw_ladder(self.stairs)

    def _draw_ladder(self, stairs: Staircase) -> None:
        stairs.draw(self.step)
        best = self.profile.statistics["best_step"][self.context.saved.settings["game"]]
        if best:
            stairs.draw_star(min(best, STEPS) - 1)
        y = self.places["floor"] + 2
        faces = [
            (pictures.face_of(each, 24), stairs.middle_of(each) - 12, y) for each in range(len(OPPONENTS))
        ]
        pictures.draw(self.painter.canvas, *faces)

    def _draw_opponent(self) -> None:
        opponent = opponent_at(self.step)
        face = pictures.face_of(self.step // STEPS_EACH, self.picture_size())
        self.draw_picture(
            face, opponent.name, opponent.description, pictures.portrait(self.profile.picture, 24)
        )

    def _play(self) -> None:
        seat = self.context.lone_seat(self.picker)
        route = routes.new_match(seat, self.step)
        self.go(routes.drop_match(seat, route) if waiting(self.context.saved, seat) else route)

    def _carry_on(self) -> None:
        self.go(routes.carry_on(self.context.lone_seat(self.picker)))

    def next_opponent(self) -> None:
        self.show_step((self.step + STEPS_EACH) % STEPS)

    def show_step(self, step: int) -> None:
        self._choose_step(step)
        self._draw_opponent()

    def _next_step(self) -> None:
        self._choose_step(self.step - self.step % STEPS_EACH + (self.step + 1) % STEPS_EACH)

    def _choose_step(self, step: int) -> None:
        was, self.step = self.step, step
        # Only a chosen step is kept when the player changes.
        self.way_here = routes.opponents(None if step == self.profile.step else step)
        self.refresh_rows()
        if self.stairs:
            self.stairs.move(was, step)

    def _switch_length(self) -> None:
        self.profile.short_matches ^= 1
        self.profile.store()
        self.changed()
