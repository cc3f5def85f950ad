"""The ladder as a staircase, lit as far as a step."""

from spit.draw import art
from spit.draw.page import Page
from spit.play.ladder import STEPS, opponent_of

_GAP = 4  # between opponents


class Staircase:
    def __init__(self, page: Page, floor_y: int) -> None:
        self.pitch = 8 if page.width < 320 else 10
        self.group_width = 5 * self.pitch + _GAP
        self.left = (page.width - 5 * self.group_width + _GAP + 2) // 2
        self._page = page
        self._floor_y = floor_y

    def draw(self, step: int, steps: range = range(STEPS)) -> None:
        """Only those steps. The one reached is white."""
        for index in steps:
            colour = (
                art.QUIET.shades[1] if index > step else (art.TEXT if index == step else art.ACCENT).colour
            )
            x, y = self._corner(index)
            self._page.fill(x, y, self.pitch - 2, self._floor_y - y, colour)

    def move(self, was: int, step: int) -> None:
        self.draw(step, range(min(was, step), max(was, step) + 1))

    def draw_star(self, step: int) -> None:
        """It needs 18 pixels above the step."""
        x, y = self._corner(step)
        self._page.label(x + self.pitch // 2 - 1, y - 17, art.PILE_SIGNS[3].decode(), art.ACCENT)

    def _corner(self, step: int) -> tuple[int, int]:
        return self.left + step * self.pitch + opponent_of(step) * _GAP, self._floor_y - 4 - step
