"""The ladder: choosing a step, and starting a match against it."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.draw.page import FACE, SMALL_FACE
from spit.play.ladder import OPPONENTS, STEPS, opponent_of
from spit.shell.context import Context
from spit.shell.menu import Menu
from spit.shell.staircase import Staircase
from spit.shell.words import capped

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.shell.menu import Row

_EACH = STEPS // len(OPPONENTS)
_FLOOR_Y = const(109)


class OpponentsMenu(Menu):
    first_row_y = 137

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._settings = context.memory.settings
        self._stairs = Staircase(context.page, _FLOOR_Y)

    def rows(self) -> "list[Row]":
        step = self._settings["step"]
        counts = self.context.memory.statistics
        won, lost = counts["step_wins"][step], counts["step_losses"][step]
        return [
            ("Play!", "play", f"Won {capped(won)}, lost {capped(lost)}" if won or lost else ""),
            ("Opponent", "opponent", OPPONENTS[opponent_of(step)][0]),
            ("Step", "step", f"{step + 1} of {STEPS}"),
            ("Back", "title"),
        ]

    def draw_surround(self) -> None:
        stairs = self._stairs
        self._draw_opponent()
        stairs.draw(self._settings["step"])
        best = self.context.memory.statistics["best_step"][self._settings["game"]]
        if best:
            stairs.draw_star(min(best, STEPS) - 1)
        x = stairs.left + (_EACH * stairs.pitch - 26) // 2
        self.context.page.pictures(SMALL_FACE, x, _FLOOR_Y + 2, count=5, gap=stairs.group_width - 24)

    def _draw_opponent(self) -> None:
        page = self.context.page
        opponent = opponent_of(self._settings["step"])
        name, habit = OPPONENTS[opponent]
        x = self._stairs.left + 76
        page.pictures(FACE + opponent, x - 76, 4)
        page.fill(x, 4, page.width - x - 28, 24, art.TEXT.paper)  # short of the battery's sign
        page.fill(x, 28, page.width - x, 36, art.TEXT.paper)
        page.text(x, 4, name.upper().encode(), art.ACCENT, art.headlines(name.upper()))
        words = habit.encode().split()
        for y in (31, 48):
            count = len(words)
            while measure(art.SMALL, b" ".join(words[:count])) > min(page.width - x, 140):
                count -= 1
            if count:
                page.text(x, y, b" ".join(words[:count]), art.TEXT)
            del words[:count]

    def go_back(self) -> None:
        self.picked("title")

    def picked(self, route: str) -> None:
        chosen = self._settings
        was = chosen["step"]
        if route == "play":
            self.go("new match", (dict(chosen, computer=2 - self.picker),))  # in the other seat
        elif route == "title":
            self.context.memory.save()
            self.go(route)
        else:
            step = (was + _EACH) % STEPS if route == "opponent" else was - was % _EACH + (was + 1) % _EACH
            chosen["step"] = step
            self.changed()
            self.draw_rows()
            self._stairs.move(was, step)
            if route == "opponent":
                self._draw_opponent()
