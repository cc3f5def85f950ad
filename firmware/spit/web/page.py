"""All that the page may ask of the game, beyond what any front end may."""

from spit import routes
from spit.device.board import Board
from spit.draw.geometry import Geometry
from spit.front_end import FrontEnd
from spit.handheld import Handheld
from spit.play.keys import ACTION
from spit.rules.cards import LEFT
from spit.screens.self_test import SelfTestScreen
from spit.screens.title import TitleScreen
from spit.shell.context import Context
from spit.shell.menu import Menu
from spit.table.screen import TableScreen
from spit.web.fingers import Fingers
from spit.web.menu_targets import pick
from spit.web.save_file import save_settings
from spit.web.table_targets import people_at
from spit.web.touch_look import TouchLook

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_KEY_OF_MOVE = {"up": 0, "back": 2, "escape": 2, "down": 4, "pick": ACTION}
_MENU_WIDTH_BY_TOUCH = 240


def _take_the_glass(context: Context) -> None:
    board = Board("spit/board.json")
    context.canvas.display.width, context.canvas.display.height = board.width, board.height
    geometry = Geometry(_MENU_WIDTH_BY_TOUCH if board.touch else board.width)
    context.fit(board, geometry, TouchLook(context.canvas, geometry) if board.touch else None)


class PageHandheld(Handheld):
    def _show_first_screen(self, held: int) -> None:
        """A key that is down as the page starts doesn't ask for the self-test."""
        _take_the_glass(self.context)
        super()._show_first_screen(0)


class PageFrontEnd(FrontEnd):
    def __init__(self, handheld: Handheld, set_button: "Callable[[int, bool], None]") -> None:
        super().__init__(handheld)
        self.fingers = Fingers(handheld.dispatcher, set_button)
        self.seat = LEFT  # Menu keys speak for whoever pressed last.
        self.pair = False  # Two people have been at a table since the title.
        self._dispatcher = handheld.dispatcher
        self._change_glass: Callable[[], None] | None = None
        self._saved_settings = dict(handheld.saved.settings)

    def run_once(self) -> int:
        if (
            self._change_glass
            and self._dispatcher.screen.kind != "table"
            and not self._dispatcher.screen.route
        ):
            self.act(self._take_the_new_glass)
        rest_us = super().run_once()
        if rest_us:
            self._follow_the_screen()
        return rest_us

    def at_rest(self) -> bool:
        """Then a reload would lose nothing."""
        return isinstance(self._dispatcher.screen, TitleScreen)

    def act(self, action: "Callable[..., None]", *arguments: object) -> None:
        """Do something between two passes of the loop, as a press would."""
        try:
            self._handheld.loop.catch_up()
            action(*arguments)
        except Exception as error:
            self._handheld.recover(error)

    def pause(self, asked: bool = False) -> None:
        self.act(self.fingers.cancel_all)
        super().pause(asked)

    def wake(self) -> None:
        self.act(self._handheld.power.wake)

    def move(self, move: str) -> None:
        """A menu key: up, down, back, pick or escape."""
        if move == "escape" and self._dispatcher.screen.kind == "table" and not self._handheld.power.asleep:
            self.pause(asked=True)
        else:
            self.act(self._move, move)

    def fit(self, change_glass: "Callable[[], None]") -> None:
        """It is called to replace board.json and geometry.bin, as soon as no cards are up."""
        self._change_glass = change_glass
        self.pause(asked=True)

    def _move(self, move: str) -> None:
        screen, power = self._dispatcher.screen, self._handheld.power
        was_asleep = power.asleep
        power.wake()
        is_deaf = self._dispatcher.context.now_ms < screen.deaf_ms and move != "escape"
        if was_asleep or is_deaf or screen.route or screen.kind == "table":
            return
        if move == "pick":
            pick(screen, self.seat)
        elif isinstance(screen, Menu) or (move == "escape" and screen.kind == "ready"):
            screen.press(self.seat, _KEY_OF_MOVE[move])
        elif move in ("escape", "back") and screen.kind == "other":
            screen.go(routes.title())

    def _take_the_new_glass(self) -> None:
        change_glass, self._change_glass = self._change_glass, None
        assert change_glass
        self.fingers.cancel_all()
        change_glass()
        _take_the_glass(self._dispatcher.context)
        screen = self._dispatcher.screen
        has_no_buttons_to_test = self._dispatcher.context.touch and isinstance(screen, SelfTestScreen)
        screen.go(routes.title() if has_no_buttons_to_test else routes.AGAIN)
        self._handheld.power.wake()

    def _follow_the_screen(self) -> None:
        screen, saved = self._dispatcher.screen, self._handheld.saved
        if isinstance(screen, TableScreen):
            self.pair = len(people_at(screen)) == 2
            self._saved_settings = dict(saved.settings)
        elif self.at_rest():
            self.pair = False
        elif saved.in_a_round and saved.settings != self._saved_settings:
            self._saved_settings = dict(saved.settings)
            self.act(save_settings, saved)
