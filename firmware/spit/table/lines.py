"""The lines of messages: a lost race, help, and at the deal the score."""

from micropython import const

from spit.draw import art, inks
from spit.draw.kernels import measure
from spit.play.phases import COUNTDOWN, LIVE
from spit.play.report import BY_THE_COIN
from spit.play.seats import NO_HELP, USUAL_HELP
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.recent import RecentEvents
from spit.table.table_map import AT_REST, BARELY_LATE, DEAD_HEAT, LATE, SCORE, Reader, TableMap

_BLANK = const(0)  # It is the fingerprint of a line with nothing on it.
_INKS = inks.SEAT_INKS + (inks.ACCENT,)
_UNIT = " ms"


class Lines(Cells):
    def __init__(
        self, context: Context, table_map: TableMap, recent: RecentEvents, reader: Reader, beginner: bool
    ) -> None:
        super().__init__(context, table_map, recent, reader.lines.count)
        self._reader = reader
        self._last = reader.lines.count - 1
        self._beginner = beginner
        # The lines are for these two seats, which are one and the same unless two people share them.
        people = [seat for seat in (LEFT, RIGHT) if reader.words[seat]]
        self._first, self._second = (people[0], people[-1]) if people else (NOBODY, NOBODY)
        self._topic = AT_REST
        self._seat = NOBODY  # whom the topic is for, with NOBODY for both
        self._text = ""

    def observe(self, index: int) -> int:
        if index == self._last:  # That one is checked first.
            self._topic = self._choose_topic()
        self._text = self._reader.words[self._seat if self._topic < LATE else NOBODY][self._topic][index]
        if self._topic == LATE and index == self._last:
            return fingerprint(LATE, self._seat, 0, self.recent.late_ms[self._seat])
        return fingerprint(self._topic, self._seat) if self._text else _BLANK

    def _choose_topic(self) -> int:
        phases = self.phases
        if self._first != NOBODY and not self.round.count_in:
            topic = self._lost_race() or self._help()
            if topic:
                return topic
            if phases.phase == COUNTDOWN and not self.table.opened():
                return SCORE
            if (self._beginner or phases.hinting) and phases.phase <= LIVE:
                return USUAL_HELP
        self._seat = NOBODY
        return AT_REST

    def _lost_race(self) -> int:
        until_ms = self.recent.lost_race_until_ms
        self._seat = self._second if until_ms[self._second] > until_ms[self._first] else self._first
        if not self.before(until_ms[self._seat]):
            return NO_HELP
        late_ms = self.recent.late_ms[self._seat]
        return DEAD_HEAT if late_ms == BY_THE_COIN else LATE if late_ms else BARELY_LATE

    def _help(self) -> int:
        topic = self.round.seats[self._first].help()
        self._seat = self._first
        if self._second != self._first:
            other = self.round.seats[self._second].help()
            if other == topic:
                self._seat = NOBODY
            elif other != NO_HELP and (topic == NO_HELP or self.recent.pressed_last == self._second):
                self._seat = self._second
                return other
        return topic

    def compose(self, index: int) -> None:
        self.canvas.begin(self._reader.lines.box(index), inks.TEXT.paper)
        if index == self._last and self._topic == LATE:
            self._draw_margin(self.recent.late_ms[self._seat], _INKS[self._seat])
        elif self._topic == AT_REST:
            self._draw_at_rest(self.table_map.computer)
        else:
            quiet = self._topic == USUAL_HELP or self._topic == SCORE
            self.canvas.middle(self._text, 0, inks.QUIET if quiet else _INKS[self._seat])

    def _draw_margin(self, late_ms: int, ink: inks.Ink) -> None:
        width = measure(art.SMALL, self._text) + measure(art.SMALL, _UNIT)
        self.canvas.at((self.canvas.box.width - width - self.canvas.number_width(late_ms)) // 2, 0)
        self.canvas.text(self._text, ink)
        self.canvas.text(self.canvas.number(late_ms), ink)
        self.canvas.text(_UNIT, ink)

    def _draw_at_rest(self, computer: int) -> None:
        """The computer's name stands toward its end."""
        spare = self.canvas.box.width - measure(art.SMALL, self._text)
        self.canvas.at(spare // 2 if computer == NOBODY else spare * computer, 0)
        self.canvas.text(self._text, _INKS[computer])
