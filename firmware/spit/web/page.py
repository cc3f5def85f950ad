"""All that the page may ask of the game, beyond what any front end may."""

from spit import routes
from spit.device.board import Board
from spit.draw.geometry import Geometry
from spit.front_end import FrontEnd
from spit.handheld import Handheld
from spit.play.keys import ACTION
from spit.rules.cards import LEFT, NOBODY
from spit.screens.name import NameMenu
from spit.screens.title import TitleScreen
from spit.shell.context import Context
from spit.shell.menu import Menu
from spit.shell.question import YES_ROW, Question
from spit.shell.screen import Screen
from spit.table.screen import TableScreen
from spit.web.centre_cards import people_at
from spit.web.fingers import Fingers
from spit.web.menu_targets import pick, scroll
from spit.web.save_file import save_settings
from spit.web.touch_look import TouchLook
from spit.web.typed_name import KEY_LABELS, type_into

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from spit.shell.ready import Readiness

_KEY_OF_MOVE = {"up": 0, "back": 2, "escape": 2, "down": 4, "pick": ACTION}
_MENU_WIDTH_BY_TOUCH = 240


def _take_the_glass(context: Context) -> None:
    board = Board("spit/board.json")
    context.canvas.display.width, context.canvas.display.height = board.width, board.height
    geometry = Geometry(_MENU_WIDTH_BY_TOUCH if board.touch else board.width)
    context.fit(board, geometry, TouchLook(context.canvas, geometry) if board.touch else None)


def _carry_over(new: Screen, old_ready: "Readiness | None", first_row: int) -> None:
    """A screen has been built again for another glass. Its route lacks what Back should forget."""
    if old_ready and (ready := getattr(new, "ready", None)):
        ready.seats = old_ready.seats
    if isinstance(new, Menu) and new.context.touch:
        scroll(new, first_row - new.in_sight()[0])


class PageHandheld(Handheld):
    def _show_first_screen(self, held: int) -> None:
        """A key that is down as the page starts doesn't ask for the self-test."""
        self.context.on_the_page = True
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
        self._holding_yes = NOBODY  # the seat for which a menu key holds ACTION
        self._typing_at: Screen | None = None

    def run_once(self) -> int:
        if (
            self._change_glass
            and self._dispatcher.screen.kind != "table"
            and not self._dispatcher.screen.route
        ):
            self.act(self._take_the_new_glass)
        if self._typing_at is not self._name_being_typed():
            self.act(self._label_the_keys)
        rest_us = super().run_once()
        if rest_us:
            self._follow_the_screen()
        return rest_us

    def at_rest(self) -> bool:
        """Then a reload would lose nothing."""
        return isinstance(self._dispatcher.screen, TitleScreen)

    def takes_letters(self) -> bool:
        """Then the page passes letters to `type`, and they work no buttons."""
        return isinstance(self._dispatcher.screen, NameMenu)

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

    def end_pick(self) -> None:
        """The key that picked has come up."""
        seat, self._holding_yes = self._holding_yes, NOBODY
        if seat != NOBODY:
            self.act(self.fingers.set_key, seat, ACTION, False)

    def type(self, key: str) -> None:
        """It is a character, or "Backspace"."""
        self.act(self._type, key)

    def fit(self, change_glass: "Callable[[], None]") -> None:
        """It is called to replace board.json and geometry.bin, as soon as no cards are up."""
        self._change_glass = change_glass
        self.pause(asked=True)

    def _move(self, move: str) -> None:
        screen = self._dispatcher.screen
        is_deaf = self._dispatcher.context.now_ms < screen.deaf_ms and move != "escape"
        if not self._wake_to_a_key() or is_deaf or screen.kind == "table":
            return
        if move == "pick" and isinstance(screen, Question) and screen.row == YES_ROW:
            if self._holding_yes == NOBODY:
                self._holding_yes = self.seat
                self.fingers.set_key(self.seat, ACTION, True)
        elif move == "pick":
            pick(screen, self.seat)
        elif isinstance(screen, Menu) or (move == "escape" and screen.kind == "ready"):
            screen.press(self.seat, _KEY_OF_MOVE[move])
        elif move in ("escape", "back") and screen.kind == "other":
            screen.go(routes.title())

    def _type(self, key: str) -> None:
        screen = self._dispatcher.screen
        if self._wake_to_a_key() and isinstance(screen, NameMenu):
            type_into(screen, key)

    def _wake_to_a_key(self) -> bool:
        """Returns whether the screen is to have the key too."""
        was_asleep = self._handheld.power.asleep
        self._handheld.power.wake()
        return not (was_asleep or self._dispatcher.screen.route)

    def _name_being_typed(self) -> Screen | None:
        screen = self._dispatcher.screen
        return screen if self.takes_letters() and not screen.route else None

    def _label_the_keys(self) -> None:
        """While the pad's keys type, the prompts name the keys that still work a menu."""
        self._typing_at = self._name_being_typed()
        labels = KEY_LABELS if self._typing_at else Board("spit/board.json").key_labels
        self._dispatcher.context.key_labels = list(labels)
        if self._typing_at:
            self._dispatcher.draw()

    def _take_the_new_glass(self) -> None:
        change_glass, self._change_glass = self._change_glass, None
        assert change_glass
        self.fingers.cancel_all()
        change_glass()
        _take_the_glass(self._dispatcher.context)
        screen = self._dispatcher.screen
        screen.go(routes.AGAIN)
        ready = getattr(screen, "ready", None)
        first_row = screen.in_sight()[0] if isinstance(screen, Menu) else 0
        self._handheld.flow.follow()
        _carry_over(self._dispatcher.screen, ready, first_row)
        self._dispatcher.draw()
        self._handheld.power.wake()

    def _follow_the_screen(self) -> None:
        screen, saved = self._dispatcher.screen, self._handheld.saved
        if isinstance(screen, TableScreen):
            self.pair = len(people_at(screen.round)) == 2
            self._saved_settings = dict(saved.settings)
        elif self.at_rest():
            self.pair = False
        elif saved.in_a_round and saved.settings != self._saved_settings:
            self._saved_settings = dict(saved.settings)
            self.act(save_settings, saved)
