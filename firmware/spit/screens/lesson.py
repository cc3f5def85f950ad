"""The lesson: a few small positions of the chosen game, played on the real table under the real referee."""

from micropython import const

from spit.draw import art, inks
from spit.play.keys import ACTION, NEXT
from spit.play.lesson_step import PLAY_FAR, Step
from spit.rules.cards import LEFT
from spit.shell import sounds
from spit.shell.context import Context
from spit.table.layout import Layout
from spit.table.screen import TableScreen
from spit.table.wording import Wording

_PRAISE_MS = const(900)
_STEPS_WIDTH = const(120)


class LessonScreen(TableScreen):
    def __init__(
        self,
        context: Context,
        layout: Layout,
        seat: int,
        step: Step,
        number: int,
        count: int,
    ) -> None:
        """It shows step `number` of `count`, which steps/set_lesson.py has laid out."""
        super().__init__(context, layout)
        self._seat = seat
        self._step = step
        self._number = number
        self._count = count
        self._lines = self._worded_lines()
        self._cards_dealt = self.round.table.layout_size[seat]
        self._done_ms = -1
        # A learner may hold ACTION for over a second while they look for the card.
        self._hold_expected = step.goal == PLAY_FAR and not context.controls.two_buttons

    def draw_surround(self) -> None:
        painter = self.context.painter
        pitch = _STEPS_WIDTH // self._count
        for number in range(self._count):
            colour = inks.ACCENT.colour if number <= self._number else inks.PLATE.paper
            painter.fill(
                (painter.width - pitch * self._count) // 2 + pitch * number + 1, 2, pitch - 2, 3, colour
            )
        for line, y, ink in zip(
            self._lines, (9, 27, 203, 220), (inks.TEXT, inks.TEXT, inks.ACCENT, inks.ACCENT)
        ):
            painter.line(y, line, ink)

    def hold(self, seat: int, key: int) -> None:
        if self._hold_expected:
            self._hold_expected = False
        elif self.round.seats[seat].hold(key):
            self.context.sound(sounds.READY)
            self.go("title")

    def pause(self, asked: bool) -> None:
        if asked:
            self.go("title")

    def tick(self) -> None:
        super().tick()
        round = self.round
        if round.phases.countdown.tie_asked[self._seat] and not round.table.tie_called:
            round.referee.ask_tie(1 - self._seat)
        if self._done_ms < 0:
            achieved = self._step.achieved(round, self._seat, self._cards_dealt)
            if achieved or self._step.spoilt(round):
                self._done_ms = self.context.now_ms
                self._next_number = self._number + achieved
        # The press that ended the step may be on its way to a pause.
        elif self.context.now_ms - self._done_ms >= _PRAISE_MS and not self.context.controls.held:
            self.go("set_lesson", self._seat, self._next_number)

    def finished(self) -> None:
        pass

    def paused(self) -> None:
        self.round.clock.resume()

    def show_leaving(self) -> None:
        if self.route == "title":
            self.context.painter.clear()

    def _worded_lines(self) -> list[str]:
        step, seat = self._step, self._seat
        if not self.context.controls.two_buttons:
            asks = step.asks
        else:
            asks = step.asks_with_one_press if self.layout.one_press else step.asks_with_a_cursor
        wording = Wording(self.context, self.layout)
        third = wording.label(seat, 2) or art.PILE_SIGNS[2]
        upper = wording.label(seat, NEXT) or art.CENTRE_SIGNS[0]
        lower = wording.label(seat, ACTION) or art.CENTRE_SIGNS[1]
        near, far = (upper, lower) if seat == LEFT else (lower, upper)
        names = {"third": third, "upper": upper, "lower": lower, "near": near, "far": far}
        return [wording.line(line.format(**names), seat) for line in step.says + asks]


SCREEN = LessonScreen
