"""The lesson: a few small positions of the chosen game, played on the real table under the real referee."""

from micropython import const

from spit.draw import art
from spit.play import goals
from spit.play.keys import ACTION, NEXT
from spit.rules.cards import LEFT
from spit.shell import sounds
from spit.shell.context import Context
from spit.table.screen import TableScreen

_PRAISE_MS = const(900)
_STEPS_WIDTH = const(120)


class LessonScreen(TableScreen):
    def __init__(self, context: Context, seat: int, step: int, setting: tuple[int, int, str]) -> None:
        """`setting` is from play/lessons.py: the number of steps, and this one's goal and words."""
        super().__init__(context, (b"You", b"") if seat == LEFT else (b"", b"You"))
        self._seat = seat
        self._step = step
        self._steps, self._goal, words = setting
        self._lines = self._with_keys(words)
        self._cards = self.referee.table.layout_size[seat]
        self._done_ms = -1
        # A learner may take over a second to find the card.
        self._hold_expected = self._goal == goals.FAR and not context.controls.two_buttons

    def _with_keys(self, words: str) -> list[str]:
        """The near pile's button is "^" and the other "_". For a long press they are upper and lower."""
        from spit.table.wording import Wording

        wording = Wording(self.context, self.layout)
        near = 0 if self._goal <= goals.DISCARDED else self._seat
        lines = []
        for line in words.encode().split(b"|"):
            for mark, key, sign in (
                (b"#", 2, art.PILE_SIGNS[2]),
                (b"^", NEXT - near, art.CENTRE_SIGNS[near]),
                (b"_", ACTION + near, art.CENTRE_SIGNS[1 - near]),
            ):
                line = line.replace(mark, wording.label(self._seat, key) or sign)
            lines.append(wording.line(line, self._seat).decode())
        return lines

    def draw_surround(self) -> None:
        page = self.context.page
        pitch = _STEPS_WIDTH // self._steps
        for step in range(self._steps):
            colour = art.ACCENT.shades[3] if step <= self._step else art.PLATE_QUIET.shades[0]
            page.fill((page.width - pitch * self._steps) // 2 + pitch * step + 1, 2, pitch - 2, 3, colour)
        for line, y, ink in zip(self._lines, (9, 27, 203, 220), (art.TEXT, art.TEXT, art.ACCENT, art.ACCENT)):
            if line:
                page.line(y, line, ink)

    def hold(self, seat: int, key: int) -> None:
        if self._hold_expected:
            self._hold_expected = False
        elif self.round.seats[seat].hold(key):
            self.context.sound(sounds.READY)
            self.go("title")

    def tick(self) -> None:
        super().tick()
        referee = self.referee
        if referee.tie_asked[self._seat] and not referee.table.tie_called:
            referee.ask_tie(1 - self._seat)
        if self._done_ms < 0:
            achieved = goals.achieved(self._goal, referee, self._seat, self._cards)
            if achieved or goals.spoilt(self._goal, referee):
                self._done_ms = self.context.now_ms
                self._next_step = self._step + achieved
        # The press that ended the step may be on its way to a pause.
        elif self.context.now_ms - self._done_ms >= _PRAISE_MS and not self.context.controls.held:
            self.go("lesson", (self._seat, self._next_step))

    def finished(self) -> None:
        pass

    def paused(self) -> None:
        self.referee.resume()
