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
        y, size, words_y = self.places["face"], self.picture_size(), self.places["description"]
        left = painter.width // 2 - 100
        x, end = left + size + 6, left + 202
        painter.fill(x, y, end - x, 24, inks.TEXT.paper)
        placed = [(picture, left, y), (in_the_corner, end - 26, y)]
        pictures.draw(painter.canvas, *placed[: 1 + (in_the_corner >= 0)])
        painter.headline(y, name, x=x)
        # The description has two lines beside a large picture, or one under a small picture.
        x, count = (x, 2) if words_y < y + size else (left, 1)
        painter.fill(x, words_y, end - x, 16 * count, inks.TEXT.paper)
        for number, line in enumerate(wrapped(description, end - x)[:count]):
            painter.text(x, words_y + 16 * number, line, inks.TEXT)
