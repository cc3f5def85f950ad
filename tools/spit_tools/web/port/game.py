"""What the page calls. Its times are milliseconds since the handheld came on, and its buttons are places
in the board's list."""

import json
from binascii import hexlify, unhexlify

import page
from port import clock, drive, machine
from port.contacts import Contacts

from spit.device.storage import SAVE, exists
from spit.shell.result import ResultScreen
from spit.state.saved import NOT_SAVED
from spit.web import save_file
from spit.web.page import PageFrontEnd, PageHandheld

_UNTIL_A_PRESS = -1
_OWN_SAVE = "before-import.sav"  # It is kept through any number of imports, until a round is finished.


class Game:
    def __init__(self, upright: bool, touch: bool, labels: str) -> None:
        """`labels` is a JSON list of the keys' names."""
        self._contacts = Contacts()
        self._stamp_us = 0  # of the finger or the menu key that is being handled
        self._glass = (upright, touch, labels)
        self._start()
        self._on_us = clock.now_us

    def fit(self, upright: bool, touch: bool, labels: str) -> None:
        if (upright, touch, labels) != self._glass:
            self._glass = (upright, touch, labels)
            self._firmware.fit(self._change_glass)

    def edge(self, button: int, level: int, time_ms: float) -> None:
        gpio, self._firmware.seat, _ = machine.board["buttons"][button]
        self._contacts.change(gpio, level, self._in_us(time_ms))

    def finger(self, finger: int, phase: str, x: int, y: int, time_ms: float) -> None:
        firmware, fingers = self._firmware, self._firmware.fingers
        self._stamp_us = self._in_us(time_ms)
        # The clock must be right for a deaf moment or an early slap, but must not part a tie at the table.
        if firmware.showing().kind != "table" or not self._contacts.waiting:
            self._contacts.run_until(self._stamp_us)
        if phase == "down":
            firmware.act(fingers.land, finger, x, y, time_ms)
        elif phase == "move":
            firmware.act(fingers.move, finger, x, y)
        elif phase == "up":
            firmware.act(fingers.lift, finger, x, y, time_ms)
        else:
            firmware.act(fingers.cancel, finger)

    def move(self, move: str, time_ms: float) -> None:
        self._stamp_us = self._in_us(time_ms)
        self._firmware.move(move)

    def end_pick(self, time_ms: float) -> None:
        self._stamp_us = self._in_us(time_ms)
        self._firmware.end_pick()

    def type(self, key: str) -> None:
        self._firmware.type(key)

    def wake(self) -> None:
        self._firmware.wake()

    def pause(self, asked: bool) -> None:
        self._firmware.pause(asked)

    def targets(self) -> str:
        names = ("name", "x", "y", "width", "height")
        found = self._firmware.fingers.targets()
        return json.dumps([{name: getattr(target, name) for name in names} for target in found])

    def export_save(self) -> str:
        return hexlify(save_file.exported(self._handheld.saved)).decode()

    def describe_save(self, text: str) -> str:
        return json.dumps(save_file.summary(unhexlify(text)))

    def import_save(self, text: str) -> None:
        """`describe_save` must have found it sound."""
        if not self.save_before_import():
            drive.put_in_place(_OWN_SAVE, save_file.exported(self._handheld.saved))
        self._start_from(unhexlify(text))

    def save_before_import(self) -> str:
        """Returns what `undo_import` would bring back, or "" if there is nothing that it can."""
        if not exists(_OWN_SAVE):
            return ""
        with open(_OWN_SAVE, "rb") as file:
            content = file.read()
        return "" if "refusal" in save_file.summary(content) else hexlify(content).decode()

    def undo_import(self) -> bool:
        text = self.save_before_import()
        if text:
            drive.remove(_OWN_SAVE)  # This comes first, so that a full storage has room.
            self._start_from(unhexlify(text))
        return bool(text)

    def run_once(self, time_ms: float) -> float:
        """One turn of the firmware's loop. Returns how long the next can wait."""
        now_us = self._in_us(time_ms)
        self._contacts.run_until(now_us)
        rest_us = self._firmware.run_once()
        self._report()
        if not rest_us:
            return 0
        wake_us = clock.now_us + rest_us
        if self._contacts.waiting:
            wake_us = min(wake_us, self._contacts.waiting[0][0])
        elif self._firmware.sleeps():
            return _UNTIL_A_PRESS
        return max(0, wake_us - now_us) / 1000

    def _in_us(self, time_ms: float) -> int:
        return self._on_us + round(1000 * time_ms)

    def _start_from(self, save: bytes) -> None:
        self._firmware.act(self._firmware.fingers.cancel_all)
        self._handheld.piezo.stop()
        is_stored = drive.put_in_place(SAVE, save)
        self._start()
        if not is_stored:
            drive.forget_unstored(SAVE)
            self._handheld.saved.notice = NOT_SAVED
            self._firmware.fit(self._change_glass)  # The title is drawn again, with that notice.

    def _start(self) -> None:
        self._change_glass()
        self._handheld = PageHandheld(lambda: int(page.seed(), 16))
        self._firmware = PageFrontEnd(self._handheld, self._set_button)
        self._shown: object = None
        self._report()

    def _change_glass(self) -> None:
        upright, touch, labels = self._glass
        name = "spit/glass/" + ("upright" if upright else "wide") + ("-touch" if touch else "")
        with open(name + ".json") as file:
            board = json.load(file)
        board["key_labels"] = json.loads(labels) or board["key_labels"]
        with open("spit/board.json", "w") as file:
            json.dump(board, file)
        with open(name + ".bin", "rb") as geometry, open("spit/geometry.bin", "wb") as copy:
            copy.write(geometry.read())
        page.resize(board["width"], board["height"])

    def _set_button(self, button: int, is_down: bool) -> None:
        self._contacts.change(machine.board["buttons"][button][0], int(not is_down), self._stamp_us)

    def _report(self) -> None:
        screen = self._firmware.showing()
        shown = (screen.number, screen.kind, self._firmware.pair)
        if shown != self._shown:
            self._shown = shown
            if isinstance(self._handheld.dispatcher.screen, ResultScreen):
                drive.remove(_OWN_SAVE)
            firmware = self._firmware
            page.show_screen(screen.kind, firmware.at_rest(), firmware.pair, firmware.takes_letters())
            if log := self._firmware.new_crash_log():
                page.show_crash(log)
