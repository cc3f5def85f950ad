"""The race to slap: who may take part, who won, and on which pile."""

from spit.play import const
from spit.rules.cards import CENTRE, NO_STACK, NOBODY
from spit.rules.table import Table

RACE_MS = 2000
_FORFEIT_MS = const(1000)
_LONG_AGO_MS = const(-_FORFEIT_MS - 1)


def worth_a_race(table: Table) -> bool:
    """Classic has no slap with one live centre pile."""
    return table.game.on_points or (table.size[CENTRE] > 0 and table.size[CENTRE + 1] > 0)


class SlapRace:
    """An early slap is a press of the slap button that came before the race and made no move."""

    def __init__(self) -> None:
        self._early_ms = ([0, 0, 0], [0, 0, 0])  # by seat, newest first
        self.forfeited = [False, False]

    def start_round(self) -> None:
        self.win(NOBODY, NO_STACK)
        for times_ms in self._early_ms:
            times_ms[:] = [_LONG_AGO_MS] * 3

    def note_early_slap(self, seat: int, now_ms: int) -> None:
        times_ms = self._early_ms[seat]
        times_ms[2] = times_ms[1]
        times_ms[1] = times_ms[0]
        times_ms[0] = now_ms

    def forgive(self, seat: int) -> None:
        """The newest early slap turned out to be part of a move."""
        times_ms = self._early_ms[seat]
        times_ms[0] = times_ms[1]
        times_ms[1] = times_ms[2]

    def start(self, gone_out: int, now_ms: int) -> None:
        """One early slap forfeits. The player who went out forfeits with two, which is mashing."""
        self.forfeited[gone_out] = now_ms - self._early_ms[gone_out][1] <= _FORFEIT_MS
        self.forfeited[1 - gone_out] = now_ms - self._early_ms[1 - gone_out][0] <= _FORFEIT_MS

    def win(self, seat: int, centre: int) -> None:
        self.winner = seat
        self.slapped = centre
