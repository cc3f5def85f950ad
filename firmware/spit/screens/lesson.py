"""The lesson: a few small positions, played on the real table under the real referee."""

from micropython import const

from spit.draw import art
from spit.play.keys import ACTION, NEXT
from spit.play.lockouts import MISSED
from spit.play.seats import PileSeat, Seat
from spit.rules.cards import CENTRE, LEFT, PILES, RANKS, RESERVE, card_of
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from spit.shell import sounds
from spit.shell.context import Context
from spit.table.schemes import persons_seat
from spit.table.screen import TableScreen
from spit.table.wording import Wording

# What ends a step, where it is not a number of cards to play.
_MISS = const(-1)
_FAR = const(-2)
_HOLD = const(-3)
_PRAISE_MS = const(900)

# The learner's ranks; the near, far and spit cards; the opponent's one card; the goal; the two lines above
# the table; and the two below, for pile buttons, the cursor and one press. The last stands for any that
# follow, "" leaves the step out, and "#" is the key of the third pile.
_STEPS = (
    ("2K842", "7J-", "5", 1, "Play one higher|or one lower.",
     "Press # to|play the 8.", "NEXT to the 8,|then PLAY.", "The 8 fits the 7:|press ^"),
    ("5K496", "3J-", "9", 3, "No turns:|it is a race!", "Play 4, then 5,|then 6."),
    ("2TA5T", "K7-", "4", 2, "An Ace joins|King and 2.", "Play the Ace,|then the 2."),
    ("K6QK9", "52-", "3", _MISS, "A wrong card|makes you wait.",
     "Try a King.|", "Try a King.|", "Nothing fits the 2.|Try it: press _"),
    ("2Q2K3", "77J", "4", 1, "Nobody can play?|1, 2, 3, SPIT!", "Then play|the Queen."),
    ("3Q8Q3", "77-", "K", _FAR, "You can choose|the far pile.",
     "Hold ACTION and|press # as well.", "NEXT past the 8's|first stop. PLAY.", ""),
    ("9-T--", "84-", "K", 2, "No cards left?|You win the round!", "Play both|of your cards."),
    ("A-5-J", "43-", "4", _HOLD, "That's Spit!|Last, how to pause.",
     "Hold ACTION|for a second.", "Hold NEXT|for a second.", "Hold ^|for a second."),
)  # fmt: skip


def _orders(row: tuple[object, ...], scheme: int) -> str:
    return str(row[min(5 + scheme, len(row) - 1)])


class LessonScreen(TableScreen):
    def __init__(self, context: Context, seat: int, step: int = 0) -> None:
        self._seat = seat
        kind = persons_seat(context, 0)
        self._scheme = 0 if kind is PileSeat else 1 + kind.one_press
        self._steps = [row for row in _STEPS if _orders(row, self._scheme)]
        self._step = step
        self._goal = self._steps[step][3]
        self._done_ms = -1
        self._hold_expected = (
            self._goal == _FAR and kind is PileSeat
        )  # a learner may take over a second to find the card
        referee = context.round.referee
        self._lay_out(referee.table)
        referee.use_plain_rules()
        referee.start_match()
        kinds = [Seat, Seat]
        kinds[seat] = kind
        context.round.start(kinds, Generator())
        super().__init__(context, (b"You", b"") if seat == LEFT else (b"", b"You"))
        context.memory.settings["lesson_offered"] = 0
        context.memory.save()
        self._wording = Wording(context, self.layout)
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
        count = len(self._steps)
        for step in range(count):
            ink = art.ACCENT if step <= self._step else art.PLATE_QUIET
            page.fill(
                page.width // 2 + 14 * step - 7 * count + 1,
                2,
                12,
                3,
                ink.shades[3 if step <= self._step else 0],
            )
        row = self._steps[self._step]
        lines = (row[4] + "|" + _orders(row, self._scheme)).split("|")
        for line, y, ink in zip(lines, (9, 27, 203, 220), (art.TEXT, art.TEXT, art.ACCENT, art.ACCENT)):
            if line:
                page.line(y, self._with_keys(line.encode()).decode(), ink)

    def _with_keys(self, line: bytes) -> bytes:
        """The near pile's button is "^" and the other is "_", but the upper one pauses for both seats."""
        near = 0 if self._goal == _HOLD else self._seat
        for mark, key, sign in (
            (b"#", 2, art.PILE_SIGNS[2]),
            (b"^", NEXT - near, art.CENTRE_SIGNS[near]),
            (b"_", ACTION + near, art.CENTRE_SIGNS[1 - near]),
        ):
            line = line.replace(mark, self._wording.label(self._seat, key) or sign)
        return self._wording.line(line, self._seat)

    def hold(self, seat: int, key: int) -> None:
        if self._hold_expected:
            self._hold_expected = False
        elif self.round.seats[seat].hold(key):
            self.context.sound(sounds.READY)
            self.go("title")

    def tick(self) -> None:
        super().tick()
        if self._done_ms < 0 and (self._achieved() or self._spoilt()):
            self._done_ms = self.context.now_ms
            self._next_step = self._step + self._achieved()
        elif self.context.controls.held:
            return  # the press that ended the step may be on its way to a pause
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

    def finished(self) -> None:
        pass

    def paused(self) -> None:
        self.referee.resume()
