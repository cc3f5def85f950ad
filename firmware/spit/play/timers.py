"""What happens in a round with no press: whatever follows from a move, and whatever time brings."""

from spit.play.clock import NEVER_MS
from spit.play.computer_seats import ComputerSeats
from spit.play.phases import COUNTDOWN, LIVE, OVER
from spit.play.referee import Referee
from spit.play.report import ASKED_A_TIE, CHANGED, NO_NEWS, PENALTY, PLAYED
from spit.rules.cards import CENTRE, LEFT, NO_STACK, NOBODY, RIGHT


class Timers:
    def __init__(self, referee: Referee, computers: ComputerSeats) -> None:
        self._referee = referee
        self._computers = computers
        self._clock = referee.clock
        self._phases = referee.phases
        self._lockouts = referee.lockouts

    def run_due(self) -> int:
        """Run one timer that is due now, if a press has not put it off. Returns the time of the next."""
        news = self._referee.take_unfollowed_news()
        if news == NO_NEWS:
            self._run_timer()
            news = self._referee.take_unfollowed_news()
        if news != NO_NEWS:
            self._follow(news, self._referee.mover)
        if self._phases.phase > LIVE:
            self._referee.recaps.finish()
        if self._phases.phase == OVER:
            return NEVER_MS
        due_ms = min(self._phases.due_ms(), self._clock.idle_due_ms())
        return min(due_ms, self._lockouts.due_ms(), self._computers.due_ms())

    def follow_table(self, mover: int, after_a_penalty: bool = False) -> None:
        """The cards have changed. A deal or a spit is NOBODY's move."""
        phases = self._phases
        self._computers.notice_move(mover, after_a_penalty)
        if self._referee.table.gone_out() != NOBODY:
            self._lockouts.clear()
        phases.follow_table(after_a_penalty)
        if phases.phase <= LIVE:
            self._lockouts.follow_table(LEFT, phases.movable[RIGHT] != NO_STACK, self._clock.now_ms)
            self._lockouts.follow_table(RIGHT, phases.movable[LEFT] != NO_STACK, self._clock.now_ms)
        self._computers.notice_phase()
        self._clock.note_change(
            phases.phase == LIVE and self._computers.a_person_can_move(), bool(self._computers.playing)
        )

    def _follow(self, news: int, seat: int) -> None:
        if news == PLAYED:
            self._note_move(seat)
            if self._referee.table.source < CENTRE:
                self._referee.recaps.count_move(seat, self._clock.now_ms)
            elif self._phases.phase == COUNTDOWN:  # Both were stuck, so either could have made this discard.
                self._referee.history.note_contested()
            self._lockouts.forgive(seat, self._clock.now_ms, self._clock.changed_ms)
            self._lockouts.moved(seat, self._clock.now_ms)
            self.follow_table(seat)
        elif news == PENALTY:
            self._referee.history.note_draw()
            self.follow_table(seat, True)
        elif news == ASKED_A_TIE:
            self._computers.notice_tie()

    def _note_move(self, seat: int) -> None:
        self._referee.recaps.keep_up()
        self._referee.history.note(seat, self._clock.now_ms)

    def _run_timer(self) -> None:
        now_ms = self._clock.now_ms
        for seat in range(2):
            if self._lockouts.expire(seat, now_ms):
                self._referee.report.tell(CHANGED, seat)
        if self._phases.phase == OVER:
            return
        if self._clock.idle_due_ms() <= now_ms:
            self._clock.pause()
        elif self._phases.due_ms() <= now_ms:
            self._time_out()
        else:
            self._computers.act()

    def _time_out(self) -> None:
        if self._phases.phase != COUNTDOWN:
            seat = self._phases.time_out()
            if seat != NOBODY:
                self._referee.play_the_hint(seat)
        elif self._phases.countdown.beat():
            self._note_move(NOBODY)
            self.follow_table(NOBODY)
