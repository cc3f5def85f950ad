"""A menu under a large picture, which has a name and a few words beside it."""

from spit.draw import inks, pictures
from spit.shell.menu import Menu
from spit.shell.prompts import wrapped


class PicturedMenu(Menu):
    section = "pictured"

    def picture_size(self) -> int:
        return int(self.places["face_size"])

    def draw_picture(self, picture: int, name: str, description: str, in_the_corner: int = -1) -> None:
        """It wipes out whatever stood there. A small picture may stand at the end of the name's line."""
        painter = self.painter
        y = self.places["face"]
        left, x, end = self._columns()
        painter.fill(x, y, end - x, 24, inks.TEXT.paper)
        placed = [(picture, left, y), (in_the_corner, end - 26, y)]
        pictures.draw(painter.canvas, *placed[: 1 + (in_the_corner >= 0)])
        painter.headline(y, name, x=x)
        self.draw_description(description)

    def draw_description(self, description: str) -> None:
        """It has two lines beside a large picture, or one under a small picture."""
        y = self.places["description"]
        left, beside, end = self._columns()
        x, count = (beside, 2) if y < self.places["face"] + self.picture_size() else (left, 1)
        self.painter.fill(x, y, end - x, 16 * count, inks.TEXT.paper)
        for number, line in enumerate(wrapped(description, end - x)[:count]):
            self.painter.text(x, y + 16 * number, line, inks.TEXT)

    def _columns(self) -> tuple[int, int, int]:
        """Returns the x of the picture, of the words beside it, and of their end."""
        left = self.painter.width // 2 - 100
        return left, left + self.picture_size() + 6, left + 202
