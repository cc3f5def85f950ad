"""The ladder: choosing a step, and starting a match against it."""

from micropython import const

from spit.draw import inks, pictures
from spit.draw.lettering import width_of
from spit.play.opponents import OPPONENTS, STEPS, STEPS_EACH, opponent_at
from spit.shell.context import Context
from spit.shell.menu import Menu, Row
from spit.shell.staircase import Staircase
from spit.shell.words import capped
from spit.state import settings

_FLOOR_Y = const(109)


class OpponentsMenu(Menu):
    first_row_y = 137
    way_back = "title"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.saved.settings
        self._stairs = Staircase(context.painter, _FLOOR_Y)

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
        stairs = self._stairs
        self._draw_opponent()
        stairs.draw(self._settings["step"])
        best = self.context.saved.statistics["best_step"][self._settings["game"]]
        if best:
            stairs.draw_star(min(best, STEPS) - 1)
        for opponent in range(len(OPPONENTS)):
            face = pictures.face_of(opponent, pictures.SMALL)
            pictures.draw(self.context.painter.canvas, face, stairs.middle_of(opponent) - 12, _FLOOR_Y + 2)

    def _draw_opponent(self) -> None:
        painter = self.context.painter
        step = self._settings["step"]
        x = self._stairs.left + 76
        pictures.draw(painter.canvas, pictures.face_of(step // STEPS_EACH, pictures.KEEN), x - 76, 4)
        painter.fill(
            x, 4, painter.width - x - 28, 24, inks.TEXT.paper
        )  # It stops short of the battery's sign.
        painter.fill(x, 28, painter.width - x, 36, inks.TEXT.paper)
        painter.headline(4, opponent_at(step).name, x=x)
        words = opponent_at(step).description.split()
        for y in (31, 48):
            count = len(words)
            while count > 1 and width_of(" ".join(words[:count])) > min(painter.width - x, 140):
                count -= 1
            painter.text(x, y, " ".join(words[:count]), inks.TEXT)
            del words[:count]

    def _play(self) -> None:
        self.go("new_match", settings.against_the_computer(self._settings, self.picker))

    def _next_opponent(self) -> None:
        self._choose_step((self._settings["step"] + STEPS_EACH) % STEPS)
        self._draw_opponent()

    def _next_step(self) -> None:
        step = self._settings["step"]
        self._choose_step(step - step % STEPS_EACH + (step + 1) % STEPS_EACH)

    def _choose_step(self, step: int) -> None:
        was, self._settings["step"] = self._settings["step"], step
        self.changed()
        self._stairs.move(was, step)


SCREEN = OpponentsMenu
