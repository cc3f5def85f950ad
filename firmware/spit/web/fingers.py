"""From fingers on the glass to one action for each gesture.

A card is played as the finger lands. A choice is made as it lifts, if it has stayed where it landed and no
other finger has landed meanwhile. A tap is ignored only if the last one has just changed what lies under it.
"""

from collections import namedtuple

from spit.screens.name import NameMenu
from spit.shell.dispatcher import Dispatcher
from spit.shell.menu import Menu
from spit.table.screen import TableScreen
from spit.web.menu_targets import menu_targets, scroll
from spit.web.table_targets import TableTargets
from spit.web.target import CARD, CHOICE, FINGER, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_UNSEEN_MS = 100  # Nobody aims at something that is newer than this.
_DOUBLE_TAP_MS = 400  # For this long, a new screen ignores the place of the tap that led to it.
_STUTTER_MS = 250  # New rows do the same, but from that tap's landing, so that a quick speller isn't ignored.
_SLIP = 12  # pixels that a tap may move

# It differs whenever another target may have come under a finger.
_View = namedtuple("_View", "screen_number row_count open_letters")
_Tap = namedtuple("_Tap", "landed_ms lifted_ms x y view")


class _Finger:
    def __init__(self, x: int, y: int, time_ms: float, view: _View, target: Target | None) -> None:
        self.x, self.y = x, y  # where it landed, or last scrolled
        self.landed_ms = time_ms
        self.view = view  # as it landed
        self.target = target  # while the touch still counts

    def give_up(self) -> None:
        target, self.target = self.target, None
        if target:
            target.left()


class Fingers:
    def __init__(self, dispatcher: Dispatcher, set_button: "Callable[[int, bool], None]") -> None:
        """`set_button` closes or opens one of the board's, so that races are judged as on the handheld."""
        self._dispatcher = dispatcher
        self._set_button = set_button
        self._holders: dict[int, int] = {}  # by button
        self._fingers: dict[int, _Finger] = {}
        self._last_tap: _Tap | None = None  # An ignored one doesn't count, or it would prolong the guard.
        self._table: TableTargets | None = None

    def targets(self) -> list[Target]:
        screen = self._dispatcher.screen
        if screen.route:
            return []
        if not isinstance(screen, TableScreen):
            return menu_targets(screen, self.set_key)
        if self._table is None or self._table.screen is not screen:
            self._table = TableTargets(screen, self.set_key)
        return self._table.targets()

    def land(self, finger: int, x: int, y: int, time_ms: float) -> None:
        self.cancel(finger)
        dispatcher, screen = self._dispatcher, self._dispatcher.screen
        listens = not dispatcher.power.asleep and dispatcher.context.now_ms >= screen.deaf_ms
        dispatcher.power.wake()
        for other in self._fingers.values():
            if other.target and other.target.kind == CHOICE:
                other.give_up()
        x, y = self._on_the_glass(x, y)
        target = next((each for each in self.targets() if each.covers(x, y)), None)
        if not listens or (target and target.kind != CARD and self._has_just_changed(x, y, time_ms)):
            target = None
        self._fingers[finger] = _Finger(x, y, time_ms, self._view(), target)
        if target:
            target.landed(x, y)

    def move(self, finger: int, x: int, y: int) -> None:
        held, screen = self._fingers.get(finger), self._dispatcher.screen
        if not held or (held.target and held.target.kind == CARD):
            return
        x, y = self._on_the_glass(x, y)
        if max(abs(x - held.x), abs(y - held.y)) > _SLIP:
            held.give_up()
        is_same_menu = held.view == self._view() and not screen.route
        if isinstance(screen, Menu) and is_same_menu and len(self._fingers) == 1:
            rows = int((held.y - y) / screen.row_height)
            held.y -= rows * screen.row_height
            scroll(screen, rows)

    def lift(self, finger: int, x: int, y: int, time_ms: float) -> None:
        self.move(finger, x, y)
        held = self._fingers.pop(finger, None)
        if not held:
            return
        target = held.target
        held.give_up()
        if target:
            self._last_tap = _Tap(held.landed_ms, time_ms, held.x, held.y, held.view)
            if held.view == self._view() and not self._dispatcher.screen.route:
                target.tapped(held.x, held.y)

    def cancel(self, finger: int) -> None:
        if held := self._fingers.pop(finger, None):
            held.give_up()

    def cancel_all(self) -> None:
        for finger in list(self._fingers):
            self.cancel(finger)

    def _view(self) -> _View:
        screen = self._dispatcher.screen
        return _View(
            self._dispatcher.screens_shown,
            len(screen.rows) if isinstance(screen, Menu) else 0,
            screen.group if isinstance(screen, NameMenu) else "",
        )

    def _has_just_changed(self, x: int, y: int, time_ms: float) -> bool:
        last, view = self._last_tap, self._view()
        if not last or last.view == view:
            return False
        if max(abs(x - last.x), abs(y - last.y)) >= FINGER // 2:
            until_ms = last.lifted_ms + _UNSEEN_MS
        elif last.view.screen_number != view.screen_number:
            until_ms = last.lifted_ms + _DOUBLE_TAP_MS
        else:
            until_ms = last.landed_ms + _STUTTER_MS
        return bool(time_ms < until_ms)

    def _on_the_glass(self, x: int, y: int) -> tuple[int, int]:
        """A finger that misses the edge of the table means the card there."""
        display = self._dispatcher.context.canvas.display
        if self._dispatcher.screen.kind != "table":
            return x, y
        return min(max(x, 0), display.width - 1), min(max(y, 0), display.height - 1)

    def set_key(self, seat: int, key: int, is_down: bool) -> None:
        """Two fingers on one card hold one button."""
        button = self._dispatcher.controls.button_for(seat, key)
        holders = self._holders[button] = self._holders.get(button, 0) + (1 if is_down else -1)
        if holders == int(is_down):
            self._set_button(button, is_down)
