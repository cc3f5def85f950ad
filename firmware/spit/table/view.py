"""Keeps the panel up to date with the table: a move's two cards at once, and all else a piece at a time."""

from spit.play.clock import NEVER_MS
from spit.shell.context import Context
from spit.table.cells import Cells


class TableView:
    def __init__(self, context: Context, parts: list[Cells]) -> None:
        """The parts come in their order of urgency."""
        self._canvas = context.canvas
        self._press_waiting = context.press_waiting
        self._parts = parts
        self._up_to_date = False
        self._unsent = -1  # the cell that is composed on the canvas
        self._unsent_part = parts[0]
        self.due_ms = 0

    def forget(self) -> None:
        """The panel has been cleared."""
        for part in self._parts:
            part.forget()
        self._up_to_date = False
        self._unsent = -1

    def check(self, now_ms: int, everything: bool) -> None:
        """Look again at everything, or only at what changes with time."""
        for part in self._parts:
            if everything or part.due_ms <= now_ms:
                part.check(now_ms)
        self._up_to_date = False

    def work(self) -> bool:
        """Draw until a press comes. False if the panel was up to date."""
        if self._up_to_date or not self._draw_a_piece():
            return False
        while not self._press_waiting() and self._draw_a_piece():
            pass
        return True

    def _draw_a_piece(self) -> bool:
        """Draw part of a card, or compose or send one other cell. Returns False if there was none."""
        if self._unsent >= 0:
            self._canvas.show()
            self._unsent = -1
            return True
        due_ms = NEVER_MS
        for part in self._parts:
            if part.unchecked:
                self._unsent = part.work()
                self._unsent_part = part
                return True
            if part.due_ms < due_ms:
                due_ms = part.due_ms
        self.due_ms = due_ms
        self._up_to_date = True
        return False

    def lose_the_canvas(self) -> None:
        """A move was drawn on it, so any cell that was waiting there must be composed again."""
        if self._unsent >= 0:
            self._unsent_part.shown[self._unsent] = -1
            self._unsent = -1
