"""The lesson: a few small positions of the chosen game, played on the real table under the real referee."""

from micropython import const

from spit import routes
from spit.draw import inks
from spit.play.goals import PLAY_FAR, RACE, achieved, spoilt
from spit.play.phases import LIVE
from spit.rules.cards import NO_STACK
from spit.shell import sounds
from spit.shell.context import Context
from spit.table.screen import TableScreen
from spit.table.table_map import TableMap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.draw.geometry import Place
    from spit.play.exercise import Lesson

_PRAISE_MS = const(1200)
# In a race the other player's first card shows that they play too, and their last is the one to beat.
_FIRST_CARD_MS = const(900)
_LAST_CARD_MS = const(6000)  # Each failure gives the learner as long again.


class LessonScreen(TableScreen):
    def __init__(
        self,
        context: Context,
        table_map: TableMap,
        lesson: "Lesson",
        prompts: dict[str, list[str]],
        prompt_places: "list[Place]",
        progress: "Place",
    ) -> None:
        """screens/laying.py has laid the exercise out, and worded a prompt for each stage."""
        super().__init__(context, table_map)
        self._lesson = lesson
        self._prompts = prompts
        self._prompt_places = prompt_places
        self._progress = progress
        self._seat: int = lesson.seat
        self.exercise = lesson.exercise
        self._cards_to_leave = self.round.table.layout_size[lesson.seat] - lesson.exercise.plays
        self.stage = "reading" if lesson.exercise.counts_down else "asking"
        self._stage_ms = 0
        # A learner may hold ACTION for over a second while they look for the card.
        self._hold_expected = lesson.exercise.goal == PLAY_FAR and not context.controls.two_buttons

    def draw_surround(self) -> None:
        super().draw_surround()
        self._draw_prompt()
        x, y, width, height, _ = self._progress
        pitch = width // self._lesson.count
        for number in range(self._lesson.count):
            thickness = height if number <= self._lesson.number else 1
            self.context.canvas.fill(x + pitch * number, y, pitch - 2, thickness, inks.ACCENT.colour)

    def press(self, seat: int, key: int) -> None:
        super().press(seat, key)
        if self.stage == "reading":
            self._reach("asking")
            self.round.go_on()

    def hold(self, seat: int, key: int) -> None:
        if self._hold_expected:
            self._hold_expected = False
        elif self.round.seats[seat].hold(key):
            self.context.sound(sounds.READY)
            self.leave_for_a_pause(routes.lesson_pause(self._lesson))

    def pause(self, asked: bool) -> None:
        if asked:
            self.leave_for_a_pause(routes.lesson_pause(self._lesson))

    def tick(self) -> None:
        super().tick()
        if self.stage == "asking":
            self._play_the_other_seat()
            if achieved(self.exercise.goal, self.round, self._seat, self._cards_to_leave):
                self.context.sound(sounds.WENT_OUT)
                self._reach("praising")
            elif spoilt(self.exercise.goal, self.round):
                self._reach("spoilt")
        elif self.stage != "reading" and self._has_been_seen():
            self._go_on()

    def finished(self) -> None:
        pass

    def paused(self) -> None:
        self.round.clock.resume()

    def _play_the_other_seat(self) -> None:
        round, other = self.round, 1 - self._seat
        if round.phases.countdown.tie_asked[self._seat] and not round.table.tie_called:
            round.referee.ask_tie(other)
        if (
            self.exercise.goal != RACE
            or round.phases.phase != LIVE
            or round.phases.movable[other] == NO_STACK
        ):
            return
        is_last = round.table.layout_size[other] == 1
        due_ms = _LAST_CARD_MS * (1 + self._lesson.failures) if is_last else _FIRST_CARD_MS
        if round.clock.now_ms - round.phases.countdown.spat_ms >= due_ms:
            round.referee.play_the_hint(other)

    def _has_been_seen(self) -> bool:
        """The press that ended the exercise may be on its way to a pause."""
        return self.context.now_ms - self._stage_ms >= _PRAISE_MS and not self.context.controls.held

    def _reach(self, stage: str) -> None:
        self.stage = stage
        self._stage_ms = self.context.now_ms
        self.view.lose_the_canvas()
        self._draw_prompt()

    def _draw_prompt(self) -> None:
        lines = self._prompts[self.stage] + [" "] * len(self._prompt_places)
        for place, line in zip(self._prompt_places, lines):
            self.context.canvas.show_plate(place, line, inks.ACCENT)

    def _go_on(self) -> None:
        """Only a play after a countdown shows the learner's pace. The others include their reading."""
        lesson = self._lesson
        if self.stage == "spoilt":
            failures = lesson.failures + 1
            self.go(routes.set_lesson(self._seat, lesson.number, failures, lesson.pace_ms, lesson.slot))
            return
        if lesson.number + 1 == lesson.count:  # The whole lesson never comes here: it ends with a pause.
            self.go(routes.higher_lower(self._seat, lesson.slot, True))
            return
        pace_ms = self.round.referee.recaps.of[self._seat].usual_ms() if self.exercise.counts_down else 0
        pace_ms = (pace_ms + lesson.pace_ms) // 2 if pace_ms and lesson.pace_ms else pace_ms or lesson.pace_ms
        self.go(routes.set_lesson(self._seat, lesson.number + 1, 0, pace_ms, lesson.slot))
