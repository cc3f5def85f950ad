"""The seats that the computer has taken. It tells each computer what to react to, and makes its moves."""

from spit.play import const
from spit.play.clock import NEVER_MS
from spit.play.computer import AFTER_A_SPIT, AFTER_ITS_OWN, Computer
from spit.play.phases import COUNTDOWN, LIVE, SLAPPING
from spit.play.referee import Referee
from spit.rules.cards import NO_CARD, NO_MOVE, NO_STACK, NOBODY
from spit.rules.shuffle import Generator

_PROMPTLY_MS = const(1500)  # A gentle computer keeps nobody waiting who can't move.


class ComputerSeats:
    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        self._clock = referee.clock
        self._phases = referee.phases
        self.playing: tuple[Computer, ...] = ()

    def start_round(self, computers: tuple[Computer, ...], parent: Generator) -> None:
        self.playing = computers
        for computer in computers:
            computer.generator.branch(parent, 2 + computer.seat)
            computer.wait_until(NEVER_MS)

    def a_person_can_move(self) -> bool:
        """Ask in the LIVE phase, when somebody can."""
        if len(self.playing) == 1:
            return self._phases.movable[1 - self.playing[0].seat] != NO_STACK
        return not self.playing

    def notice_move(self, mover: int, after_a_penalty: bool) -> None:
        """Call it before the phases follow the move, while they still say what could be played."""
        for index in range(len(self.playing)):  # An iterator would make this frame large enough to allocate.
            self._notice_move(self.playing[index], mover, after_a_penalty)

    def notice_phase(self) -> None:
        for computer in self.playing:
            if self._phases.phase == COUNTDOWN:
                computer.wait_until(NEVER_MS)
            elif self._phases.phase == SLAPPING:
                computer.react_by_reflex(self._clock.now_ms)
            elif computer.gives_way_ms:
                self._be_gentle(computer)

    def notice_tie(self) -> None:
        for computer in self.playing:
            if computer.due_ms == NEVER_MS:
                computer.react_by_reflex(self._clock.now_ms)

    def due_ms(self) -> int:
        playing = self.playing
        return min(playing[0].due_ms, playing[-1].due_ms) if playing else NEVER_MS

    def think(self) -> bool:
        """Let a computer weigh one more move. Returns False if all are weighed."""
        for computer in self.playing:
            if computer.think():
                return True
        return False

    def act(self) -> None:
        """Let one computer that is due act. The coin decides between two."""
        playing = self.playing
        if len(playing) == 2 and playing[0].due_ms == playing[1].due_ms == self._clock.now_ms:
            self._act(playing[self._referee.coin.below(2)])
            return
        for computer in playing:
            if computer.due_ms <= self._clock.now_ms:
                self._act(computer)
                return

    def _be_gentle(self, computer: Computer) -> None:
        computer.wait_until(
            self._clock.now_ms + (computer.gives_way_ms if self.a_person_can_move() else _PROMPTLY_MS)
        )

    def _notice_move(self, computer: Computer, mover: int, after_a_penalty: bool) -> None:
        if mover == NOBODY:
            computer.react(self._clock.now_ms, AFTER_A_SPIT)
        elif mover == computer.seat and not after_a_penalty:
            computer.react(self._clock.now_ms, AFTER_ITS_OWN)
        elif self._referee.table.covered != NO_CARD or self._phases.phase != LIVE:
            computer.interrupt(self._clock.now_ms, self._phases.movable[computer.seat])
        else:
            computer.forget_plan()

    def _act(self, computer: Computer) -> None:
        referee = self._referee
        seat = computer.seat
        computer.wait_until(NEVER_MS)
        if referee.lockouts.reason[seat]:
            computer.wait_until(referee.lockouts.until_ms[seat])
        elif self._phases.phase == SLAPPING:
            referee.slap(seat, computer.pile_to_slap())
        elif self._phases.phase == COUNTDOWN:
            if self._phases.countdown.tie_asked[1 - seat] and computer.accepts_tie():
                referee.ask_tie(seat)
        elif (move := computer.act()) != NO_MOVE and not referee.attempt(move):
            computer.react(self._clock.now_ms)
