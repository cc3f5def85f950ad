"""Who may take part in the race to slap."""

from spit.rules.cards import CENTRE
from spit.rules.table import Table

RACE_MS = 2000
FORFEIT_MS = 1000
_LONG_AGO_MS = -FORFEIT_MS - 1


def worth_a_race(table: Table) -> bool:
    """Classic has no slap with one live centre pile."""
    return table.game.on_points or (table.size[CENTRE] > 0 and table.size[CENTRE + 1] > 0)


class EarlySlaps:
    """Each seat's last presses of the slap button that came before the race and made no move."""

    def __init__(self) -> None:
        self._times_ms = ([0, 0, 0], [0, 0, 0])  # newest first
        self.forfeited = [False, False]

    def start_round(self) -> None:
        for times_ms in self._times_ms:
            times_ms[:] = [_LONG_AGO_MS] * 3

    def note(self, seat: int, now_ms: int) -> None:
        times_ms = self._times_ms[seat]
        times_ms[2] = times_ms[1]
        times_ms[1] = times_ms[0]
        times_ms[0] = now_ms

    def forgive(self, seat: int) -> None:
        """The newest press turned out to be part of a move."""
        times_ms = self._times_ms[seat]
        times_ms[0] = times_ms[1]
        times_ms[1] = times_ms[2]

    def judge(self, gone_out: int, now_ms: int) -> None:
        """One early slap forfeits. The player who went out forfeits with two, which is mashing."""
        self.forfeited[gone_out] = now_ms - self._times_ms[gone_out][1] <= FORFEIT_MS
        self.forfeited[1 - gone_out] = now_ms - self._times_ms[1 - gone_out][0] <= FORFEIT_MS
