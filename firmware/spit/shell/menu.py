"""A list of rows to move through and pick from. Either player may work it."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.draw.page import FOOTER_HEIGHT, MARGIN
from spit.play.keys import ACTION, NEXT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.screen import BACK, Screen
from spit.state import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A setting's name, or a label and the route that picking it takes.
    Row = str | tuple[str, str]

_ROW_HEIGHT = const(22)
_BACK_PILE = const(2)
_SAVE_AFTER_MS = const(1500)


class Menu(Screen):
    kind = "menu"
    heading = ""
    first_row_y = 38

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.row = 0
        self.picker = 0  # the seat that last pressed
        self._top = 0  # the first row in sight
        self._room = (context.page.height - FOOTER_HEIGHT - self.first_row_y) // _ROW_HEIGHT
        self._changed_ms = -1

    def rows(self) -> "list[Row]":
        raise NotImplementedError

    def picked(self, route: str) -> None:
        self.visit(route)

    def offered(self, menu: str) -> "list[Row]":
        return list(settings.offered(menu, self.context.memory.settings, self.context.board_parts))

    def row_at(self, y: int) -> int:
        """The row that is drawn there, or -1."""
        place = (y - self.first_row_y) // _ROW_HEIGHT
        return self._top + place if 0 <= place < min(self._room, len(self.rows())) else -1

    def draw(self) -> None:
        page = self.context.page
        page.clear()
        page.headline(7, self.heading)
        self._draw_rows()
        if self.context.controls.two_buttons:
            page.footer("NEXT: move   PLAY: pick")
        else:
            up, _, back, _, down = [sign.decode() for sign in art.PILE_SIGNS]
            page.footer(f"{up} up  {down} down  {back} back  ACTION pick")

    def _draw_rows(self) -> None:
        count = len(self.rows())
        self._top = max(0, self.row - self._room + 1, min(self._top, self.row, count - self._room))
        for index in range(self._top, min(count, self._top + self._room)):
            self._draw_row(index)
        if count > self._room:
            page = self.context.page
            height = self._room * _ROW_HEIGHT
            page.fill(page.width - 3, self.first_row_y, 3, height, art.PLATE.paper)
            y = self.first_row_y + height * self._top // count
            page.fill(page.width - 3, y, 3, height * self._room // count, art.ACCENT.colour)

    def _draw_row(self, index: int) -> None:
        page = self.context.page
        row = self.rows()[index]
        chosen = index == self.row
        ink = art.CHOSEN if chosen else art.TEXT
        width = min(page.width - 2 * MARGIN, 264)
        x = (page.width - width) // 2
        y = self.first_row_y + (index - self._top) * _ROW_HEIGHT
        page.plate(x, y, width, _ROW_HEIGHT, ink)
        label = settings.describe(row)[0] if isinstance(row, str) else row[0]
        page.text(x + 10, y + 5, label.encode(), ink)
        if isinstance(row, str):
            choice = settings.choice_text(self.context.memory.settings, row).encode()
            page.text(
                x + width - 10 - measure(art.SMALL, choice), y + 5, choice, ink if chosen else art.QUIET
            )

    def press(self, seat: int, key: int) -> None:
        self.context.sound(sounds.CLICK)
        self.picker = seat
        if key == ACTION:
            self._pick()
        elif key == _BACK_PILE:
            self._leave(BACK)
        else:
            self._move(-1 if key < _BACK_PILE else 1)

    def hold(self, seat: int, key: int) -> None:
        if key == NEXT:
            self._leave(BACK)

    def tick(self) -> None:
        if 0 <= self._changed_ms <= self.context.now_ms - _SAVE_AFTER_MS:
            self._save()

    def _move(self, by: int) -> None:
        was = self.row
        self.row = (was + by) % len(self.rows())
        if 0 <= self.row - self._top < self._room:
            self._draw_row(was)
            self._draw_row(self.row)
        else:
            self._draw_rows()

    def _save(self) -> None:
        if self._changed_ms >= 0:
            self.context.memory.save()
        self._changed_ms = -1

    def _leave(self, route: str) -> None:
        self._save()
        self.picked(route)

    def _pick(self) -> None:
        rows = self.rows()
        row = rows[self.row]
        if not isinstance(row, str):
            self._leave(row[1])
            return
        chosen = self.context.memory.settings
        chosen[row] = (chosen[row] + 1) % len(settings.describe(row)[1])
        self._changed_ms = self.context.now_ms
        if self.rows() == rows:
            self._draw_row(self.row)
        else:
            page = self.context.page
            page.fill(0, self.first_row_y, page.width, self._room * _ROW_HEIGHT, art.TEXT.paper)
            self._draw_rows()
