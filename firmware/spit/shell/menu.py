"""A list of rows to move through and pick from. Either player may work it, and a long one scrolls."""

from micropython import const

from spit.draw import inks
from spit.draw.geometry import section
from spit.draw.painter import Painter
from spit.play.keys import ACTION, NEXT
from spit.routes import BACK, Route
from spit.rules.cards import NOBODY
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.prompts import draw_prompts
from spit.shell.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_HELP_HEIGHT = const(17)
_SAVE_AFTER_MS = const(1500)
# The pad's pile buttons in a menu. The second also moves up, and the fourth down.
_UP_KEY = const(0)
_BACK_KEY = const(2)
_DOWN_KEY = const(4)
_WITH_PILE_BUTTONS = [(_BACK_KEY, "back"), (_UP_KEY, "up"), (_DOWN_KEY, "down"), (ACTION, "pick")]
_WITH_TWO_BUTTONS = [(NEXT, "move"), (ACTION, "pick")]


class Row:
    """Picking it takes its route, or else calls its action."""

    def __init__(
        self,
        label: str,
        route: Route | None = None,
        action: "Callable[[], None] | None" = None,
        value: str = "",
        help: str = "",
    ) -> None:
        self.label = label
        self.route = route
        self.action = action
        self.value = value  # It stands at the row's right end.
        self.help = help
        self.is_back = False


def back_row(route: Route = BACK) -> Row:
    """It comes last. A touch screen has a plate in its place."""
    row = Row("Back", route)
    row.is_back = True
    return row


class Menu(Screen):
    kind = "menu"
    heading = ""
    section = ""  # of the geometry, if it has places of its own
    shows_help = False  # for the chosen row, in a line above the footer
    first_row_leads = False  # It is the way on, so the menu comes back to it.
    way_back = BACK

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        geometry, touch = context.geometry, context.touch
        self.width = geometry.width
        self.left = geometry.left
        self.painter = Painter(context.canvas, geometry)
        # A touch screen on its side has the rows in its right half, and all the rest in its left.
        self.painter.width = 2 * self.left + self.width
        self.rows_painter = touch.rows_painter if touch else self.painter
        self.places = section(self.section) if self.section else {}
        self.rows: list[Row] = []
        self.has_back_plate = False  # A touch screen has one in place of the `back_row`.
        self.picker = 0  # the seat that last pressed
        self.pinned: list[tuple[int, int, int, int]] = []  # the places of first rows that don't scroll
        self.rows_x = (self.rows_painter.width - self.width) // 2
        self.rows_y: int = self.places.get("rows", geometry.rows_y)
        self.row_height: int = self.places.get("row_height", geometry.row_height)
        end_y = touch.rows_end if touch else geometry.footer_y - _HELP_HEIGHT * self.shows_help
        self._end_y: int = self.places.get("rows_end", end_y)
        self._room: int = (self._end_y - self.rows_y) // self.row_height
        self._top = 0  # the first row in sight, of those that scroll
        self._left_by_a_row = False
        self._changed_ms = -1

    def make_rows(self) -> list[Row]:
        raise NotImplementedError

    def draw_surround(self) -> None:
        """Draw everything but the rows, their help and the footer."""
        if y := self.places.get("heading", self.context.geometry.heading_y):
            self.painter.headline(y, self.heading)

    def moved(self) -> None:
        """Another row has become the chosen one."""

    def changed(self) -> None:
        """Call it when a setting has changed."""
        self.save_soon()
        self.refresh_rows()

    def save_soon(self) -> None:
        """It saves a little later in case more is to come, or on leaving."""
        self._changed_ms = self.context.now_ms

    def row_place(self, index: int) -> tuple[int, int, int, int]:
        """Returns its x, y, width and height."""
        if index < len(self.pinned):
            return self.pinned[index]
        y = self.rows_y + (index - len(self.pinned) - self._top) * self.row_height
        return self.rows_x, y, self.width, self.row_height

    def prompts(self) -> tuple[list[tuple[int, str]], int]:
        """Returns those of the footer, and the seat that they are for."""
        return _WITH_TWO_BUTTONS if self.context.controls.two_buttons else _WITH_PILE_BUTTONS, NOBODY

    def come_back(self, row: int) -> None:
        self.row = 0 if self.first_row_leads else row

    def draw(self) -> None:
        self._take_rows()
        self.painter.clear()
        self.draw_surround()
        self.draw_rows(wipe=False)
        self._draw_help()
        if not self.context.touch:
            draw_prompts(self.context, self.painter, *self.prompts())

    def refresh_rows(self) -> None:
        """Make the rows again, and draw those that differ."""
        old_rows = self.rows
        self._take_rows()
        if len(self.rows) == len(old_rows):
            for index in self.in_sight():
                old, new = old_rows[index], self.rows[index]
                if (old.label, old.value) != (new.label, new.value):
                    self.draw_row(index)
        else:
            self.draw_other_rows()

    def draw_other_rows(self) -> None:
        """Make the rows again, and draw them all."""
        self._take_rows()
        self.rows_painter.wipe(self.rows_y, self._end_y - self.rows_y)
        self.draw_rows(wipe=False)

    def _take_rows(self) -> None:
        self.rows = self.make_rows()
        self.has_back_plate = bool(self.context.touch) and self.rows[-1].is_back
        if self.has_back_plate:
            self.rows.pop()
        self.row = min(self.row, len(self.rows) - 1)  # The chosen row may have gone.

    def choose_row(self, index: int) -> None:
        was, self.row = self.row, index
        if index in self.in_sight() and not (index < len(self.pinned) and self._top):
            self.draw_row(index)
            self.draw_row(was)
        else:
            self.draw_rows(wipe=True)
        self._draw_help()
        self.moved()

    def press(self, seat: int, key: int) -> None:
        self.context.sound(sounds.CLICK)
        self.picker = seat
        if key == ACTION:
            self._pick(self.rows[self.row])
        elif key == _BACK_KEY:
            self.go_back()
        else:
            self.choose_row((self.row + (-1 if key < _BACK_KEY else 1)) % len(self.rows))

    def hold(self, seat: int, key: int) -> None:
        if key == NEXT:
            self.go_back()

    def go_back(self) -> None:
        self.go(self.way_back)

    def show_leaving(self) -> None:
        if self._left_by_a_row:
            self.draw_row(self.row, pressed=True)
        else:
            super().show_leaving()

    def tick(self) -> None:
        if 0 <= self._changed_ms <= self.context.now_ms - _SAVE_AFTER_MS:
            self._save()

    def close(self) -> None:
        self._save()

    def _pick(self, row: Row) -> None:
        if row.route:
            self.go(row.route)
        elif row.action:
            self._act(row.action)
        self._left_by_a_row = bool(self.route)

    def _act(self, action: "Callable[[], None]") -> None:
        """The row shows the press first, because an action can take a tenth of a second."""
        index = self.row
        self.draw_row(index, pressed=True)
        action()
        if not self.route and index in self.in_sight():
            self.draw_row(index)

    def _save(self) -> None:
        if self._changed_ms >= 0:
            self._changed_ms = -1
            self.context.saved.save()

    def in_sight(self) -> list[int]:
        first = len(self.pinned) + self._top
        return list(range(len(self.pinned))) + list(range(first, min(len(self.rows), first + self._room)))

    def scrolls(self) -> bool:
        return len(self.rows) - len(self.pinned) > self._room

    def draw_rows(self, wipe: bool) -> None:
        count, row = len(self.rows) - len(self.pinned), self.row - len(self.pinned)
        self._top = max(0, row - self._room + 1, min(self._top, row, count - self._room))
        for index in self.in_sight():
            self.draw_row(index, wipe)
        painter = self.painter
        if self.scrolls():
            x, height = self.rows_x + self.width, self._room * self.row_height
            painter.fill(x, self.rows_y, 2, height, inks.PLATE.paper)
            y = self.rows_y + height * self._top // count
            painter.fill(x, y, 2, height * self._room // count, inks.TEXT.colour)
        if self.context.touch and "rows_end" not in self.places:
            more = 0 if not self.scrolls() else -1 if self._top == count - self._room else 1
            self.context.touch.draw_footer(painter, self.has_back_plate, more)

    def draw_row(self, index: int, wipe: bool = True, pressed: bool = False) -> None:
        painter, row, place = self.rows_painter, self.rows[index], self.row_place(index)
        if touch := self.context.touch:
            leads = self.first_row_leads and index == 0
            ink = inks.PRESSED if pressed else inks.CHOSEN if leads else inks.PLATE
            touch.draw_row(place, ink, row.label, row.value, row.help if self.shows_help else "")
            return
        x, y, width, height = place
        chosen = pressed or index == self.row
        ink = inks.PRESSED if pressed else inks.CHOSEN if chosen else inks.TEXT
        if chosen:
            painter.plate(x, y, width, height, ink)
        elif wipe:
            painter.fill(x, y, width, height, ink.paper)
        y += min(height // 2 - 7, height - 17)
        painter.text(x + 6, y, row.label, ink)
        painter.text_ending_at(x + width - 6, y, row.value, ink if chosen else inks.QUIET)

    def _draw_help(self) -> None:
        if self.shows_help and not self.context.touch:
            self.painter.wipe(self._end_y, 16)
            self.painter.line(self._end_y, self.rows[self.row].help, inks.QUIET)


class Notice(Menu):
    """A short menu, under a heading and a line."""

    section = "question"
    warning = ""

    def draw_surround(self) -> None:
        super().draw_surround()
        self.painter.line(self.places["warning"], self.warning, inks.QUIET)
