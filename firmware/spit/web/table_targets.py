"""What can be touched at a table, and the presses that it comes to.

Each of a person's cards has a lane, from their edge of the glass to a little past the card. What lies between
the lanes goes with the nearest centre card, and web/centre_cards.py says whose that is.
"""

from spit.play.keys import ACTION
from spit.play.phases import LIVE, SLAPPING
from spit.play.report import CHANGED
from spit.play.seats import TIE_PILE, PileSeat
from spit.rules.cards import CENTRE, NO_STACK, NOBODY, PILES
from spit.table.screen import TableScreen
from spit.web.centre_cards import NO_MANS_LAND, discarders, far_seat, people_at, spans_of, users
from spit.web.target import CARD, FINGER, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.web.menu_targets import SetKey

_SEAT_NAMES = ("Left", "Right")
_NEAR_MISS = 6  # A finger within this many pixels of a centre card is on it.


def _shares(spans: list[tuple[int, int]], first: int, last: int) -> list[tuple[int, int]]:
    """Divides a length among cards that lie along it, so that each has what is nearest to it."""
    middles = sorted((start + end) // 2 for start, end in spans)
    cuts = [first] + [(middles[at - 1] + middles[at]) // 2 for at in range(1, len(middles))] + [last]
    numbers = [middles.index((start + end) // 2) for start, end in spans]
    return [(cuts[number], cuts[number + 1]) for number in numbers]


class TableTargets:
    def __init__(self, screen: TableScreen, set_key: "SetKey") -> None:
        self.screen = screen
        self._set_key = set_key
        self._phases = screen.round.phases
        display = screen.context.canvas.display
        self._size = (display.width, display.height)
        self._toward = int(screen.context.geometry.upright)  # the axis from one player to the other
        self._along = 1 - self._toward
        self._round = screen.round
        touch = screen.context.touch
        self._held = touch.held if touch else [0, 0]  # by seat, the fingers that hold its far pile
        self._early_slapper = [NOBODY, NOBODY]  # by seat, whose early slap that finger was taken for
        self._people = people_at(screen.round)
        self._hands = {each.seat: each for each in screen.round.seats if isinstance(each, PileSeat)}
        self._spans = {
            stack: spans_of(slot.window)
            for stack, slot in enumerate(screen.table_map.slots)
            if stack >= CENTRE or stack // PILES in self._people
        }
        first = self._people[0]
        start, end = self._spans[first * PILES][self._toward]
        length = self._size[self._toward]
        self._low_seat = first if end < length // 2 else 1 - first  # It is at the top or at the left.
        reach = min(end, length - start)
        self._lane = reach + (length // 2 - reach) // 5  # its length
        self._cards = [target for seat in self._people for target in self._cards_of(seat)]
        self._centres = self._centre_places()

    def targets(self) -> list[Target]:
        """Where two overlap, the earlier counts."""
        ties = [self._tie(seat) for seat in self._people if self._phases.may_tie()]
        return ties + self._cards + [self._centre(*each) for each in enumerate(self._centres, CENTRE)]

    def _place(self, toward: tuple[int, int], along: tuple[int, int]) -> tuple[int, int, int, int]:
        across, down = (along, toward) if self._toward else (toward, along)
        return across[0], down[0], across[1] - across[0], down[1] - down[0]

    def _cards_of(self, seat: int) -> list[Target]:
        length = self._size[self._toward]
        lane = (0, self._lane) if seat == self._low_seat else (length - self._lane, length)
        spans = [self._spans[seat * PILES + pile][self._along] for pile in range(PILES)]
        shares = _shares(spans, 0, self._size[self._along])
        return [self._card(seat, pile, self._place(lane, share)) for pile, share in enumerate(shares)]

    def _centre_places(self) -> list[tuple[int, int, int, int]]:
        toward, along = self._toward, self._along
        cards = [self._spans[CENTRE + number] for number in range(self._round.table.centres)]
        between, across = (self._lane, self._size[toward] - self._lane), (0, self._size[along])
        if cards[0][toward] == cards[1][toward]:
            return [self._place(between, each) for each in _shares([card[along] for card in cards], *across)]
        return [self._place(each, across) for each in _shares([card[toward] for card in cards], *between)]

    def _tap(self, seat: int, *keys: int) -> None:
        for is_down in (True, False):
            for key in keys:
                self._set_key(seat, key, is_down)

    def _card(self, seat: int, pile: int, place: tuple[int, ...]) -> Target:
        def landed(*_: int) -> None:
            is_slapping = self._phases.phase == SLAPPING
            # The first pile's key may slap, but its card must not. Beside a mouse, the key is still needed.
            if (is_slapping or self.screen.context.touch) and self._hands[seat].slapped == NO_STACK:
                self._hands[seat].slapped = CENTRE
            is_far = self._held[seat] > 0 and not is_slapping
            if is_far:
                self._forgive_the_hold(seat)
                self._set_key(seat, ACTION, True)
            self._set_key(seat, pile, True)
            if is_far:
                self._set_key(seat, ACTION, False)

        name = f"{_SEAT_NAMES[seat]} card {pile + 1}"
        return Target(name, place, CARD, landed, lambda: self._set_key(seat, pile, False))

    def _centre(self, stack: int, place: tuple[int, ...]) -> Target:
        """It serves one finger. It makes only moves that are allowed, so nobody gets a miss by it."""
        holders: list[int] = []

        def landed(x: int, y: int) -> None:
            side, is_on_the_card = self._side_at(x, y), self._is_on(stack, x, y)
            able = users(self._round, stack)
            seat = able[0] if is_on_the_card and len(able) == 1 else side
            far = far_seat(self._round, stack)
            if seat in discarders(self._round, stack):
                self._tap(seat, *((ACTION, 0) if seat == far else (ACTION,)))
            elif self._phases.phase == SLAPPING:
                if seat != NOBODY:
                    self._hands[seat].slapped = stack
                    self._tap(seat, ACTION)
            elif self._phases.phase == LIVE:
                slapper = self._note_an_early_slap(side)
                if far != NOBODY and (is_on_the_card or side in (far, NOBODY)):
                    holders.append(far)
                    self._early_slapper[far] = slapper
                    self._hold(far, 1)
            elif len(self._people) == 1 and not self._phases.may_discard(seat):
                self._tap(seat, ACTION)  # A lesson's countdown waits for a press.

        def left() -> None:
            for seat in holders:
                self._hold(seat, -1)

        return Target(f"Centre {stack - CENTRE + 1}", place, CARD, landed, left)

    def _side_at(self, x: int, y: int) -> int:
        """Returns whose side of the table that is, or NOBODY if a finger there could be either's."""
        if len(self._people) == 1:
            return self._people[0]
        past_the_middle = (x, y)[self._toward] - self._size[self._toward] // 2
        if -NO_MANS_LAND <= past_the_middle < NO_MANS_LAND:
            return NOBODY
        return self._low_seat if past_the_middle < 0 else 1 - self._low_seat

    def _is_on(self, stack: int, x: int, y: int) -> bool:
        spans = self._spans[stack]
        return all(start - _NEAR_MISS <= at < end + _NEAR_MISS for at, (start, end) in zip((x, y), spans))

    def _hold(self, seat: int, fingers: int) -> None:
        self._held[seat] += fingers
        self._round.report.tell(CHANGED, seat)

    def _note_an_early_slap(self, seat: int) -> int:
        """Or drumming on the centre would win every slap. Returns the seat."""
        if seat != NOBODY:
            self.screen.tick()  # It brings the round's clock up to date.
            self._phases.slap_race.note_early_slap(seat, self._round.clock.now_ms)
        return seat

    def _forgive_the_hold(self, seat: int) -> None:
        """A card has followed the finger on that seat's far pile, so that was no slap."""
        if self._early_slapper[seat] != NOBODY:
            self._phases.slap_race.forgive(self._early_slapper[seat])
        self._early_slapper[seat] = NOBODY

    def _tie(self, seat: int) -> Target:
        """The status says "Tie?" once the other player has asked, and so agrees to it."""
        table_map = self.screen.table_map
        (x, end), (y, bottom) = spans_of(
            table_map.statuses.box(list(table_map.status_seats).index(seat)).window
        )
        place = ((x + end - FINGER) // 2, (y + bottom - FINGER) // 2, FINGER, FINGER)
        return Target(_SEAT_NAMES[seat] + " tie", place, CARD, lambda *_: self._tap(seat, TIE_PILE))
