"""A round's own time, in milliseconds since the deal. It stands still in a pause."""

from spit.play import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

NEVER_MS = const(0x3FFFFFFF)
_IDLE_MS = const(30000)  # A round pauses itself when it has waited this long for a person.
_OUTPACED_MS = const(2000)  # Of each chance that a computer takes away, this much is not idling.


class Clock:
    def start(self, run_due: "Callable[[], int]") -> None:
        """`run_due` runs one timer that is due now, and returns the time of the next."""
        self._run_due = run_due
        self.now_ms = self.due_ms = 0
        self.changed_ms = 0  # when the cards last changed
        self.paused = False
        self._idle_from_ms = 0
        self._awaits_a_person = False

    def advance(self, now_ms: int) -> None:
        """Run every timer that is due by `now_ms`, each at its own time."""
        while self.due_ms <= now_ms and not self.paused:
            self.now_ms = self.due_ms
            self.due_ms = self._run_due()
        if not self.paused:
            self.now_ms = now_ms

    def note_press(self, now_ms: int) -> None:
        """No timer may be due by `now_ms`."""
        self.now_ms = self._idle_from_ms = now_ms

    def note_change(self, awaits_a_person: bool, with_a_computer: bool) -> None:
        """The cards have changed. The time since their last change is idling only if a person could move."""
        excused_ms = self.now_ms - self.changed_ms
        if self._awaits_a_person:
            excused_ms = min(excused_ms, _OUTPACED_MS) if with_a_computer else 0
        self._idle_from_ms = min(self._idle_from_ms + excused_ms, self.now_ms)
        self.changed_ms = self.now_ms
        self._awaits_a_person = awaits_a_person

    def idle_due_ms(self) -> int:
        return self._idle_from_ms + _IDLE_MS if self._awaits_a_person else NEVER_MS

    def recheck(self) -> None:
        """Something has changed that the timers must follow, at the next `advance`."""
        self.due_ms = self.now_ms

    def pause(self) -> None:
        self.paused = True

    def resume(self) -> None:
        self.paused = False
        self._idle_from_ms = self.due_ms = self.now_ms
