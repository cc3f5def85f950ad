"""A table in play: gestures go to the round, and what its referee reports goes to the panel.

Once it is drawn nothing here allocates. That includes call frames: MicroPython puts one on the heap
when its locals and stack come to more than 11 words, so the table's functions are kept small.
"""

from spit.draw.cards import BACK
from spit.play.referee import BEAT, CHANGED, OVER, PLAYED, ignore
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.screen import LONGEST_REST_MS, Screen
from spit.table.cells import Cells, Scene
from spit.table.centre import Frames, Trails
from spit.table.marks import PRESS_MS
from spit.table.piles import Cards, Tabs
from spit.table.plates import Plates
from spit.table.view import TableView

# By news. Where several come together, the longest is heard.
_TUNES = (
    (),
    (),
    sounds.PLAYED,
    sounds.MISS,
    sounds.BEAT,
    sounds.SPIT,
    sounds.WENT_OUT,
    (),
    sounds.BEATEN,
    (),
)


class TableScreen(Screen):
    kind = "table"
    shows_battery = False
    longest_rest_ms = LONGEST_REST_MS

    def __init__(self, context: Context, names: tuple[bytes, ...]) -> None:
        # These are let go once the table is set.
        from spit.table.laying_out import lay_out
        from spit.table.wording import Wording

        super().__init__(context)
        self.round = context.round
        self.referee = referee = context.round.referee
        self._table = referee.table
        self._top = referee.table.top
        self._held_keys = context.controls.held_keys
        one_press = any(seat.one_press for seat in self.round.seats)
        face_to_face = bool(context.memory.settings["seating"])
        self.layout = layout = lay_out(context.card_art, self._table.centres, face_to_face, not one_press)
        self._slots = layout.slots
        for paper in range(BACK + 1):
            context.card_art.pairs(paper)
        scene = Scene(context, layout, one_press)
        self.marks = scene.marks
        parts = [Cards(scene), Frames(scene), Trails(scene), Tabs(scene, Wording(context, layout).tab_labels)]
        self.view = TableView(
            scene, parts + [Plates(scene, names, context.battery_low)] + self.more_parts(scene)
        )
        self._changed = True
        self._unmark_ms = 0  # for a press in the count after a pause, when the referee's clock stands still
        self._tune: tuple[int, ...] = ()
        referee.report = self._report
        self._report(BEAT if self.round.count_in else CHANGED, 0)

    def more_parts(self, scene: Scene) -> list[Cells]:
        return []

    def draw_surround(self) -> None:
        """Whatever stays the same all round."""

    def finished(self) -> None:
        """The round is over, and the panel shows it."""
        raise NotImplementedError

    def paused(self) -> None:
        raise NotImplementedError

    def go(self, route: str, arguments: tuple[object, ...] = ()) -> None:
        Screen.go(self, route, arguments)
        self.referee.report = ignore  # or the referee would keep this screen in the heap

    def draw(self) -> None:
        self.context.page.clear()
        self.draw_surround()
        if self._changed:
            self._follow_referee()
        self.view.forget()
        while self.view.work():
            pass

    def press(self, seat: int, key: int) -> None:
        self.round.press(seat, key, self._held_keys[seat], self.context.now_ms)
        self.marks.press(seat, key)
        self._changed = True
        if self.round.count_in:
            self._unmark_ms = self.context.now_ms + PRESS_MS

    def tap(self, seat: int, key: int) -> None:
        self.round.tap(seat, key, self.context.now_ms)

    def hold(self, seat: int, key: int) -> None:
        self.round.hold(seat, key, self.context.now_ms)

    def first_of_a_tie(self) -> int:
        return self.referee.toss()

    def pause(self) -> bool:
        self.round.pause(self.context.now_ms)
        return self.round.paused()

    def tick(self) -> None:
        self.round.tick(self.context.now_ms)
        if self._unmark_ms and (self._unmark_ms <= self.context.now_ms or not self.round.count_in):
            self._unmark_ms = 0
            self.marks.forget_presses()
            self._changed = True
        if self.view.due_ms <= self.referee.now_ms:
            self.view.check(self.referee.now_ms, False)

    def rest_ms(self) -> int:
        rest_ms = LONGEST_REST_MS if self._unmark_ms else self.longest_rest_ms
        rest_ms = min(self.round.due_ms() - self.context.now_ms, rest_ms)
        return rest_ms if self.referee.paused else min(rest_ms, self.view.due_ms - self.referee.now_ms)

    def work(self) -> bool:
        if self.referee.paused and not self.round.count_in:
            self.paused()
        elif self.round.settle():
            pass
        elif self._changed:
            self._follow_referee()
        elif not (self.view.work() or self.round.think()):
            if self.referee.phase == OVER:
                self.finished()
            return self.route != ""
        return True

    def _report(self, news: int, seat: int) -> None:
        if news == PLAYED:
            stack = self._table.target
            self._slots[stack].show(self._top[stack])
            stack = self._table.source
            self._slots[stack].show(self._top[stack])
            self.view.lose_the_canvas()
        self.marks.note(news, seat)
        self._changed = True
        if len(_TUNES[news]) >= len(self._tune):
            self._tune = _TUNES[news]

    def _follow_referee(self) -> None:
        if self._tune:
            self.context.sound(self._tune)
        self._tune = ()
        self._changed = False
        self.round.follow_table()
        self.view.check(self.referee.now_ms, True)
