"""The lesson: a few small positions, played on the real table under the real referee."""

from micropython import const

from spit.draw import art
from spit.draw.kernels import measure
from spit.draw.page import LINE
from spit.play.lockouts import MISSED
from spit.play.seats import Seat
from spit.rules.cards import CENTRE, PILES, RANKS, RESERVE, card_of
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from spit.shell import sounds
from spit.shell.context import Context
from spit.table.schemes import persons_seat
from spit.table.screen import TableScreen

# What ends a step, where it is not a number of cards to play.
_MISS = const(-1)
_FAR = const(-2)
_HOLD = const(-3)
_PRAISE_MS = const(900)

# The learner's ranks; the near, far and spit cards; the opponent's one card; the goal; and the words,
# for ACTION and then for two buttons, where "" leaves the step out and "=" is the same.
_STEPS = (
    ("2K842", "7J-", "5", 1, "Play a card one higher or lower: press the 8's button.",
     "Play one higher or lower: NEXT to the 8, then PLAY."),
    ("5K496", "3J-", "9", 3, "No turns: it is a race! Play 4, then 5, then 6.", "="),
    ("2TA5T", "K7-", "4", 2, "An Ace joins King and 2. Play the Ace, then the 2.", "="),
    ("K6QK9", "54-", "9", _MISS, "A wrong card locks you out for a moment. Try a King.", "="),
    ("2Q2K3", "77J", "4", 1, "Nobody can move? 1, 2, 3, SPIT! Then play the Queen.", "="),
    ("38QQ3", "77-", "K", _FAR, "Hold ACTION and press the 8 to play it on the far pile.", ""),
    ("9-T--", "84-", "K", 2, "Go out first to take the smaller pile. No cards left wins!", "="),
    ("A-5-J", "43-", "9", _HOLD, "That's Spit! Hold ACTION to pause a game. Try it now.",
     "That's Spit! Hold NEXT to pause a game. Try it now."),
)  # fmt: skip


def _wrap(text: str, width: int) -> list[str]:
    lines: list[str] = []
    for word in text.split(" "):
        if lines and measure(art.SMALL, (lines[-1] + " " + word).encode()) <= width:
            lines[-1] += " " + word
        else:
            lines.append(word)
    return lines


class LessonScreen(TableScreen):
    def __init__(self, context: Context, seat: int, step: int = 0) -> None:
        self._seat = seat
        self._steps = [row for row in _STEPS if row[4 + context.controls.two_buttons]]
        self._step = step
        self._goal = self._steps[step][3]
        self._done_ms = -1
        self._hold_expected = self._goal == _FAR  # a learner may take over a second to find the card
        referee = context.round.referee
        self._lay_out(referee.table)
        referee.use_plain_rules()
        kinds = [Seat, Seat]
        kinds[seat] = persons_seat(context)
        context.round.start(kinds, Generator())
        super().__init__(context)
        context.memory.settings["lesson_offered"] = 0
        context.memory.save()
        self._cards = referee.table.layout_size[seat]

    def _lay_out(self, table: Table) -> None:
        mine, centre, theirs = self._steps[self._step][:3]
        seat = self._seat
        stacks = [seat * PILES + pile for pile in range(PILES)]
        stacks += [CENTRE + seat, CENTRE + 1 - seat, RESERVE + seat, (1 - seat) * PILES + 2]
        table.clear(0)
        ranks = mine + centre + theirs
        for index, stack in enumerate(stacks):
            rank = ranks[index]
            if rank != "-":
                suit = (RANKS.index(rank) + ranks[:index].count(rank)) % 4
                table.place(stack, card_of(RANKS.index(rank), suit))

    def draw_surround(self) -> None:
        page = self.context.page
        row = self._steps[self._step]
        words = row[5] if self.context.controls.two_buttons and row[5] != "=" else row[4]
        page.line(3, f"Lesson {self._step + 1} of {len(self._steps)}", art.ACCENT)
        for index, line in enumerate(_wrap(words, self.layout.width - 6)):
            page.line(22 + index * LINE, line)

    def hold(self, seat: int, key: int) -> None:
        if self._hold_expected:
            self._hold_expected = False
        elif key == self.context.controls.pause_key:
            self.context.sound(sounds.READY)
            self.go("title")

    def tick(self) -> None:
        super().tick()
        if self._done_ms < 0 and (self._achieved() or self._spoilt()):
            self._done_ms = self.context.now_ms
            self._next_step = self._step + self._achieved()
        elif self._done_ms >= 0 and self.context.now_ms - self._done_ms >= _PRAISE_MS:
            self.go("lesson", (self._seat, self._next_step))

    def _achieved(self) -> bool:
        table = self.referee.table
        if self._goal == _MISS:
            return self.referee.lockouts.reason[self._seat] == MISSED
        if self._goal == _FAR:
            return table.size[CENTRE + 1 - self._seat] > 1
        return 0 < self._goal <= self._cards - table.layout_size[self._seat]

    def _spoilt(self) -> bool:
        """The step can't be finished from here, so it starts again."""
        return self.referee.table.over()

    def finished(self) -> bool:
        return False

    def paused(self) -> None:
        self.referee.resume()
