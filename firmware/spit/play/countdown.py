"""The count of three before a spit, and what can hold the spit back."""

from spit.play import const
from spit.play.clock import NEVER_MS, Clock
from spit.play.report import BEAT, SPAT, Report
from spit.rules.cards import LEFT, NOBODY, RIGHT, SPIT
from spit.rules.table import Table

_READY_MS = const(900)  # before the opening count
BEAT_MS = 500  # for a slow player, or one whose pace is unknown
_QUICKEST_BEAT_MS = const(150)
_REFLEX_MS = const(250)
_LONGEST_MS = const(4000)  # A player on the way to a discard or a tie can make it last this long.
_ANSWER_MS = const(2500)  # The other player has this long to agree to a tie.


def beat_ms_for(pace_ms: int) -> int:
    """Returns the beat that suits a player's usual reaction, which is 0 if it isn't known."""
    thinking_ms = pace_ms - _REFLEX_MS
    return min(max(thinking_ms // 5, _QUICKEST_BEAT_MS), BEAT_MS) if pace_ms else BEAT_MS


class Countdown:
    def __init__(self, table: Table, clock: Clock, report: Report) -> None:
        self._table = table
        self._clock = clock
        self._report = report
        self.tie_asked = [False, False]

    def start_round(self, held: bool, players_beat_ms: int) -> None:
        self._players_beat_ms = players_beat_ms
        self._held = held
        self.opened_ms = 0  # when the opening spit was made
        self.spat_ms = -NEVER_MS // 2  # when the last one was

    def cancel(self) -> None:
        self.count = 0
        self.tie_asked[LEFT] = self.tie_asked[RIGHT] = False

    def start(self) -> None:
        now_ms = self._clock.now_ms
        self._no_spit_until_ms = 0
        self._beat_ms = self._players_beat_ms
        # With a draw pile the hands are small and often stuck, so hurry unless a move has led to a choice.
        if self._table.game.draw_pile:
            choice = self.spat_ms != now_ms and self._table.full()
            self._beat_ms = BEAT_MS * 4 // 5 if choice else min(self._beat_ms, BEAT_MS // 2)
        if self._held:
            self.due_ms = NEVER_MS
        elif self._table.opened():
            self.beat()
        else:
            self.due_ms = now_ms + _READY_MS

    def release(self) -> None:
        self._held = False
        self.start()

    def beat(self) -> bool:
        """Call it at `due_ms`. Returns True if that was the spit."""
        now_ms = self._clock.now_ms
        if self.count < 3:
            self.count += 1
            self.due_ms = now_ms + self._beat_ms
            self._report.tell(BEAT, NOBODY)
            return False
        if self._no_spit_until_ms > now_ms:
            self.due_ms = self._no_spit_until_ms
            return False
        if not self._table.opened():
            self.opened_ms = now_ms
        self.spat_ms = now_ms
        self._table.apply(SPIT)
        self._report.tell(SPAT, NOBODY)
        return True

    def hold_back(self, length_ms: int) -> None:
        until_ms = min(self._clock.now_ms + length_ms, self._clock.changed_ms + _LONGEST_MS)
        self._no_spit_until_ms = max(self._no_spit_until_ms, until_ms)

    def ask_tie(self, seat: int) -> None:
        self.tie_asked[seat] = True
        self._no_spit_until_ms = max(self._no_spit_until_ms, self._clock.now_ms + _ANSWER_MS)
