"""The ladder: choosing a step, and starting a match against it."""

from spit.draw import inks, pictures
from spit.play.opponents import OPPONENTS, STEPS, STEPS_EACH, opponent_at
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.prompts import wrapped
from spit.shell.staircase import Staircase
from spit.shell.words import capped
from spit.state import settings


class OpponentsMenu(Menu):
    section = "opponents"
    way_back = "title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.saved.settings
        self._stairs = Staircase(self.painter, self.places["floor"]) if self.places["floor"] else None

    def make_rows(self) -> list[Row]:
        step = self._settings["step"]
        counts = self.context.saved.statistics
        won, lost = counts["step_wins"][step], counts["step_losses"][step]
        return [
            Row(
                "Play!",
                action=self._play,
                value=f"Won {capped(won)}, lost {capped(lost)}" if won or lost else "",
            ),
            Row("Opponent", action=self._next_opponent, value=opponent_at(step).name),
            Row("Step", action=self._next_step, value=f"{step + 1} of {STEPS}"),
            Row("Back", "title"),
        ]

    def draw_surround(self) -> None:
        self._draw_opponent()
        if self._stairs:
            self._draw_ladder(self._stairs)

    def _draw_ladder(self, stairs: Staircase) -> None:
        stairs.draw(self._settings["step"])
        best = self.context.saved.statistics["best_step"][self._settings["game"]]
        if best:
            stairs.draw_star(min(best, STEPS) - 1)
        y = self.places["floor"] + 2
        faces = [
            (pictures.face_of(each, 24), stairs.middle_of(each) - 12, y) for each in range(len(OPPONENTS))
        ]
        pictures.draw(self.painter.canvas, *faces)

    def _draw_opponent(self) -> None:
        painter = self.painter
        step = self._settings["step"]
        y, size, words_y = self.places["face"], self.places["face_size"], self.places["description"]
        left = painter.width // 2 - 100
        x, end = left + size + 6, left + 202
        pictures.draw(painter.canvas, (pictures.face_of(step // STEPS_EACH, size), left, y))
        painter.fill(x, y, end - x, 24, inks.TEXT.paper)
        painter.headline(y, opponent_at(step).name, x=x)
        # The description has two lines beside a large face, or one under a small face.
        x, count = (x, 2) if words_y < y + size else (left, 1)
        painter.fill(x, words_y, end - x, 16 * count, inks.TEXT.paper)
        for number, line in enumerate(wrapped(opponent_at(step).description, end - x)[:count]):
            painter.text(x, words_y + 16 * number, line, inks.TEXT)

    def _play(self) -> None:
        self.go(
            "new_match", settings.against_the_computer(self._settings, self.context.lone_seat(self.picker))
        )

    def _next_opponent(self) -> None:
        self._choose_step((self._settings["step"] + STEPS_EACH) % STEPS)
        self._draw_opponent()

    def _next_step(self) -> None:
        step = self._settings["step"]
        self._choose_step(step - step % STEPS_EACH + (step + 1) % STEPS_EACH)

    def _choose_step(self, step: int) -> None:
        was, self._settings["step"] = self._settings["step"], step
        self.changed()
        if self._stairs:
            self._stairs.move(was, step)


SCREEN = OpponentsMenu
