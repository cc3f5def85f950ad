"""Builds the devices, hands them to the game, and keeps the loop running."""

import os
from time import ticks_us

from machine import Pin

from spit import foundations, loader, routes  # noqa: F401
from spit.device.battery import Battery
from spit.device.board import Board
from spit.device.buttons import Buttons
from spit.device.deep_sleep import DeepSleep
from spit.device.display import Display
from spit.device.piezo import Piezo
from spit.device.storage import Storage
from spit.flow import Flow
from spit.loop import Loop
from spit.shell.context import Context
from spit.shell.dispatcher import Dispatcher
from spit.shell.power import Power
from spit.state.saved import SavedState

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _fresh_seed() -> int:
    """The clock, read at a press, keeps deals apart even if the hardware's entropy is poor."""
    return int.from_bytes(os.urandom(6), "little") ^ ticks_us()


class Handheld:
    def __init__(self, new_seed: "Callable[[], int]" = _fresh_seed) -> None:
        board = Board("spit/board.json")
        display = Display(board)
        for gpio in board.leds_off:
            Pin(gpio, Pin.OUT, value=1)
        self.buttons = Buttons([button.gpio for button in board.buttons], board.pulled_down)
        held = self.buttons.down()
        self.piezo = Piezo(board.piezo)
        self.storage = Storage()
        self.crashes = 0
        self._deep_sleep = DeepSleep(self.buttons) if board.battery else None

        self.saved = SavedState(self.storage)
        self.context = Context(board, display, self.piezo, self.saved, self.buttons, new_seed)

        # Loading fills the time that the panel needs after its reset.
        loader.finish_start_up()
        routes.take(routes.restore(), self.context)
        self.power = Power(display, self.saved.settings)
        self.dispatcher = Dispatcher(self.context, self.power, self.piezo, Battery(board.battery))
        self.flow = Flow(self.dispatcher)
        self.loop = Loop(self.buttons, self.dispatcher, self.flow)
        display.start()
        try:
            self._show_first_screen(held & self.buttons.down())
        except Exception as error:
            self.recover(error)

    def run(self) -> None:
        work_or_sleep = self.work_or_sleep
        while True:
            try:
                while True:
                    work_or_sleep()
            except Exception as error:  # Ctrl-C is no Exception, so it reaches the REPL.
                self.recover(error)

    def work_or_sleep(self) -> None:
        rest_us = self.loop.run_once()
        if not rest_us:
            return
        if self.power.asleep and self._deep_sleep and self._deep_sleep.on_cells():
            self.piezo.stop()
            self._deep_sleep.sleep()
        else:
            self.buttons.wait(rest_us)
        self.loop.run_once()  # A press may have ended the sleep, and this is the shortest way to it.

    def recover(self, error: Exception) -> None:
        self.crashes += 1
        self.piezo.stop()
        self.loop.catch_up()
        self.flow.drop_screen()
        self.flow.go(routes.log_a_crash(error))
        self.power.wake()

    def _show_first_screen(self, held: int) -> None:
        """`held` is the set of buttons that were down at power-on."""
        self.context.controls.jammed = held
        self.flow.go(routes.self_test(held) if held else routes.title())
        self.power.wake()


def run(new_seed: "Callable[[], int]" = _fresh_seed) -> None:
    handheld = Handheld(new_seed)
    try:
        # `spit flash` waits for this. The line is too short to fill USB's buffer, so it stalls nothing.
        held = handheld.context.controls.jammed
        print(f"{handheld.storage.last_log.decode()}Spit started: crashes={handheld.crashes} held={held}")
        handheld.run()
    finally:
        handheld.piezo.stop()
