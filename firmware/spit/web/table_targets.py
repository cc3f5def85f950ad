"""What can be touched at a table, and the presses that it comes to.

Each of a person's cards has a lane, from their edge of the glass to a little past the card. Between the lanes
they have their side of each centre card, which reaches to the middle, or right across if they are alone.
"""

import struct

from spit.play.keys import ACTION
from spit.play.phases import LIVE
from spit.play.seats import TIE_PILE, PileSeat
from spit.rules.cards import CENTRE, LEFT, PILES, RIGHT
from spit.shell.controls import HOLD_MS
from spit.table.screen import TableScreen
from spit.web.target import CARD, FINGER, Target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from spit.web.menu_targets import SetKey

_SEAT_NAMES = ("Left", "Right")


def people_at(screen: TableScreen) -> list[int]:
    return [seat for seat in (LEFT, RIGHT) if isinstance(screen.round.seats[seat], PileSeat)]


def _spans(window: tuple[bytes, bytes]) -> list[tuple[int, int]]:
    """Returns where a window starts and ends, across and then down."""
    return [(first, last + 1) for first, last in [struct.unpack(">HH", span) for span in window]]


def _shares(spans: list[tuple[int, int]], length: int) -> list[tuple[int, int]]:
    """Divides a length among cards that lie along it, so that each has what is nearest to it."""
    middles = sorted((start + end) // 2 for start, end in spans)
    cuts = [0] + [(middles[at - 1] + middles[at]) // 2 for at in range(1, len(middles))] + [length]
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
        self._holding_far = [0, 0]  # by seat, the fingers that rest on its far pile
        self._played_far = [False, False]
        self._people = people_at(screen)
        self._fixed = [target for seat in self._people for target in self._targets_of(seat)]

    def targets(self) -> list[Target]:
        """Where two overlap, the earlier counts."""
        return [self._tie(seat) for seat in self._people if self._phases.may_tie()] + self._fixed

    def _place(self, toward: tuple[int, int], along: tuple[int, int]) -> tuple[int, int, int, int]:
        across, down = (along, toward) if self._toward else (toward, along)
        return across[0], down[0], across[1] - across[0], down[1] - down[0]

    def _targets_of(self, seat: int) -> list[Target]:
        toward, along, slots = self._toward, 1 - self._toward, self.screen.table_map.slots
        cards = [_spans(slot.window) for slot in slots[seat * PILES : (seat + 1) * PILES]]
        centres = [_spans(slot.window) for slot in slots[CENTRE:]]
        length, (start, end) = self._size[toward], cards[0][toward]
        middle = length // 2
        is_alone = len(self._people) == 1
        if end < middle:
            edge = end + (middle - end) // 5
            lane, side = (0, edge), (edge, length if is_alone else middle)
        else:
            edge = start - (start - middle) // 5
            lane, side = (edge, length), (0 if is_alone else middle, edge)
        shares = _shares([card[along] for card in cards], self._size[along])
        targets = [self._card(seat, pile, self._place(lane, share)) for pile, share in enumerate(shares)]
        lined_up = along if centres[0][toward] == centres[1][toward] else toward
        shares = _shares([centre[lined_up] for centre in centres], self._size[lined_up])
        for number, share in enumerate(shares):
            if lined_up == along:
                targets.append(self._centre(seat, CENTRE + number, self._place(side, share)))
            elif share[0] < side[1] and side[0] < share[1]:
                part = (max(share[0], side[0]), min(share[1], side[1]))
                targets.append(self._centre(seat, CENTRE + number, self._place(part, (0, self._size[along]))))
        return targets

    def _tap(self, seat: int, *keys: int) -> None:
        for is_down in (True, False):
            for key in keys:
                self._set_key(seat, key, is_down)

    def _card(self, seat: int, pile: int, place: tuple[int, ...]) -> Target:
        def landed() -> None:
            is_far = self._holding_far[seat] > 0
            if is_far:
                self._played_far[seat] = True
                self._set_key(seat, ACTION, True)
            self._set_key(seat, pile, True)
            if is_far:
                self._set_key(seat, ACTION, False)

        name = f"{_SEAT_NAMES[seat]} card {pile + 1}"
        return Target(name, place, CARD, landed, lambda: self._set_key(seat, pile, False))

    def _centre(self, seat: int, stack: int, place: tuple[int, ...]) -> Target:
        """A touch slaps or discards. One on the far pile waits, since a card may be meant to follow it."""
        context = self.screen.context
        is_far = stack == self.screen.round.table.order[seat][1][0]
        since_ms: list[int] = []  # It has an entry for each finger that waits.

        def landed() -> None:
            if is_far and self._phases.may_discard(seat):
                self._tap(seat, ACTION, 0)
            elif is_far and self._phases.phase == LIVE:
                since_ms.append(context.now_ms)
                self._holding_far[seat] += 1
                self._played_far[seat] = False
            else:
                self._tap(seat, ACTION)

        def left() -> None:
            if since_ms:
                self._holding_far[seat] -= 1
                was_brief = context.now_ms - since_ms.pop() < HOLD_MS
                if was_brief and not self._played_far[seat] and not self.screen.route:
                    self._tap(seat, ACTION)

        return Target(f"{_SEAT_NAMES[seat]} centre {stack - CENTRE + 1}", place, CARD, landed, left)

    def _tie(self, seat: int) -> Target:
        """The status says "Tie?" once the other player has asked, and so agrees to it."""
        table_map = self.screen.table_map
        (x, end), (y, bottom) = _spans(
            table_map.statuses.box(list(table_map.status_seats).index(seat)).window
        )
        place = ((x + end - FINGER) // 2, (y + bottom - FINGER) // 2, FINGER, FINGER)
        return Target(_SEAT_NAMES[seat] + " tie", place, CARD, lambda: self._tap(seat, TIE_PILE))
