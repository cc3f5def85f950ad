"""A table in play: gestures go to the round, and what its referee reports goes to the panel.

Once it is drawn nothing here allocates. That includes call frames: MicroPython puts one on the heap
when its locals and stack come to more than 11 words, so these functions are kept small.
"""

from micropython import const

from spit.play.referee import BEAT, CHANGED, NO_NEWS, OVER, PLAYED, ignore
from spit.rules.cards import LEFT, RIGHT
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.screen import LONGEST_REST_MS, Screen
from spit.table.layout import TableLayout
from spit.table.view import BAR_STEPS, TableView

_SPIT_CALL_MS = const(350)
_TUNES = ((), (), sounds.PLAYED, sounds.MISS, sounds.BEAT, sounds.SPIT, sounds.WENT_OUT, (), (), sounds.MISS)


class TableScreen(Screen):
    kind = "table"
    shows_battery = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.round = context.round
        self.referee = referee = context.round.referee
        self._held_keys = context.controls.held_keys
        canvas = context.page.canvas
        face_to_face = bool(context.memory.settings["seating"])
        self.layout = TableLayout(context.card_art, canvas, referee.table.centres, face_to_face)
        self.view = TableView(canvas, self.layout, self.round, context.controls.two_buttons)
        self._news = BEAT if self.round.count_in else CHANGED  # of several, the highest stands
        referee.report = self._report

    def draw_surround(self) -> None:
        """Whatever stays the same all round."""
        raise NotImplementedError

    def finished(self) -> bool:
        """The round is over, and the panel shows it. True if that leads to another screen."""
        raise NotImplementedError

    def paused(self) -> None:
        raise NotImplementedError

    def go(self, route: str, arguments: tuple[object, ...] = ()) -> None:
        super().go(route, arguments)
        self.referee.report = ignore  # or the referee would keep this screen in the heap

    def draw(self) -> None:
        self.context.page.clear()
        self.draw_surround()
        if self._news:
            self._follow_referee()
        self.view.forget()
        while self.view.work():
            pass

    def press(self, seat: int, key: int) -> None:
        self.round.press(seat, key, self._held_keys[seat], self.context.now_ms)

    def tap(self, seat: int, key: int) -> None:
        self.round.tap(seat, key, self.context.now_ms)

    def hold(self, seat: int, key: int) -> None:
        if key == self.context.controls.pause_key:
            self.pause()

    def first_of_a_tie(self) -> int:
        return self.referee.toss()

    def pause(self) -> bool:
        self.round.pause(self.context.now_ms)
        return self.round.paused()

    def tick(self) -> None:
        referee = self.referee
        self.round.tick(self.context.now_ms)
        if referee.lockouts.reason[LEFT] or referee.lockouts.reason[RIGHT]:
            self._measure_bars()
            self.view.check_plates()
        if self.view.calling_spit and referee.now_ms - referee.spat_ms >= _SPIT_CALL_MS:
            self.view.calling_spit = False
            self.view.check_all()

    def rest_ms(self) -> int:
        return min(self.round.due_ms() - self.context.now_ms, LONGEST_REST_MS)

    def work(self) -> bool:
        if self.round.paused():
            self.paused()
        elif self.round.settle():
            pass
        elif self._news:
            self._follow_referee()
        elif not self.view.work():
            return self.finished() if self.referee.phase == OVER else self.round.think()
        return True

    def _report(self, news: int, seat: int) -> None:
        if news == PLAYED:
            self.view.show_move()
        if news > self._news:
            self._news = news

    def _follow_referee(self) -> None:
        referee = self.referee
        self.view.calling_spit = referee.now_ms - referee.spat_ms < _SPIT_CALL_MS
        if _TUNES[self._news]:
            self.context.sound(_TUNES[self._news])
        self._news = NO_NEWS
        self.round.follow_table()
        self._measure_bars()
        self.view.check_all()

    def _measure_bars(self) -> None:
        lockouts = self.referee.lockouts
        for seat in range(2):
            left_ms = lockouts.until_ms[seat] - self.referee.now_ms if lockouts.reason[seat] else 0
            self.view.bars[seat] = -(-left_ms * BAR_STEPS // lockouts.length_ms[seat]) if left_ms > 0 else 0
