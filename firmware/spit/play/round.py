"""A round as people play it: their gestures and the time go in, and `report` says what happened.

The times here are the caller's. They read 0 at the deal, and again when the round comes back from a pause.
"""

from spit.play.clock import Clock
from spit.play.computer_seats import ComputerSeats
from spit.play.countdown import BEAT_MS, beat_ms_for
from spit.play.phases import OVER, SLAPPING, Phases
from spit.play.referee import Referee
from spit.play.report import BEAT, SPAT, Report
from spit.play.setup import Setup
from spit.play.timers import Timers
from spit.rules.cards import LEFT, NO_STACK, NOBODY, RIGHT
from spit.rules.shuffle import Generator
from spit.rules.table import Table


class Round:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.report = Report()
        self.clock = Clock()
        self.phases = Phases(table, self.clock, self.report)
        self.referee = Referee(table, self.clock, self.phases, self.report)
        self.computers = ComputerSeats(self.referee)
        self._timers = Timers(self.referee, self.computers)

    def start(self, setup: Setup, parent: Generator) -> None:
        """Take the table as it lies. The coin's and the computers' generators branch from `parent`."""
        players = setup.players
        referee = self.referee
        self.names = (players[LEFT].name, players[RIGHT].name)
        self.seats = (
            players[LEFT].scheme(referee, LEFT),
            players[RIGHT].scheme(referee, RIGHT),
        )
        self.count_in = 0  # 1 to 3 while the cards are hidden after a pause
        self._dealt_ms = 0
        self.clock.start(self._timers.run_due)
        slower_beat_ms = max(beat_ms_for(player.pace_ms) for player in players)
        self.phases.start_round(setup.slap, setup.patient, slower_beat_ms)
        referee.start_round(parent, setup.one_hand)
        for seat, player in enumerate(players):
            referee.lockouts.start_round(seat, player.lock_outs, player.wait_ms, setup.same_match)
        self.computers.start_round(tuple(player.computer for player in players if player.computer), parent)
        self._timers.follow_table(NOBODY)

    def press(self, seat: int, key: int, held: int, now_ms: int) -> None:
        clock = self.clock
        if clock.paused or clock.due_ms <= now_ms - self._dealt_ms:
            self._catch_up(now_ms)
            if clock.paused:
                self.referee.drop(seat)
                return
        clock.note_press(now_ms - self._dealt_ms)
        self.seats[seat].press(key, held)

    def tap(self, seat: int, key: int, now_ms: int) -> None:
        self._catch_up(now_ms)
        if not self.clock.paused:
            self.seats[seat].tap(key)

    def hold(self, seat: int, key: int, now_ms: int) -> None:
        """Any key has been down for a second, alone. It pauses if that seat's scheme says so."""
        self._catch_up(now_ms)
        # A hold could be begun ahead of a slap race, to stop it before the other player has slapped.
        if self.seats[seat].hold(key) and self.phases.phase != SLAPPING:
            self.pause(now_ms)

    def go_on(self) -> None:
        """Start the countdown that a patient round has held back."""
        self.phases.countdown.release()
        self.clock.recheck()

    def toss(self) -> int:
        return self.referee.toss(not self.computers.playing)

    def pause(self, now_ms: int) -> None:
        self._catch_up(now_ms)
        self.count_in = 0
        if self.phases.phase != OVER:
            self.clock.pause()

    def paused(self) -> bool:
        return self.clock.paused and not self.count_in

    def resume(self) -> None:
        """The round goes on after a count of three."""
        self.count_in = 1
        self._dealt_ms = 3 * BEAT_MS - self.clock.now_ms

    def tick(self, now_ms: int) -> None:
        self.referee.forget_toss()
        self._catch_up(now_ms)
        self.seats[LEFT].tick()
        self.seats[RIGHT].tick()

    def due_ms(self) -> int:
        """Returns when it next needs a tick."""
        return self.count_in * BEAT_MS if self.count_in else self.clock.due_ms + self._dealt_ms

    def settle(self) -> bool:
        """Work out what follows from a move, once its cards are drawn. Returns False if nothing had to."""
        clock = self.clock
        self.referee.forget_toss()
        if clock.paused or clock.due_ms > clock.now_ms:
            return False
        clock.advance(clock.now_ms)
        return True

    def favoured(self) -> int:
        """Returns who counts as having slapped first, or NOBODY. In Classic a masher's opponent does."""
        masher = self.referee.lockouts.lone_masher()
        return self.phases.slap_race.winner if masher == NOBODY or self.table.game.on_points else 1 - masher

    def slapped(self) -> int:
        """Returns the centre pile that the favoured player takes, or NO_STACK for the smaller."""
        return self.phases.slap_race.slapped if self.referee.lockouts.lone_masher() == NOBODY else NO_STACK

    def think(self) -> bool:
        """Let a computer weigh one more move, or add one to the recaps. Returns False if all that is done."""
        return self.computers.think() or self.referee.recaps.add_a_move()

    def _catch_up(self, now_ms: int) -> None:
        if not self.count_in:
            self.clock.advance(now_ms - self._dealt_ms)
        elif now_ms >= 3 * BEAT_MS:
            self.count_in = 0
            self.clock.resume()
            self.report.tell(SPAT, NOBODY)
        elif now_ms >= self.count_in * BEAT_MS:
            self.count_in = 1 + now_ms // BEAT_MS
            self.report.tell(BEAT, NOBODY)
