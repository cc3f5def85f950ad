"""A round with buttons and a clock, and no screen."""

from copy import copy

from spit.device.board import Button
from spit.play.keys import NEXT
from spit.play.report import BEAT, BEATEN, CHANGED, DROPPED, MISS
from spit.play.round import Round
from spit.play.seats import PileSeat, Seat
from spit.play.setup import Player, Setup
from spit.rules.cards import LEFT, RIGHT
from spit.rules.record import position_lines
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from spit.shell.controls import Controls
from support.simulated_handheld import copy_position

TICK_MS = 10
KEYS = NEXT + 1


def started(record, scheme=Seat, left=None, right=None, **rules):
    """A round on that position. `left` and `right` are more arguments for each seat's Player."""
    round = Round(copy_position(record, Table()))
    round.start(Setup(Player(scheme, **left or {}), Player(scheme, **right or {}), **rules), Generator(1))
    return round


def touch(round, at_ms):
    """Somebody presses a button at that time."""
    round.clock.advance(at_ms)
    round.clock.note_press(round.clock.now_ms)


class ScreenlessRound:
    def __init__(self, record, scheme=PileSeat, **options):
        self.round = started(record, scheme, **options)
        self.table = self.round.table
        self.seats = self.round.seats
        self.reports = []
        self.refusals = [None, None]  # by seat, the last report of one
        self.round.report.send_to(self._note)
        self._controls = Controls([Button(0, seat, key) for seat in (LEFT, RIGHT) for key in range(KEYS)])
        self.now_ms = 0

    def _note(self, report):
        self.reports.append((report.news, report.seat))
        if report.news in (MISS, BEATEN, DROPPED):
            self.refusals[report.seat] = copy(report)

    def help(self, seat):
        return self.seats[seat].help() or None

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
        return self

    def line(self, name):
        return next(line for line in position_lines(self.table) if line.startswith(name)).split(" ", 1)[1]

    def news(self, seat):
        """What the seat has been told since it was last asked, but for changes and beats."""
        told = [news for news, whom in self.reports if whom == seat and news not in (CHANGED, BEAT)]
        self.reports[:] = [report for report in self.reports if report[1] != seat]
        return told
