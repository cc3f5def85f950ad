"""The lesson's pause. Reaching it is the last step."""

from spit.play.lesson_step import PAUSE, Lesson
from spit.shell.context import Context
from spit.shell.menu import Notice, Row


class LessonPauseMenu(Notice):
    deaf_ms = 700
    way_back = "title"

    def __init__(self, context: Context, lesson: Lesson) -> None:
        super().__init__(context)
        self._lesson = lesson
        self._finished = lesson.step.goal == PAUSE
        self.heading = "WELL DONE!" if self._finished else "PAUSED"
        self.warning = "Now you can play" if self._finished else "The lesson will wait"

    def make_rows(self) -> list[Row]:
        if self._finished:
            return [Row("On to a match", "title")]
        return [Row("Back to the lesson", action=self._resume), Row("Leave the lesson", "title")]

    def _resume(self) -> None:
        self.go("set_lesson", self._lesson.seat, self._lesson.number)


SCREEN = LessonPauseMenu
