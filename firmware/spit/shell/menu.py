"""A list of rows to move through and pick from. Either player may work it."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.draw.page import FOOTER_HEIGHT, MARGIN
from spit.play.keys import ACTION, NEXT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.ready import footer
from spit.shell.screen import BACK, Screen
from spit.state import settings

TYPE_CHECKING = False
if TYPE_CHECKING:
    # A setting's name; or a label, the route that picking it takes, and perhaps words for its right end.
    Row = str | tuple[str, ...]

ROW_HEIGHT = const(20)
_BACK_PILE = const(2)
_SAVE_AFTER_MS = const(1500)


class Menu(Screen):
    heading = ""
    first_row_y = 34
    kind = "menu"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        page = context.page
        self.row = 0
        self.picker = 0  # the seat that last pressed
        self.width = min(page.width - 2 * MARGIN, 272)
        self.left = (page.width - self.width) // 2
        self._top = 0  # the first row in sight
        self._room = (page.height - FOOTER_HEIGHT - self.first_row_y) // ROW_HEIGHT
        self._changed_ms = -1

    def rows(self) -> "list[Row]":
        raise NotImplementedError

    def draw_surround(self) -> None:
        """What is neither a row nor the footer."""
        self.context.page.headline(5, self.heading)

    def picked(self, route: str) -> None:
        self.visit(route)

    def moved(self) -> None:
        """Another row is the chosen one."""

    def changed(self) -> None:
        """A setting has changed. It is saved a little later, in case there is more to come."""
        self._changed_ms = self.context.now_ms

    def offered(self, menu: str) -> "list[Row]":
        return list(settings.offered(menu, self.context.memory.settings, self.context.board_parts))

    def row_at(self, y: int) -> int:
        """The row that is drawn there, or -1."""
        place = (y - self.first_row_y) // ROW_HEIGHT
        return self._top + place if 0 <= place < min(self._room, len(self.rows())) else -1

    def row_place(self, index: int) -> tuple[int, int, int]:
        """Its top, width and height."""
        return self.first_row_y + (index - self._top) * ROW_HEIGHT, self.width, ROW_HEIGHT

    def draw(self) -> None:
        context = self.context
        context.page.clear(FOOTER_HEIGHT)
        self.draw_surround()
        self.draw_rows(wipe=False)
        if context.controls.two_buttons:
            footer(context, "{}: move   {}: pick", NEXT, ACTION)
        else:
            footer(context, "{} up  {} down  {} back  {} pick", 0, 4, _BACK_PILE, ACTION)

    def draw_rows(self, wipe: bool = True) -> None:
        rows = self.rows()
        count = len(rows)
        self._top = max(0, self.row - self._room + 1, min(self._top, self.row, count - self._room))
        for index in range(self._top, min(count, self._top + self._room)):
            self.draw_row(index, rows[index], wipe)
        if count > self._room:
            page = self.context.page
            height = self._room * ROW_HEIGHT
            page.fill(page.width - 3, self.first_row_y, 3, height, art.PLATE.paper)
            y = self.first_row_y + height * self._top // count
            page.fill(page.width - 3, y, 3, height * self._room // count, art.ACCENT.colour)

    def draw_row(self, index: int, row: "Row", wipe: bool = True) -> None:
        page = self.context.page
        chosen = index == self.row
        ink = art.CHOSEN if chosen else art.TEXT
        y, width, height = self.row_place(index)
        if chosen:
            page.plate(self.left, y, width, height, ink)
        elif wipe:
            page.fill(self.left, y, width, height, ink.paper)
        if isinstance(row, str):
            row = (settings.describe(row)[0], "", settings.choice_text(self.context.memory.settings, row))
        y += height // 2 - 7
        page.text(self.left + 8, y, row[0].encode(), ink)
        if len(row) > 2:
            choice = row[2].encode()
            x = self.left + width - 8 - measure(art.SMALL, choice)
            page.text(x, y, choice, ink if chosen else art.QUIET)

    def press(self, seat: int, key: int) -> None:
        self.context.sound(sounds.CLICK)
        self.picker = seat
        if key == ACTION:
            self._pick()
        elif key == _BACK_PILE:
            self.go_back()
        else:
            self._move(-1 if key < _BACK_PILE else 1)

    def hold(self, seat: int, key: int) -> None:
        if key == NEXT:
            self.go_back()

    def go_back(self) -> None:
        self._take(BACK)

    def tick(self) -> None:
        if 0 <= self._changed_ms <= self.context.now_ms - _SAVE_AFTER_MS:
            self._save()

    def _move(self, by: int) -> None:
        rows = self.rows()
        was = self.row
        self.row = (was + by) % len(rows)
        if 0 <= self.row - self._top < self._room:
            self.draw_row(was, rows[was])
            self.draw_row(self.row, rows[self.row])
        else:
            self.draw_rows()
        self.moved()

    def _save(self) -> None:
        if self._changed_ms >= 0:
            self.context.memory.save()
        self._changed_ms = -1

    def _take(self, route: str) -> None:
        self.picked(route)
        if self.route:
            self._save()

    def _pick(self) -> None:
        rows = self.rows()
        row = rows[self.row]
        if not isinstance(row, str):
            self._take(row[1])
            return
        chosen = self.context.memory.settings
        chosen[row] = (chosen[row] + 1) % len(settings.describe(row)[1])
        count = len(self.rows())
        if count < len(rows):
            y = self.row_place(count)[0]
            self.context.page.fill(self.left, y, self.width, ROW_HEIGHT * (len(rows) - count), art.TEXT.paper)
        if self.rows() == rows:
            self.draw_row(self.row, row)
        else:
            self.draw_rows()
        self.changed()
