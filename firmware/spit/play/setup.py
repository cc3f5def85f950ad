"""Everything that a round is set up with, apart from its cards."""

from spit.play.computer import Computer
from spit.play.seats import Seat


class Player:
    def __init__(
        self,
        scheme: type[Seat] = Seat,
        name: str = "",
        computer: Computer | None = None,
        lock_outs: bool = True,
        wait_ms: int = 0,
        pace_ms: int = 0,
    ) -> None:
        self.scheme = scheme  # how the seat's buttons make moves; with plain Seat they make none
        self.name = name
        self.computer = computer
        self.lock_outs = lock_outs
        self.wait_ms = wait_ms  # after each of their moves
        self.pace_ms = computer.pace_ms if computer else pace_ms  # their usual reaction, or 0 if unknown


class Setup:
    def __init__(
        self,
        left: Player,
        right: Player,
        slap: bool = False,
        one_hand: bool = False,
        patient: bool = False,
        same_match: bool = False,
    ) -> None:
        self.players = (left, right)
        self.slap = slap
        self.one_hand = one_hand
        self.patient = patient  # Then no hint is ever played, and no countdown starts before `Round.go_on`.
        self.same_match = same_match  # Then the last round's misses still make lock-outs longer.
