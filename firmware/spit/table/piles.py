"""The cards, and how many lie under each."""

from micropython import const

from spit.draw import cards, inks
from spit.draw.canvas import Canvas
from spit.play.phases import COUNTDOWN
from spit.rules.cards import CENTRE, LEFT, NO_CARD, PILES, RIGHT
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.recent import RecentEvents
from spit.table.table_map import TableMap

GOING_OUT_MS = const(700)
_DEALT_MS = const(500)  # The first back is dealt then, and all are turned up in the same order.
_DEAL_GAP_MS = const(40)
_MOST_PIPS = const(6)
_PIP_PITCH = const(7)
_THICKEST = const(24)  # in cards. Both centre piles can hardly have more.


class Cards(Cells):
    """A slot knows what it shows and sends its own parts, so these cells have no fingerprints."""

    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, len(table_map.slots))
        # The centre comes first, and then the seats by turns, so that neither sees their cards sooner.
        piles = [seat * PILES + pile for pile in range(PILES) for seat in (LEFT, RIGHT)]
        self._stacks = bytes(reversed(list(range(CENTRE, len(self.shown))) + piles))

    def forget(self) -> None:
        super().forget()
        for slot in self.table_map.slots:
            slot.paper = -1

    def work(self) -> int:
        while True:
            stack = self._stacks[self.unchecked - 1]
            paper = self._paper_of(stack)
            if paper < cards.PATTERNED:
                card = self.table.top[stack]
            else:
                card = cards.FACE_DOWN if paper == cards.PATTERNED else NO_CARD
            if self.table_map.slots[stack].show_a_part(card, paper):
                return -1
            self.unchecked -= 1
            if not self.unchecked or self.press_waiting():
                return -1

    def _paper_of(self, stack: int) -> int:
        if self.table.top[stack] == NO_CARD:
            return self._bare_paper(stack)
        if self.round.count_in:
            return cards.PATTERNED
        if stack >= CENTRE:
            return cards.WHITE
        if self.phases.phase == COUNTDOWN and not self.table.opened():
            dealt_ms = _DEALT_MS + stack % PILES * _DEAL_GAP_MS
            if self.before(dealt_ms):
                return cards.EMPTY
            if self.table.game.hides_cards or self.before(dealt_ms + PILES * _DEAL_GAP_MS):
                return cards.PATTERNED
        return self._picked_out(stack, stack // PILES)

    def _picked_out(self, pile: int, seat: int) -> int:
        recent = self.recent
        if recent.refused[seat] == pile and self.before(recent.refused_until_ms[seat]):
            return cards.REFUSED if recent.missed[seat] else cards.TOO_LATE
        hinted = self.phases.hinting and self.phases.movable[seat] == pile
        return cards.HINTED if hinted else cards.WHITE

    def _bare_paper(self, stack: int) -> int:
        seat = stack // PILES
        if stack >= CENTRE:
            return cards.EMPTY
        if stack % PILES >= self.table.piles[seat]:
            return cards.UNUSED
        if self.table.layout_size[seat] or self.before(
            self.phases.out_ms + 80 + 110 * abs(stack % PILES - 2)
        ):
            return cards.EMPTY
        return cards.WON + seat


class Depths(Cells):
    """There is a pip for each card under the top one, and a shorter pip if that card is face up."""

    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, table_map.depths.count)
        self._face_down = self._face_up = 0

    def observe(self, index: int) -> int:
        pile = self.table_map.depth_piles[index]
        self._face_down = self.table.face_down[pile]
        self._face_up = self.table.size[pile] - self._face_down - 1
        return fingerprint(self._face_down, self._face_up + 1)

    def compose(self, index: int) -> None:
        self.canvas.begin(self.table_map.depths.box(index), inks.QUIET.paper)
        face_up = min(max(self._face_up, 0), _MOST_PIPS // 2)
        face_down = min(self._face_down, _MOST_PIPS - face_up)
        pip = 0
        while pip < face_down + face_up:
            self.canvas.at(_PIP_PITCH * pip, 0)
            self.canvas.rect(5 if pip < face_down else 2, self.canvas.box.height, inks.QUIET.colour)
            pip += 1


class Thickness(Cells):
    """The edges of the cards under each centre card: enough to judge the smaller pile, and not to count."""

    def __init__(self, context: Context, table_map: TableMap, recent: RecentEvents) -> None:
        super().__init__(context, table_map, recent, table_map.thickness.count)
        self._edges = 0

    def observe(self, index: int) -> int:
        height = self.table_map.thickness.box(index).height
        self._edges = min(self.table.size[CENTRE + index], _THICKEST) * height // _THICKEST
        return self._edges

    def compose(self, index: int) -> None:
        self.canvas.begin(self.table_map.thickness.box(index), inks.TEXT.paper)
        self.canvas.at(2, 0)
        draw_edges(self.canvas, self.canvas.box.width - 4, self._edges)


def draw_edges(canvas: Canvas, width: int, count: int) -> None:
    """They go down from the pen, a pixel each."""
    while count:
        canvas.rect(width, count, inks.BLACK_SUIT.shades[count % 2])
        count -= 1
