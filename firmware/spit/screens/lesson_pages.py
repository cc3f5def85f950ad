"""The lesson's pages that have no table: the order of the ranks, its pause, leaving it, and its end."""

from micropython import const

from spit import routes
from spit.draw import inks, pictures
from spit.play.exercise import PAUSE, Lesson
from spit.play.opponents import opponent_at
from spit.rules.cards import NOBODY, RANKS
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.menu import Menu, Notice, Row
from spit.shell.pictured import PicturedMenu
from spit.shell.question import Question
from spit.state import medals
from spit.state.matches import waiting
from spit.state.medals import MEDALS
from spit.state.profiles import seated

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

    def __init__(self, context: Context, lesson: Lesson) -> None:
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


class LessonEndMenu(PicturedMenu):
    heading = "WELL DONE!"
    deaf_ms = 700
    way_back = routes.title()
    first_row_leads = True

    def __init__(self, context: Context, seat: int, pace_ms: int) -> None:
        """The lesson counts for whoever plays alone."""
        super().__init__(context)
        self._seat = seat
        self._profile = profile = seated(context.saved, context.saved.settings, NOBODY)
        profile.medals |= medals.set_of([medals.LEARNER])
        profile.pace_ms = profile.pace_ms or pace_ms
        profile.store()
        context.saved.settings["lesson_offered"] = 0
        context.saved.save()
        context.sound(sounds.WON)

    def make_rows(self) -> list[Row]:
        if waiting(self.context.saved, self._seat):
            return [
                Row("Carry on with the match", routes.carry_on(self._seat)),
                Row("To the title", routes.title()),
            ]
        opponent = opponent_at(self._profile.step).name
        return [
            Row(f"Play {opponent}!", routes.new_match(self._seat)),
            Row("To the title" if self.context.controls.one_player else "Play with a friend", routes.title()),
        ]

    def draw_surround(self) -> None:
        super().draw_surround()
        picture = pictures.medal(MEDALS.index(medals.LEARNER), self.picture_size())
        self.draw_picture(picture, medals.LEARNER.name, "A medal! Now you can play")
