"""A list of rows to move through and pick from. Either player may work it, and a long one scrolls."""

from micropython import const

from spit.draw import inks
from spit.draw.inks import Ink
from spit.draw.layout import section
from spit.draw.painter import Painter
from spit.play.keys import ACTION, NEXT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.prompts import draw_prompts
from spit.shell.screen import BACK, Screen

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
        route: str = "",
        action: "Callable[[], None] | None" = None,
        value: str = "",
        help: str = "",
        arguments: tuple[object, ...] = (),
    ) -> None:
        self.label = label
        self.route = route
        self.arguments = arguments
        self.action = action
        self.value = value  # It stands at the row's right end.
        self.help = help


class Menu(Screen):
    kind = "menu"
    has_rows = True
    heading = ""
    section = ""  # of the layout, if it has places of its own
    shows_help = False  # for the chosen row, in a line above the footer
    way_back = BACK

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.painter = Painter(context.canvas, context.layout)
        layout = context.layout
        self.places = section(self.section) if self.section else {}
        self.rows: list[Row] = []
        self.picker = 0  # the seat that last pressed
        self.width = layout.width
        self.left = layout.left
        self.pinned: list[tuple[int, int, int]] = []  # These are the places of first rows that don't scroll.
        self.rows_y: int = self.places.get("rows", layout.rows_y)
        self.row_height: int = self.places.get("row_height", layout.row_height)
        self._end_y = layout.footer_y - _HELP_HEIGHT * self.shows_help
        self._room = (self._end_y - self.rows_y) // self.row_height
        self._top = 0  # the first row in sight, of those that scroll
        self._left_by_a_row = False
        self._changed_ms = -1

    def make_rows(self) -> list[Row]:
        raise NotImplementedError

    def draw_surround(self) -> None:
        """Draw what is neither a row, its help nor the footer."""
        if y := self.places.get("heading", self.context.layout.heading_y):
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

    def row_at(self, y: int) -> int:
        for index in self.in_sight():
            top, _, height = self.row_place(index)
            if top <= y < top + height:
                return index
        return -1

    def row_place(self, index: int) -> tuple[int, int, int]:
        """Returns its top, width and height."""
        if index < len(self.pinned):
            return self.pinned[index]
        return (
            self.rows_y + (index - len(self.pinned) - self._top) * self.row_height,
            self.width,
            self.row_height,
        )

    def come_back(self, row: int) -> None:
        self.row = row

    def draw(self) -> None:
        context = self.context
        self.rows = self.make_rows()
        self.row = min(self.row, len(self.rows) - 1)
        self.painter.clear()
        self.draw_surround()
        self.draw_rows(wipe=False)
        self._draw_help()
        draw_prompts(
            context, self.painter, _WITH_TWO_BUTTONS if context.controls.two_buttons else _WITH_PILE_BUTTONS
        )

    def refresh_rows(self) -> None:
        """Make the rows again, and draw those that differ."""
        old_rows, self.rows = self.rows, self.make_rows()
        if len(self.rows) == len(old_rows):
            for index in self.in_sight():
                old, new = old_rows[index], self.rows[index]
                if (old.label, old.value) != (new.label, new.value):
                    self._draw_row(index)
        else:
            self.painter.wipe(self.rows_y, self._end_y - self.rows_y)
            self.draw_rows(wipe=False)

    def choose_row(self, index: int) -> None:
        was, self.row = self.row, index
        if index in self.in_sight() and not (index < len(self.pinned) and self._top):
            self._draw_row(index)
            self._draw_row(was)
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
            self._draw_row(self.row, chosen_ink=inks.PRESSED)
        else:
            super().show_leaving()

    def tick(self) -> None:
        if 0 <= self._changed_ms <= self.context.now_ms - _SAVE_AFTER_MS:
            self._save()

    def close(self) -> None:
        self._save()

    def _pick(self, row: Row) -> None:
        if row.route:
            self.go(row.route, *row.arguments)
        elif row.action:
            row.action()
        self._left_by_a_row = bool(self.route)

    def _save(self) -> None:
        if self._changed_ms >= 0:
            self._changed_ms = -1
            self.context.saved.save()

    def in_sight(self) -> list[int]:
        first = len(self.pinned) + self._top
        return list(range(len(self.pinned))) + list(range(first, min(len(self.rows), first + self._room)))

    def draw_rows(self, wipe: bool) -> None:
        count, row = len(self.rows) - len(self.pinned), self.row - len(self.pinned)
        self._top = max(0, row - self._room + 1, min(self._top, row, count - self._room))
        for index in self.in_sight():
            self._draw_row(index, wipe)
        if count > self._room:
            painter = self.painter
            x, height = self.left + self.width, self._room * self.row_height
            painter.fill(x, self.rows_y, 2, height, inks.PLATE.paper)
            y = self.rows_y + height * self._top // count
            painter.fill(x, y, 2, height * self._room // count, inks.TEXT.colour)

    def _draw_row(self, index: int, wipe: bool = True, chosen_ink: Ink = inks.CHOSEN) -> None:
        painter = self.painter
        row = self.rows[index]
        chosen = index == self.row
        ink = chosen_ink if chosen else inks.TEXT
        y, width, height = self.row_place(index)
        if chosen:
            painter.plate(self.left, y, width, height, ink)
        elif wipe:
            painter.fill(self.left, y, width, height, ink.paper)
        y += min(height // 2 - 7, height - 17)
        painter.text(self.left + 6, y, row.label, ink)
        painter.text_ending_at(self.left + width - 6, y, row.value, ink if chosen else inks.QUIET)

    def _draw_help(self) -> None:
        if self.shows_help:
            self.painter.wipe(self._end_y, 16)
            self.painter.line(self._end_y, self.rows[self.row].help, inks.QUIET)


class Notice(Menu):
    """A short menu, under a heading and a line."""

    section = "question"
    warning = ""

    def draw_surround(self) -> None:
        super().draw_surround()
        self.painter.line(self.places["warning"], self.warning, inks.QUIET)
