"""All that the web page and the simulator's window may ask of the game. A Pico never loads this."""

from collections import namedtuple

from spit.handheld import Handheld

# `number` changes with each new screen. `kind` is Screen.kind.
# While the panel is `asleep`, a press only wakes it.
Showing = namedtuple("Showing", "number kind asleep")


class FrontEnd:
    def __init__(self, handheld: Handheld) -> None:
        self._handheld = handheld
        self._crashes_told = 0

    def run_once(self) -> int:
        """Do one piece of work. Returns how many microseconds the next can wait, if no button moves."""
        try:
            return self._handheld.loop.run_once()
        except Exception as error:
            self._handheld.recover(error)
            return 0

    def showing(self) -> Showing:
        dispatcher = self._handheld.dispatcher
        return Showing(dispatcher.screens_shown, dispatcher.screen.kind, dispatcher.power.asleep)

    def new_crash_log(self) -> str:
        """Returns a crash's log once, and otherwise nothing."""
        is_new, self._crashes_told = self._handheld.crashes > self._crashes_told, self._handheld.crashes
        return self._handheld.storage.last_log.decode() if is_new else ""

    def sleeps(self) -> bool:
        """Then `run_once` has nothing to do until a button moves."""
        return self._handheld.power.asleep and not self._handheld.buttons.waiting()

    def pause(self, asked: bool = False) -> None:
        """Stop whatever runs against the clock, and save. If a player `asked`, it also pauses a lesson."""
        handheld = self._handheld
        try:
            handheld.loop.catch_up()
            handheld.dispatcher.screen.pause(asked)
            handheld.saved.save()  # A hidden page may never run again.
        except Exception as error:
            handheld.recover(error)

    def press_key(self, seat: int, key: int) -> None:
        """Press one of the pad's keys in a menu, on a board that has no button for it."""
        self._handheld.loop.catch_up()
        self._handheld.power.wake()
        self._handheld.dispatcher.screen.press(seat, key)

    def label_keys(self, labels: list[str]) -> None:
        """They go in the order of the board's buttons, and are drawn from the next screen on."""
        self._handheld.context.key_labels[:] = labels
