"""A question that stands before something that can't be undone."""

from micropython import const

from spit import routes
from spit.device.storage import SAVE, exists
from spit.draw import inks
from spit.play.keys import ACTION
from spit.shell.context import Context
from spit.shell.controls import YES_MS
from spit.shell.menu import Notice, Row
from spit.shell.prompts import key_name
from spit.state.saved import NOT_SAVED

YES_ROW = const(1)
_BAR_PARTS = const(20)  # The bar fills while the yes is held.


class Question(Notice):
    """Its yes must be held for two seconds with no other button down, which mashing doesn't do."""

    no = ""
    yes = ""

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._held_since_ms = 0
        self._filled = 0  # parts of the bar; none while the yes is not held
        self._y = self.rows_y + 2 * self.row_height + 3

    def confirmed(self) -> None:
        raise NotImplementedError

    def make_rows(self) -> list[Row]:
        return [Row(self.no, action=self.go_back), Row(self.yes, action=self._begin)]

    def draw_surround(self) -> None:
        super().draw_surround()
        self.moved()

    def moved(self) -> None:
        self.painter.wipe(self._y, 28)
        if self.row == YES_ROW:
            what = "it" if self.context.touch else key_name(self.context, self.picker, ACTION)
            words = f"Hold {what} for 2 seconds"
            self.painter.line(self._y + 12, words, inks.ACCENT)
            self._draw_bar()

    def press(self, seat: int, key: int) -> None:
        self._filled = 0
        changed_hands = seat != self.picker
        super().press(seat, key)
        if changed_hands and not self.route:
            self.moved()

    def tick(self) -> None:
        if not self._filled:
            return
        held = self.context.controls.held_keys
        filled = 1 + (self.context.now_ms - self._held_since_ms) * _BAR_PARTS // YES_MS
        if held[self.picker] != 1 << ACTION or held[1 - self.picker]:
            filled = 0
        if filled > _BAR_PARTS:
            self.draw_row(self.row, pressed=True)  # What follows may take a moment.
            self.confirmed()
        elif filled != self._filled:
            self._filled = filled
            self._draw_bar()

    def _begin(self) -> None:
        self._held_since_ms = self.context.now_ms
        self._filled = 1
        self._draw_bar()

    def _draw_bar(self) -> None:
        width = self.width * self._filled // _BAR_PARTS
        if width:
            self.painter.fill(self.left, self._y, width, 8, inks.ACCENT.colour)
        if width < self.width:
            self.painter.fill(self.left + width, self._y, self.width - width, 8, inks.PLATE.paper)


class QuestionToSave(Question):
    """Its yes changes what is saved of a player. If an old file would bring that back, nothing changes."""

    def change(self) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        self.go(routes.players())

    def confirmed(self) -> None:
        saved = self.context.saved
        entries, lines = dict(saved.entries), saved.lines()
        self.change()
        saved.save()
        if saved.notice == NOT_SAVED and saved.lines() != lines and exists(SAVE):
            saved.entries = entries
            self._filled = 0
            self.heading, self.warning = "NOT CHANGED", self.context.notice()
            self.draw()
        else:
            self.go_on()
