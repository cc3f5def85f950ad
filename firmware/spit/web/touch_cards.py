"""The cards on a touch screen. A held far pile is gold, and a rim says whose a centre card is."""

from spit.draw import cards, inks
from spit.play.phases import LIVE, SLAPPING
from spit.rules.cards import CENTRE, LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.table.piles import Cards
from spit.table.recent import RecentEvents
from spit.table.table_map import TableMap
from spit.web.centre_cards import NO_MANS_LAND, discarders, far_seat, people_at, spans_of, users

_END = 5  # pixels of rim at each player's end of a card
_SIDE = 2  # along its sides, where the next card is close


class TouchCards(Cards):
    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent)
        assert context.touch
        self._held = context.touch.held
        self._upright = context.geometry.upright
        # Two who may have to slap see their sides all round, because the race is too short to learn them in.
        self._may_slap = len(people_at(self.round)) == 2 and bool(context.saved.match_settings["slap"])
        self._rims: dict[int, list[int]] = {}  # by stack, the seats that are shown

    def forget(self) -> None:
        super().forget()
        self._rims = {}

    def work(self) -> int:
        super().work()
        if not self.unchecked:
            for stack in range(CENTRE, len(self.shown)):
                seats = self._owners(stack)
                if seats != self._rims.get(stack, []):
                    self._rims[stack] = seats
                    self._draw_rim(stack, seats)
        return -1

    def _paper_of(self, stack: int) -> int:
        paper = super()._paper_of(stack)
        if stack < CENTRE or paper != cards.WHITE or self.phases.phase > LIVE:
            return paper
        seat = far_seat(self.round, stack)
        return cards.POINTED if seat != NOBODY and self._held[seat] else paper

    def _owners(self, stack: int) -> list[int]:
        """A far play alone brings no rim, which would give away that a card fits."""
        if self.round.count_in:
            return []
        if self.phases.phase == SLAPPING or discarders(self.round, stack):
            return sorted(users(self.round, stack))
        return [LEFT, RIGHT] if self._may_slap else []

    def _draw_rim(self, stack: int, seats: list[int]) -> None:
        across, down = spans_of(self.table_map.slots[stack].window)
        (start, end), (first, last) = (down, across) if self._upright else (across, down)

        def fill(start: int, end: int, first: int, last: int, colour: int) -> None:
            """`start` and `end` go from one player to the other."""
            if self._upright:
                self.canvas.fill(first, start, last - first, end - start, colour)
            else:
                self.canvas.fill(start, first, end - start, last - first, colour)

        def draw_sides(start: int, end: int, colour: int) -> None:
            fill(start, end, first - _SIDE, first, colour)
            fill(start, end, last, last + _SIDE, colour)

        colours = [inks.SEAT_INKS[seat].colour for seat in seats] or [inks.TEXT.paper]
        low, high = (colours[-1], colours[0]) if self._upright else (colours[0], colours[-1])
        middle = (start + end) // 2
        fill(start - _END, start, first - _SIDE, last + _SIDE, low)
        fill(end, end + _END, first - _SIDE, last + _SIDE, high)
        draw_sides(start, middle, low)
        draw_sides(middle, end, high)
        if len(seats) == 2:
            draw_sides(middle - NO_MANS_LAND, middle + NO_MANS_LAND, inks.TEXT.paper)
