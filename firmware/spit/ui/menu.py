"""A list of rows to move through and pick from. Either player may work it."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.draw.page import MARGIN
from spit.ui import settings, sounds
from spit.ui.choices import DEFINITIONS, choice_text
from spit.ui.controls import ACTION, NEXT
from spit.ui.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable  # noqa: UP035

    from spit.ui.app import App

    # A setting, or a label and what picking it does.
    Row = int | tuple[str, Callable[[], None]]

_ROW_HEIGHT = const(22)
_BACK_PILE = const(2)
_SAVE_AFTER_MS = const(1500)


def comforts(app: "App") -> "list[Row]":
    """Sound and brightness, where the board has the parts for them."""
    parts = ((settings.SOUND, app.board.piezo), (settings.BRIGHTNESS, app.board.backlight))
    return [setting for setting, gpio in parts if gpio is not None]


class Menu(Screen):
    heading = ""
    first_row_y = 38
    saves = True

    def __init__(self, app: "App", back: "Callable[[], None]") -> None:
        super().__init__(app)
        self.back = back
        self.row = 0
        self._changed_ms = -1

    def rows(self) -> "list[Row]":
        raise NotImplementedError

    def draw(self) -> None:
        page = self.app.page
        page.clear()
        page.headline(7, self.heading)
        for index in range(len(self.rows())):
            self._draw_row(index)
        if self.app.controls.two_buttons:
            page.footer("NEXT: move   PLAY: pick")
        else:
            up, _, back, _, down = [sign.decode() for sign in art.PILE_SIGNS]
            page.footer(f"{up} up  {down} down  {back} back  ACTION pick")

    def _draw_row(self, index: int) -> None:
        page = self.app.page
        row = self.rows()[index]
        chosen = index == self.row
        width = min(page.width - 2 * MARGIN, 264)
        x = (page.width - width) // 2
        y = self.first_row_y + index * _ROW_HEIGHT
        page.plate(x, y, width, _ROW_HEIGHT, art.CHOSEN if chosen else art.TEXT)
        label = DEFINITIONS[row][0] if isinstance(row, int) else row[0]
        page.text(x + 10, y + 5, label.encode(), art.CHOSEN if chosen else art.TEXT)
        if isinstance(row, int):
            choice = choice_text(self.app.memory.settings, row).encode()
            page.text(
                x + width - 10 - measure(art.SMALL, choice),
                y + 5,
                choice,
                art.CHOSEN if chosen else art.QUIET,
            )

    def press(self, seat: int, key: int) -> None:
        self.app.sound(sounds.CLICK)
        if key == ACTION:
            self._pick()
        elif key == _BACK_PILE:
            self._leave(self.back)
        else:
            was = self.row
            self.row = (was + (-1 if key < _BACK_PILE else 1)) % len(self.rows())
            self._draw_row(was)
            self._draw_row(self.row)

    def hold(self, seat: int, key: int) -> None:
        if key == NEXT:
            self._leave(self.back)

    def tick(self) -> None:
        if 0 <= self._changed_ms <= self.app.now_ms - _SAVE_AFTER_MS:
            self._save()

    def _save(self) -> None:
        if self.saves and self._changed_ms >= 0:
            self.app.memory.save()
        self._changed_ms = -1

    def _leave(self, go: "Callable[[], None]") -> None:
        self._save()
        go()

    def _pick(self) -> None:
        row = self.rows()[self.row]
        if not isinstance(row, int):
            self._leave(row[1])
            return
        chosen = self.app.memory.settings
        chosen[row] = (chosen[row] + 1) % len(DEFINITIONS[row][1])
        self._changed_ms = self.app.now_ms
        self.app.power.light()
        if row in (settings.GAME, settings.COMPUTER):  # they change which rows there are
            self.app.draw()
        else:
            self._draw_row(self.row)
