"""A table in play: gestures go to the round, and what the round reports goes to the panel.

Once it is drawn nothing here allocates. That includes call frames: MicroPython puts one on the heap
when its locals and stack come to more than 11 words, so the table's functions are kept small.
"""

from spit.draw.cards import FACE_DOWN
from spit.play.phases import OVER
from spit.play.report import BEAT, BEATEN, MISS, PLAYED, SPAT, WENT_OUT, Report
from spit.routes import Route
from spit.rules.cards import CENTRE
from spit.shell import sounds
from spit.shell.context import Context
from spit.shell.screen import LONGEST_REST_MS, Screen, empty
from spit.table.badges import Badges
from spit.table.cells import Cells
from spit.table.decks import Decks
from spit.table.marks import Marks
from spit.table.piles import Cards, Depths, Thickness
from spit.table.recent import PRESS_MS, RecentEvents
from spit.table.statuses import Statuses
from spit.table.table_map import TableMap
from spit.table.view import TableView

# Where several come together, the longest is heard.
_TUNES = {
    PLAYED: sounds.PLAYED,
    MISS: sounds.MISS,
    BEAT: sounds.BEAT,
    SPAT: sounds.SPIT,
    WENT_OUT: sounds.WENT_OUT,
    BEATEN: sounds.BEATEN,
}


class TableScreen(Screen):
    kind = "table"
    shows_battery = False
    longest_rest_ms = LONGEST_REST_MS

    def __init__(self, context: Context, table_map: TableMap) -> None:
        super().__init__(context)
        self.round = round = context.round
        self._clock = round.clock
        self._table = round.table
        self._held_keys = context.controls.held_keys
        self.table_map = table_map
        self._slots = table_map.slots
        self.recent = recent = RecentEvents(round)
        parts: list[Cells] = [
            (context.touch.cards if context.touch else Cards)(context, table_map, recent),
            Badges(context, table_map, recent),
            Marks(context, table_map, recent),
            Statuses(context, table_map, recent),
            Decks(context, table_map, recent),
            Depths(context, table_map, recent),
            Thickness(context, table_map, recent),
        ]
        self.view = TableView(context, [part for part in parts + self.more_parts() if part.shown])
        self._on_fresh_felt = True  # table/mapping.py has just cleared the panel.
        self._changed = True
        # The round's clock stands still in the count after a pause, so a press's flash is timed here.
        self._flash_ends_ms = 0
        self._tune: tuple[int, ...] = sounds.BEAT if round.count_in else ()
        round.report.send_to(self._show_report)

    def more_parts(self) -> list[Cells]:
        return []

    def draw_surround(self) -> None:
        """Draw whatever stays the same all round."""
        for place, words, ink in self.table_map.captions:
            self.context.canvas.show_plate(place, words, ink)

    def finished(self) -> None:
        """The round is over, and the panel shows it."""
        raise NotImplementedError

    def paused(self) -> None:
        raise NotImplementedError

    def leave_for_a_pause(self, route: Route) -> None:
        """The centre is hidden at once, so that nobody can go on looking for a card."""
        for slot in self._slots[CENTRE:]:
            slot.show(FACE_DOWN)
        self.go(route)

    def show_leaving(self) -> None:
        """A table has no footer to answer in."""

    def close(self) -> None:
        self.round.report.send_to(None)  # The round outlasts this screen, and must not keep it in the heap.
        empty(self.view)
        empty(self.table_map)

    def draw(self) -> None:
        if not self._on_fresh_felt:
            self.context.canvas.clear()
        self._on_fresh_felt = False
        self.draw_surround()
        if self._changed:
            self._follow_round()
        self.view.forget()
        while self.view.work():
            pass

    def press(self, seat: int, key: int) -> None:
        self.round.press(seat, key, self._held_keys[seat], self.context.now_ms)
        self.recent.press(seat, key)
        self._changed = True
        if self.round.count_in:
            self._flash_ends_ms = self.context.now_ms + PRESS_MS

    def tap(self, seat: int, key: int) -> None:
        self.round.tap(seat, key, self.context.now_ms)

    def hold(self, seat: int, key: int) -> None:
        self.round.hold(seat, key, self.context.now_ms)

    def first_of_a_tie(self) -> int:
        return self.round.toss()

    def pause(self, asked: bool) -> None:
        self.round.pause(self.context.now_ms)

    def tick(self) -> None:
        self.round.tick(self.context.now_ms)
        if self._flash_ends_ms and (self._flash_ends_ms <= self.context.now_ms or not self.round.count_in):
            self._flash_ends_ms = 0
            self.recent.forget_presses()
            self._changed = True
        if self.view.due_ms <= self._clock.now_ms:
            self.view.check(self._clock.now_ms, False)

    def rest_ms(self) -> int:
        rest_ms = LONGEST_REST_MS if self._flash_ends_ms else self.longest_rest_ms
        rest_ms = min(self.round.due_ms() - self.context.now_ms, rest_ms)
        return rest_ms if self._clock.paused else min(rest_ms, self.view.due_ms - self._clock.now_ms)

    def work(self) -> bool:
        if self._clock.paused and not self.round.count_in:
            self.paused()
        elif self.round.settle():
            pass
        elif self._changed:
            self._follow_round()
        elif not (self.view.work() or self.round.think()):
            if self.round.phases.phase == OVER:
                self.finished()
            return self.route is not None
        return True

    def _show_report(self, report: Report) -> None:
        if report.news == PLAYED:
            table = self._table
            slots = self._slots
            slots[table.target].show(table.top[table.target])
            slots[table.source].show(table.top[table.source])
            self.view.lose_the_canvas()
        self.recent.note(report)
        self._changed = True
        tune = _TUNES.get(report.news, ())
        if len(tune) >= len(self._tune):
            self._tune = tune

    def _follow_round(self) -> None:
        if self._tune:
            self.context.sound(self._tune)
        self._tune = ()
        self._changed = False
        self.view.check(self._clock.now_ms, True)
