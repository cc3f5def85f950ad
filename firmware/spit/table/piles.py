"""The cards, and the tab beside each layout pile."""

from micropython import const

from spit.draw import art, cards, inks
from spit.play.keys import ACTION, NEXT
from spit.play.lockouts import MISSED
from spit.play.phases import COUNTDOWN, LIVE
from spit.rules.cards import CENTRE, LEFT, NO_CARD, PILES, RIGHT
from spit.shell.context import Context
from spit.table.cells import Cells, fingerprint
from spit.table.layout import Layout
from spit.table.recent import PRESS_MS, RecentEvents

GOING_OUT_MS = const(700)
_DEALT_MS = const(500)  # The first back is dealt then, and all are turned up in the same order.
_DEAL_STEP_MS = const(40)
_MOST_PIPS = const(6)
_NO_KEY = const(255)

# A tab's styles. Those below _POINTED are the reasons of play/lockouts.py.
_POINTED = const(3)
_HINTED = const(4)
_REFUSED = const(5)
_PRESSED = const(6)
_PENALISED = const(7)
_UNUSED = const(8)
_TAB_SIGNS = ("", "", art.HOURGLASS, "", art.TICK, art.CROSS, "", "+", "")
_TAB_INKS = (
    inks.PLATE,
    inks.LOCKED,
    inks.WAIT,
    inks.CHOSEN,
    inks.HINT,
    inks.ALARM,
    inks.PRESSED,
    inks.ALARM,
    inks.TEXT,
)


class _Piles(Cells):
    def paper(self, pile: int) -> int:
        """Returns how a layout pile's card is picked out."""
        seat = pile // PILES
        recent = self.recent
        if recent.refused[seat] == pile and self.before(recent.refused_until_ms[seat]):
            return cards.REFUSED if recent.missed[seat] else cards.TOO_LATE
        if self.round.seats[seat].stop == pile - seat * PILES and self.phases.phase <= LIVE:
            return cards.POINTED
        return cards.HINTED if self.phases.hinting and self.hinted(pile) else cards.WHITE

    def hinted(self, pile: int) -> bool:
        return self.phases.movable[pile // PILES] == pile and not self.round.count_in


class Cards(_Piles):
    """A slot knows what it shows and sends its own parts, so these cells have no fingerprints."""

    def __init__(self, context: Context, layout: Layout, recent: RecentEvents) -> None:
        super().__init__(context, layout, recent, len(layout.slots))
        # The centre comes first, and then the seats by turns, so that neither sees their cards sooner.
        piles = [seat * PILES + pile for pile in range(PILES) for seat in (LEFT, RIGHT)]
        self._stacks = bytes(reversed(list(range(CENTRE, len(self.shown))) + piles))

    def forget(self) -> None:
        super().forget()
        for slot in self.layout.slots:
            slot.paper = -1

    def work(self) -> int:
        while True:
            stack = self._stacks[self.unchecked - 1]
            paper = self._paper_of(stack)
            if paper < cards.PATTERNED:
                card = self.table.top[stack]
            else:
                card = cards.FACE_DOWN if paper == cards.PATTERNED else NO_CARD
            if self.layout.slots[stack].show_a_part(card, paper):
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
            dealt_ms = _DEALT_MS + stack % PILES * _DEAL_STEP_MS
            if self.before(dealt_ms):
                return cards.EMPTY
            if self.table.game.hides_cards or self.before(dealt_ms + PILES * _DEAL_STEP_MS):
                return cards.PATTERNED
        return self.paper(stack)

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


class Tabs(_Piles):
    def __init__(self, context: Context, layout: Layout, recent: RecentEvents) -> None:
        super().__init__(context, layout, recent, 2 * PILES)
        # These go by pile. With one press, only the tabs in line with a centre pile stand for a key.
        if layout.one_press:
            self._keys = bytes((_NO_KEY, NEXT, _NO_KEY, ACTION, _NO_KEY)) * 2
            signs = ("", art.CENTRE_SIGNS[0], "", art.CENTRE_SIGNS[1], "")
            self._inks = (inks.PLATE_ACCENT,) * (2 * PILES)
        else:
            self._keys = bytes(range(PILES)) * 2
            signs = art.PILE_SIGNS
            self._inks = inks.PILE_INKS * 2
        self._signs = [
            layout.tab_labels[pile // PILES].get(key) or signs[pile % PILES]
            for pile, key in enumerate(self._keys)
        ]
        self._style = self._face_down = self._face_up = 0

    def observe(self, index: int) -> int:
        face_down = self.table.face_down[index]
        face_up = self.table.size[index] - face_down - 1
        self._face_up = min(face_up, 3) if face_up > 0 else 0
        self._face_down = min(face_down, _MOST_PIPS - self._face_up)
        self._style = self._tab_style(index // PILES, index)
        return fingerprint(self._style, self._face_down, self._face_up)

    def _tab_style(self, seat: int, pile: int) -> int:
        recent = self.recent
        paper = self.paper(pile)
        if recent.key[seat] == self._keys[pile] and self.before(recent.pressed_ms[seat] + PRESS_MS):
            return _PRESSED
        if paper == cards.REFUSED:
            return _REFUSED
        if recent.penalised[seat] == pile and self.before(recent.refused_until_ms[seat]):
            return _PENALISED
        if self.phases.hinting and self.hinted(pile):
            return _HINTED
        if paper == cards.POINTED:
            return _POINTED
        unused = pile % PILES >= self.table.piles[seat] and not self.layout.one_press
        return _UNUSED if unused else self.lockouts.reason[seat]

    def compose(self, index: int) -> None:
        ink = _TAB_INKS[self._style]
        self.canvas.begin(self.layout.tabs.box(index), ink.paper)
        self.canvas.middle(self._sign(index), 3, ink if self._style else self._inks[index])
        self._draw_pips(ink.colour)

    def _sign(self, pile: int) -> str:
        if self._style <= MISSED or self._style == _PRESSED:
            return self._signs[pile]
        if self._style == _POINTED:
            return art.ARROWS[pile // PILES]
        return _TAB_SIGNS[self._style]

    def _draw_pips(self, colour: int) -> None:
        """There is a bar for each card under the top one, and a shorter bar if that card is face up."""
        pip = 0
        while pip < self._face_down + self._face_up:
            inset = self.canvas.box.width // (6 if pip < self._face_down else 3)
            self.canvas.at(inset, 40 - 4 * pip)
            self.canvas.rect(self.canvas.box.width - 2 * inset, 2, colour)
            pip += 1
