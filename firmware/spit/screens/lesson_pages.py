"""The lesson's pages that have no table: the order of the ranks, its pause, and leaving it."""

from micropython import const

from spit import routes
from spit.draw import inks
from spit.play.goals import PAUSE
from spit.rules.cards import RANKS
from spit.shell.context import Context
from spit.shell.menu import Menu, Notice, Row
from spit.shell.question import Question

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.play.exercise import Lesson

_EACH_LINE = const(7)
_PITCH = const(28)


class RanksMenu(Menu):
    heading = "LOW TO HIGH"
    section = "ranks"
    way_back = routes.leave_lesson()
    first_row_leads = True

    def __init__(self, context: Context, seat: int) -> None:
        super().__init__(context)
        self._seat = seat

    def make_rows(self) -> list[Row]:
        return [Row("Next", routes.set_lesson(self._seat)), Row("Leave the lesson", routes.leave_lesson())]

    def draw_surround(self) -> None:
        super().draw_surround()
        painter = self.painter
        wraps = not self.context.saved.settings["nowrap"]
        ranks = [rank.replace("T", "10") for rank in RANKS] + ["A"] * wraps
        font, height = painter.headline_font("".join(ranks)), self.places["card_height"]
        for number, rank in enumerate(ranks):
            line, place = divmod(number, _EACH_LINE)
            x = (painter.width - _EACH_LINE * _PITCH) // 2 + _PITCH * place
            y = self.places["cards"] + (height + 3) * line
            painter.plate(x, y, _PITCH - 2, height, inks.BLACK_SUIT)
            if len(rank) == 1:
                painter.label(x + _PITCH // 2 - 1, y + (height - 24) // 2, rank, inks.BLACK_SUIT, font)
            else:  # Two large digits are wider than the card.
                painter.label(x + _PITCH // 2 - 1, y + (height - 12) // 2, rank, inks.BLACK_SUIT)
        painter.line(self.places["lines"], "Cards go in this order.")
        painter.line(self.places["lines"] + 16, "A card fits its neighbours.")


class LessonPauseMenu(Notice):
    heading = "PAUSED"
    deaf_ms = 700
    first_row_leads = True

    def __init__(self, context: Context, lesson: "Lesson") -> None:
        super().__init__(context)
        self._lesson = lesson
        self._finished = lesson.exercise.goal == PAUSE
        self.warning = "That's it! The game waits" if self._finished else "The lesson will wait"

    def make_rows(self) -> list[Row]:
        resume = Row("Resume", action=self.go_back)
        return [resume] if self._finished else [resume, Row("Leave the lesson", routes.leave_lesson())]

    def go_back(self) -> None:
        lesson = self._lesson
        if self._finished:
            self.go(routes.lesson_end(lesson.seat, lesson.pace_ms))
        else:
            self.go(routes.set_lesson(lesson.seat, lesson.number, 0, lesson.pace_ms, lesson.slot))


class LeaveLessonMenu(Question):
    heading = "LEAVE?"
    warning = "The lesson isn't finished"
    no = "Keep learning"
    yes = "Leave for the title"

    def confirmed(self) -> None:
        self.go(routes.title())
