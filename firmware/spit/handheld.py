"""Builds the devices, hands them to the game, and keeps the loop running."""

import gc
import io
import os
import sys
from time import sleep_ms, ticks_us

from machine import Pin

from spit.device.battery import Battery
from spit.device.board import Board
from spit.device.display import Display
from spit.device.piezo import Piezo
from spit.device.storage import Storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _fresh_seed() -> int:
    """The clock, read at a press, keeps deals apart even if the hardware's entropy is poor."""
    return int.from_bytes(os.urandom(6), "little") ^ ticks_us()


def _prefer_compiled(*names: str) -> None:
    """Compiling viper here is slow. A MicroPython that refuses the build's Arm copies gets the source."""
    try:
        for name in names:
            __import__(name + "_arm", None, None, ())
            sys.modules[name] = sys.modules[name + "_arm"]
    except (ImportError, ValueError):
        pass


class Handheld:
    def __init__(self, seed_source: "Callable[[], int]" = _fresh_seed) -> None:
        board = Board("spit/board.json")
        display = Display(board)
        for gpio in board.leds_off:
            Pin(gpio, Pin.OUT, value=1)
        # Only a compiled build has the first, and so only that gets as far as the assembly.
        _prefer_compiled("spit.device.edges", "spit.draw.kernels", "spit.draw.face")
        from spit.device.buttons import Buttons

        self.buttons = Buttons([button[0] for button in board.buttons], board.pulled_down)
        held = self.buttons.down()
        self.piezo = Piezo(board.piezo)
        self.storage = Storage()
        self._has_cells = board.battery

        # Loading the game fills the time that the panel needs after its reset.
        from spit.flow import Flow
        from spit.loop import Loop
        from spit.shell.context import Context
        from spit.shell.power import Power
        from spit.shell.stage import Stage
        from spit.state.memory import Memory

        resident = set(sys.modules)
        self.memory = Memory(self.storage)
        context = Context(board, display, self.piezo, self.memory, self.buttons)
        power = Power(display, self.memory.settings, self._doze)
        self.stage = Stage(context, power, self.piezo, Battery(board.battery))
        self.flow = Flow(self.stage, seed_source, resident)
        display.start()
        self.loop = Loop(self.buttons, self.stage, self.flow)
        try:
            self.flow.start(held & self.buttons.down())
        except Exception as error:
            self.recover(error)

    def run(self) -> None:
        step = self.loop.step
        while True:
            try:
                while True:
                    step()
            except Exception as error:  # not KeyboardInterrupt: Ctrl-C must reach the REPL
                self.recover(error)

    def _doze(self) -> None:
        self.piezo.stop()
        if self._has_cells:
            from spit.device.deep_sleep import sleep_on_cells

            if sleep_on_cells(self.buttons):
                return
        sleep_ms(50)

    def recover(self, error: Exception) -> None:
        self.piezo.stop()
        self.flow.drop_screen()
        try:
            logged = self.storage.log(self._report(error))
        except Exception:  # the screen matters more than the log
            logged = False
        self.flow.go("crash", type(error).__name__, logged)
        self.stage.power.wake()

    def _report(self, error: Exception) -> str:
        """With the traceback as comments, it is a record that `spit replay` reads."""
        from spit.rules.record import position_lines

        table = self.memory.match.table
        traceback = io.StringIO()
        sys.print_exception(error, traceback)
        lines = ["# " + line[:200] for line in traceback.getvalue().strip().split("\n")]
        return "\n".join(lines + (position_lines(table) if any(table.layout_size) else [])) + "\n"


def run(seed_source: "Callable[[], int]" = _fresh_seed) -> None:
    # In a Pico W's heap, garbage that lay long would scatter what lasts from end to end. So there it is
    # collected as it comes, though that is slower. A live round makes none.
    gc.threshold(12000 if gc.mem_free() < 210000 else -1)
    handheld = Handheld(seed_source)
    try:
        handheld.run()
    finally:
        handheld.piezo.stop()
