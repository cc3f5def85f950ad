"""The lesson: a few small positions of the chosen game, played on the real table under the real referee."""

from micropython import const

from spit.draw import inks
from spit.play.lesson_step import PLAY_FAR, Lesson
from spit.shell import sounds
from spit.shell.context import Context
from spit.table.layout import TableLayout
from spit.table.screen import TableScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.layout import Place

_PRAISE_MS = const(900)


class LessonScreen(TableScreen):
    def __init__(self, context: Context, layout: TableLayout, lesson: Lesson, progress: "Place") -> None:
        """steps/set_lesson.py has laid the step out, and steps/word_lesson.py has worded it."""
        super().__init__(context, layout)
        self._lesson = lesson
        self._progress = progress
        self._seat: int = lesson.seat
        self._step = lesson.step
        self._cards_dealt = self.round.table.layout_size[lesson.seat]
        self._done_ms = -1
        # A learner may hold ACTION for over a second while they look for the card.
        self._hold_expected = lesson.step.goal == PLAY_FAR and not context.controls.two_buttons

    def draw_surround(self) -> None:
        super().draw_surround()
        x, y, width, height, _ = self._progress
        pitch = width // self._lesson.count
        for number in range(self._lesson.count):
            thickness = height if number <= self._lesson.number else 1
            self.context.canvas.fill(x + pitch * number, y, pitch - 2, thickness, inks.ACCENT.colour)

    def hold(self, seat: int, key: int) -> None:
        if self._hold_expected:
            self._hold_expected = False
        elif self.round.seats[seat].hold(key):
            self.context.sound(sounds.READY)
            self.go("lesson_pause", self._lesson)

    def pause(self, asked: bool) -> None:
        if asked:
            self.go("lesson_pause", self._lesson)

    def tick(self) -> None:
        super().tick()
        round = self.round
        if round.phases.countdown.tie_asked[self._seat] and not round.table.tie_called:
            round.referee.ask_tie(1 - self._seat)
        if self._done_ms < 0:
            achieved = self._step.achieved(round, self._seat, self._cards_dealt)
            if achieved or self._step.spoilt(round):
                self._done_ms = self.context.now_ms
                self._next_number = self._lesson.number + achieved
        # The press that ended the step may be on its way to a pause.
        elif self.context.now_ms - self._done_ms >= _PRAISE_MS and not self.context.controls.held:
            self.go("set_lesson", self._seat, self._next_number)

    def finished(self) -> None:
        pass

    def paused(self) -> None:
        self.round.clock.resume()


SCREEN = LessonScreen
