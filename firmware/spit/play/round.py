"""A round as people play it: their gestures and the clock go in, and the referee reports what changed.

The clock is the caller's. It reads 0 at the deal, and again when the round comes back from a pause.
"""

from spit.play.computer import NEVER_MS
from spit.play.referee import BEAT, BEAT_MS, SPAT, Referee
from spit.play.seats import Seat
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.shuffle import Generator
from spit.rules.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Round:
    def __init__(self, table: Table) -> None:
        self.referee = Referee(table)
        self.seats = (Seat(self.referee, LEFT), Seat(self.referee, RIGHT))
        self.names = (b"Left", b"Right")
        self.count_in = 0  # 1 to 3 while the cards are hidden after a pause
        self._dealt_ms = 0

    def start(self, kinds: "Sequence[type[Seat]]", parent: Generator) -> None:
        """Take the table as it lies, with that kind of seat on the left and on the right."""
        self.seats = (kinds[LEFT](self.referee, LEFT), kinds[RIGHT](self.referee, RIGHT))
        self.count_in = self._dealt_ms = 0
        self.referee.start_round(parent)
        self.follow_table()

    def press(self, seat: int, key: int, held: int, now_ms: int) -> None:
        referee = self.referee
        if referee.paused or referee.due_ms <= now_ms - self._dealt_ms:
            self._catch_up(now_ms)
            if referee.paused:
                referee.drop(seat)
                return
        referee.now_ms = referee.idle_from_ms = now_ms - self._dealt_ms  # Referee.touch, without its calls
        self.seats[seat].press(key, held)

    def tap(self, seat: int, key: int, now_ms: int) -> None:
        self._catch_up(now_ms)
        if not self.referee.paused:
            self.seats[seat].tap(key)

    def hold(self, seat: int, key: int, now_ms: int) -> None:
        """Any key has been down for a second, alone. It pauses if that seat's scheme says so."""
        self._catch_up(now_ms)
        if self.seats[seat].hold(key):
            self.pause(now_ms)

    def pause(self, now_ms: int) -> None:
        self._catch_up(now_ms)
        self.count_in = 0
        self.referee.pause()

    def paused(self) -> bool:
        return self.referee.paused and not self.count_in

    def resume(self) -> None:
        self.count_in = 1
        self._dealt_ms = 3 * BEAT_MS - self.referee.now_ms

    def tick(self, now_ms: int) -> None:
        self.referee.tossed_after = NEVER_MS
        self._catch_up(now_ms)
        self.seats[LEFT].tick()
        self.seats[RIGHT].tick()

    def _catch_up(self, now_ms: int) -> None:
        if not self.count_in:
            self.referee.advance(now_ms - self._dealt_ms)
        elif now_ms >= 3 * BEAT_MS:
            self.count_in = 0
            self.referee.resume()
            self.referee.report(SPAT, NOBODY)
        elif now_ms >= self.count_in * BEAT_MS:
            self.count_in = 1 + now_ms // BEAT_MS
            self.referee.report(BEAT, NOBODY)

    def due_ms(self) -> int:
        """When it next needs a tick."""
        return self.count_in * BEAT_MS if self.count_in else self.referee.due_ms + self._dealt_ms

    def settle(self) -> bool:
        """Work out what follows from a move, once its cards are drawn. False if there was nothing to do."""
        referee = self.referee
        referee.tossed_after = NEVER_MS
        if referee.paused or referee.due_ms > referee.now_ms:
            return False
        referee.advance(referee.now_ms)
        return True

    def follow_table(self) -> None:
        for seat in self.seats:
            seat.follow_table()

    def think(self) -> bool:
        """Let a computer weigh one more move, or add a move to the recaps. False if all that is done."""
        for computer in self.referee.computers:
            if computer.think():
                return True
        return self.referee.history.tally()
