"""`spit play`: the simulator in a window, in real time, with two players on one keyboard."""

import os
import time
from collections.abc import MutableSequence

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import platformdirs
import pygame

from spit_tools.boards import device_config
from spit_tools.boards.model import Board
from spit_tools.sim.drive import Drive, FolderDrive, MemoryDrive
from spit_tools.sim.simulator import Simulator
from spit_tools.window.case_picture import CasePicture
from spit_tools.window.faults import Faults
from spit_tools.window.fingers import Fingers
from spit_tools.window.keyboard import CODE_OF_SCANCODE, KEY_FONT, key_labels
from spit_tools.window.keymap import Keymap
from spit_tools.window.keys import MENU_KEYS, SIGN_NAMES
from spit_tools.window.monitor import Monitor
from spit_tools.window.speaker import Speaker

_FRAME_S = 1 / 60
_LONGEST_GAP_US = 250_000  # a laptop that slept doesn't play catch-up


class Window:
    def __init__(
        self, board: Board, seed: int | None, drive: Drive, place: MutableSequence[int] | None = None
    ) -> None:
        """`place` is as for Monitor."""
        self._case = CasePicture(board, 2, printed=False)
        self._monitor = Monitor(self._case.size, place)
        self._keymap = Keymap(board, platformdirs.user_config_path("spit") / "keys.json")
        self._labels = key_labels(self._keymap.codes)
        self.simulator = Simulator(board, seed, drive, key_labels=self._names())
        self._faults = Faults(self.simulator)
        self._faults.power_on()
        self._fingers = Fingers(self.simulator)
        self._speaker = Speaker()
        self._held: dict[str, int] = {}  # a key, or "mouse" -> its button's GPIO
        self._chosen: list[str] | None = None  # the keys so far, while the players choose their own
        self._notice = ""  # until the next key
        self._escape_closes = False
        self._faults_seen = 0
        self._shown: object = None
        self._show_labels()

    def take_events(self) -> bool:
        """False when it is time to close."""
        for event in pygame.event.get():
            if event.type == pygame.QUIT:
                return False
            if event.type == pygame.KEYDOWN and event.key == pygame.K_ESCAPE:
                if not self._escape():
                    return False
            elif event.type == pygame.KEYDOWN:
                self._key_down(event)
            elif event.type == pygame.KEYUP:
                self._let_go(CODE_OF_SCANCODE.get(event.scancode, ""))
            elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
                gpio = self._case.button_at(*self._monitor.in_picture(event.pos))
                if gpio is not None and self._chosen is None:
                    self._hold("mouse", gpio)
            elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
                self._let_go("mouse")
            elif event.type == pygame.WINDOWFOCUSLOST:
                self._pause()
            elif event.type == pygame.KEYMAPCHANGED:
                self._relabel()
            elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWMOVED):
                self._monitor.note_place()
                self._shown = None
        return True

    def run_until(self, time_us: int) -> None:
        self._faults.guard(self._fingers.work)
        self._faults.guard(lambda: self.simulator.run_for(time_us - self.simulator.now_us))
        if self._faults.count > self._faults_seen:
            self._faults_seen = self._faults.count
            self._notice = "The details are in the terminal"
        self._speaker.sound(self.simulator.circuit.tone_hz)

    @property
    def caption(self) -> str:
        if self._chosen is not None:
            return self._notice or "Press a key for the lit button   ·   Esc: cancel"
        if self.simulator.front_end.sleeps():
            return "Asleep: press Enter"
        escape = "pause" if self.simulator.front_end.showing().kind == "table" else "close"
        return self._notice or f"F1: layout ({self._keymap.layout})   ·   F2: choose keys   ·   Esc: {escape}"

    def paint(self) -> None:
        circuit = self.simulator.circuit
        lit = frozenset(circuit.closed if self._chosen is None else [self._keymap.gpios[len(self._chosen)]])
        state = (circuit.panel.pixels(), circuit.backlight, lit, self.caption)
        if state != self._shown:
            self._shown = state
            self._monitor.show(
                self._case.picture(circuit.panel.image(), circuit.backlight, lit, self.caption)
            )

    def _escape(self) -> bool:
        """False to close. At the table one press never does, even where there is nothing to pause."""
        if self._chosen is not None:
            self._chosen, self._notice = None, ""
            self._show_labels()
        elif self.simulator.front_end.showing().kind == "table" and not self._escape_closes:
            self._pause()
            self._escape_closes, self._notice = True, "Esc again closes the window"
        else:
            return False
        return True

    def _key_down(self, event: pygame.event.Event) -> None:
        self._escape_closes, self._notice = False, ""
        code = CODE_OF_SCANCODE.get(event.scancode, "")
        gpio_of_code = {code: gpio for gpio, code in self._keymap.codes.items()}
        if self._chosen is not None:
            self._choose(self._chosen, code)
        elif code in gpio_of_code:
            self._hold(code, gpio_of_code[code])
        elif code in MENU_KEYS:
            self._fingers.move(MENU_KEYS[code])
        elif event.key == pygame.K_F1:
            self._pause()
            self._keymap.next_layout()
            self._relabel()
        elif event.key == pygame.K_F2:
            self._pause()
            self._chosen = []
            self._show_labels()

    def _hold(self, holder: str, gpio: int) -> None:
        self._escape_closes, self._notice = False, ""
        self._held[holder] = gpio
        self._fingers.press(gpio)

    def _let_go(self, holder: str) -> None:
        if holder in self._held:
            self._fingers.release(self._held.pop(holder))

    def _pause(self) -> None:
        self._faults.guard(self.simulator.front_end.pause)

    def _choose(self, chosen: list[str], code: str) -> None:
        if not code or code in chosen:
            self._notice = f"That key {'is taken' if code else 'is not for playing'}: press another"
            return
        chosen.append(code)
        if len(chosen) == len(self._keymap.gpios):
            self._keymap.choose(chosen)
            self._chosen = None
            self._relabel()
        else:
            self._show_labels()

    def _relabel(self) -> None:
        """The firmware read its labels at power-on. It draws these from its next screen."""
        self._labels = key_labels(self._keymap.codes)
        buttons = device_config(self.simulator.board)["buttons"]
        names = self._names()
        self.simulator.front_end.label_keys([names.get(gpio, "") for gpio, _, _ in buttons])
        self._show_labels()

    def _names(self) -> dict[int, str]:
        """GPIO -> what the game's sentences call its key."""
        return {gpio: SIGN_NAMES.get(label, label) for gpio, label in self._labels.items()}

    def _show_labels(self) -> None:
        if self._chosen is None:
            self._case.label(self._labels, KEY_FONT)
        else:
            self._case.label(key_labels(dict(zip(self._keymap.gpios, self._chosen, strict=False))), KEY_FONT)
        self._shown = None


def run_window(board: Board, seed: int | None, place: MutableSequence[int] | None = None) -> None:
    """A seeded run starts from nothing and leaves the simulator's save alone."""
    drive = FolderDrive(platformdirs.user_data_path("spit") / "simulator") if seed is None else MemoryDrive()
    try:
        window = Window(board, seed, drive, place)
        due_us = window.simulator.now_us
        last_s = painted_s = time.monotonic()
        while window.take_events():
            now_s = time.monotonic()
            due_us += min(round((now_s - last_s) * 1e6), _LONGEST_GAP_US)
            last_s = now_s
            window.run_until(due_us)
            if now_s - painted_s >= _FRAME_S:
                painted_s = now_s
                window.paint()
            time.sleep(0.002)
    finally:
        pygame.quit()
