"""A round with buttons and a clock, and no screen."""

from spit.play.keys import NEXT
from spit.play.referee import BEAT, CHANGED
from spit.play.round import Round
from spit.play.seats import PileSeat
from spit.rules.cards import LEFT, RIGHT
from spit.rules.record import position_lines
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from spit.shell.controls import Controls
from support.simulated_handheld import copy_position

TICK_MS = 10
KEYS = NEXT + 1


class ScreenlessRound:
    def __init__(self, record, scheme=PileSeat, **rules):
        self.table = copy_position(record, Table())
        self.round = Round(self.table)
        self.referee = self.round.referee
        self.reports = []
        self.referee.report = lambda news, seat: self.reports.append((news, seat))
        for name, value in rules.items():
            assert hasattr(self.referee, name)
            setattr(self.referee, name, value)
        self._controls = Controls([[0, seat, key] for seat in (LEFT, RIGHT) for key in range(KEYS)])
        self.now_ms = 0
        self.round.start((scheme, scheme), Generator(1))
        self.seats = self.round.seats

    def down(self, seat, key, settle=True):
        self._controls.press(seat * KEYS + key, self.now_ms, True)
        self.round.press(seat, key, self._controls.held_keys[seat], self.now_ms)
        return self.settle() if settle else self

    def up(self, seat, key):
        if self._controls.release(seat * KEYS + key):
            self.round.tap(seat, key, self.now_ms)
        return self.settle()

    def tap(self, seat, key, length_ms=0):
        return self.down(seat, key).wait(length_ms).up(seat, key)

    def wait(self, length_ms):
        end_ms = self.now_ms + length_ms
        while self.now_ms < end_ms:
            self.now_ms = min(self.now_ms + TICK_MS, end_ms) if self._controls.held else end_ms
            for button in range(2 * KEYS):
                if self._controls.held >> button & 1 and self._controls.still_down(button, self.now_ms):
                    self.round.hold(*divmod(button, KEYS), self.now_ms)
            self.round.tick(self.now_ms)
            self.settle()
        return self

    def resume(self):
        """Leave the pause, and sit through its count."""
        self._controls.new_screen(self.now_ms)
        self.now_ms = 0
        self.round.resume()
        return self.wait(1500)

    def settle(self):
        while self.round.settle() or self.round.think():
            pass
        self.round.follow_table()
        return self

    def line(self, name):
        return next(line for line in position_lines(self.table) if line.startswith(name)).split(" ", 1)[1]

    def news(self, seat):
        """What the seat has been told since it was last asked, but for changes and beats."""
        told = [news for news, whom in self.reports if whom == seat and news not in (CHANGED, BEAT)]
        self.reports[:] = [report for report in self.reports if report[1] != seat]
        return told
