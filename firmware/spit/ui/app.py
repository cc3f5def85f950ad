"""The app: which screen is showing, and the way from each to the next.

Code lives in the heap, and all the screens at once would take too much of it, and too long to load.
So each is imported when it is needed, and let go of again. Only what every table uses is kept.
"""

import gc
import sys

from micropython import const

from spit.draw.cards import CardArt
from spit.draw.page import Page
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.ui import settings, sounds
from spit.ui.controls import Controls
from spit.ui.memory import Memory
from spit.ui.power import Power
from spit.ui.screen import TICK_MS, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Callable  # noqa: UP035

    from spit.device.battery import Battery
    from spit.device.board import Board
    from spit.device.piezo import Piezo
    from spit.device.st7789 import Display
    from spit.device.storage import Storage

_BATTERY_MS = const(10000)
_PASSING = (
    "ui.title ui.ready ui.results ui.menu ui.menus ui.choices ui.statistics ui.pause ui.lesson "
    "ui.self_test ui.crash ui.round_screen play.computer rules.record"
)


def _let_go_of_passing_modules() -> None:
    """A screen that is showing, or a computer that is playing, keeps its own code alive."""
    for name in _PASSING.split():
        if sys.modules.pop("spit." + name, None):
            package, module = name.split(".")
            delattr(sys.modules["spit." + package], module)


class App:
    def __init__(
        self,
        board: "Board",
        display: "Display",
        piezo: "Piezo",
        battery: "Battery",
        storage: "Storage",
        seed_source: "Callable[[], int]",
    ) -> None:
        self.board = board
        self.piezo = piezo
        self.page = Page(display)
        self.card_art = CardArt(self.page.canvas)
        self.controls = Controls(board.buttons)
        self.memory = Memory(storage)
        self.power = Power(display, self.memory.settings)
        self.screen = Screen(self)
        self.now_ms = 0  # since the screen was shown; the loop moves it on
        self.battery_low = False
        self._battery = battery
        self._seed_source = seed_source
        self._ticked_ms = 0
        self._battery_read_ms = 0

    def start(self, held: int) -> None:
        """`held` is the set of buttons that were down at power-on."""
        self.controls.jammed = held
        try:
            if held:
                self.open_self_test(held)
            else:
                self.open_title()
            self.power.light()
        finally:
            # The picture comes first. A press made meanwhile waits in the queue.
            from spit.play.referee import Referee

            self.referee = Referee(self.memory.match.table)

    def press(self, button: int) -> None:
        controls = self.controls
        counts = controls.press(button, self.now_ms)
        self.power.idle_ms = 0
        if self.power.dim:
            controls.swallow(button)
            self.power.wake()
        elif counts and self.now_ms >= self.screen.deaf_ms:
            self.screen.press(controls.seats[button], controls.keys[button])

    def release(self, button: int) -> None:
        self.controls.release(button, self.screen)

    def ms_to_next_tick(self) -> int:
        """Releases and notes need frequent ticks. Without them the chip can sleep longer."""
        rest_ms = self.screen.rest_ms()
        if self.controls.held or self.controls.jammed or self.piezo.left_ms:
            return min(rest_ms, self._ticked_ms + TICK_MS - self.now_ms)
        return rest_ms

    def tick(self, down: int) -> None:
        elapsed_ms = self.now_ms - self._ticked_ms
        if self.power.asleep:
            self.now_ms = self._ticked_ms  # it may sleep for longer than a small integer can count
            self.controls.tick(down, self.now_ms, self.screen)
            self.piezo.stop()
            return
        self._ticked_ms = self.now_ms
        self.piezo.tick(min(elapsed_ms, TICK_MS))  # a note may have begun since the last tick
        self.power.tick(elapsed_ms)
        if self.controls.held or self.controls.jammed:
            self.controls.tick(down, self.now_ms, self.screen)
        self.screen.tick()
        if self.screen.shows_battery and self.now_ms - self._battery_read_ms >= _BATTERY_MS:
            self._battery_read_ms = self.now_ms
            if self._battery.low() != self.battery_low:
                self.battery_low = not self.battery_low
                self.draw()

    def sound(self, tune: tuple[int, ...]) -> None:
        if self.memory.settings[settings.SOUND]:
            self.piezo.play(tune)

    def show(self, screen: Screen) -> None:
        self.controls.new_screen(self.now_ms)
        self.now_ms = self._ticked_ms = self._battery_read_ms = 0
        self.battery_low = self._battery.low()
        self.screen = screen
        self.draw()
        _let_go_of_passing_modules()
        gc.collect()

    def draw(self) -> None:
        self.screen.draw()
        if self.battery_low and self.screen.shows_battery:
            self.page.battery_sign(self.page.width - 26, 2)

    def open_title(self) -> None:
        from spit.ui.title import TitleScreen

        self.show(TitleScreen(self))

    def open_menu(self) -> None:
        from spit.ui.menus import MainMenu

        self.show(MainMenu(self, self.open_title))

    def open_self_test(self, held_at_boot: int = 0) -> None:
        from spit.ui.self_test import SelfTestScreen

        self.show(SelfTestScreen(self, held_at_boot))

    def open_lesson(self, seat: int) -> None:
        from spit.ui.lesson import LessonScreen

        self.memory.settings[settings.LESSON_OFFERED] = 0
        self.memory.save()
        self.show(LessonScreen(self, seat))

    def new_match(self, chosen: bytearray | None = None) -> None:
        self.memory.start_match(self._seed_source(), chosen or self.memory.settings)
        self.memory.save()
        self.play_round()

    def abandon_match(self) -> None:
        self.memory.in_progress = False
        self.memory.save()
        self.open_title()

    def play_round(self) -> None:
        from spit.ui.round_screen import RoundScreen

        memory = self.memory
        referee = self.referee
        referee.use_plain_rules()
        seat = settings.computer_seat(memory.match_settings)
        if seat != NOBODY:
            from spit.play.computer import LEVELS, Computer

            pace_ms, skill = LEVELS[memory.match_settings[settings.LEVEL]]
            referee.computers = (Computer(referee.table, seat, pace_ms, skill),)
        referee.slap_rule = bool(memory.match_settings[settings.SLAP])
        for seat in (LEFT, RIGHT):
            referee.lockouts.enabled[seat] = bool(memory.settings[settings.LOCK_OUT + seat])
            referee.lockouts.handicap_ms[seat] = settings.HANDICAPS_MS[
                memory.settings[settings.HANDICAP + seat]
            ]
        memory.match.deal()
        referee.start_round(memory.match.generator)
        self.show(RoundScreen(self))

    def pause(self, cursor_stops: list[int]) -> None:
        """The referee holds the round. Its screen makes room for the menu, and is built anew."""
        from spit.ui.pause import PauseMenu

        def resume() -> None:
            from spit.ui.round_screen import RoundScreen

            screen = RoundScreen(self)
            screen.count_back_in(cursor_stops)
            self.show(screen)

        self.show(PauseMenu(self, resume))

    def ask_to_quit(self, otherwise: Screen) -> None:
        from spit.ui.pause import QuitMenu

        self.show(QuitMenu(self, lambda: self.show(otherwise)))

    def finish_round(self) -> None:
        from spit.ui.results import PickUpScreen, WinnerScreen

        memory = self.memory
        referee = self.referee
        memory.match.finish_round(referee.slapper)
        fastest = False
        if referee.table.gone_out() not in (NOBODY, settings.computer_seat(memory.match_settings)):
            fastest = memory.record_round(max(1, referee.out_ms - referee.opened_ms))
        if memory.match.winner == NOBODY:
            self.show(PickUpScreen(self, fastest))
        else:
            memory.settings[settings.LESSON_OFFERED] = 0
            memory.record_match()
            self.sound(sounds.WON)
            self.show(WinnerScreen(self, fastest))
        memory.save()

    def drop_screen(self) -> None:
        """After a crash, which may have been for want of memory."""
        self.screen = Screen(self)
        _let_go_of_passing_modules()
        gc.collect()

    def position(self) -> list[str]:
        """The table as the lines of a record, if there is one."""
        from spit.rules.record import position_lines

        table = self.referee.table
        return position_lines(table) if any(table.layout_size) else []

    def show_crash(self, error_name: str, logged: bool) -> None:
        from spit.ui.crash import CrashScreen

        self.show(CrashScreen(self, error_name, logged))
        self.power.idle_ms = 0
        self.power.wake()
