"""The cards, and the tab beside each layout pile."""

from micropython import const

from spit.draw import art, cards
from spit.play.keys import NEXT
from spit.play.lockouts import MISSED
from spit.play.referee import COUNTDOWN, LIVE
from spit.rules.cards import CENTRE, LEFT, NO_CARD, PILES, RIGHT
from spit.table.cells import Cells, Scene
from spit.table.marks import PRESS_MS

GOING_OUT_MS = const(700)
_DEALT_MS = const(500)  # the first back, once the chip has loaded the table; all then turn up in that order
_DEAL_STEP_MS = const(40)
_MOST_PIPS = const(6)

# A tab's look is style * 64 + face-down pips * 8 + face-up pips. Styles 1 and 2 are the lock-out reasons.
_POINTED = const(3)
_HINTED = const(4)
_REFUSED = const(5)
_PRESSED = const(6)
_FINED = const(7)
_UNUSED = const(8)
_TAB_SIGNS = (b"", b"", art.HOURGLASS, b"", art.TICK, art.CROSS, b"", b"+", b"")
_TAB_INKS = (
    art.PLATE,
    art.LOCKED,
    art.WAIT,
    art.CHOSEN,
    art.HINT,
    art.ALARM,
    art.BLACK_SUIT,
    art.ALARM,
    art.TEXT,
)


class _Piles(Cells):
    def paper(self, pile: int) -> int:
        """How a layout pile's card is picked out."""
        seat = pile // PILES
        marks = self.marks
        if marks.refused[seat] == pile and self.before(marks.refused_until_ms[seat]):
            return cards.REFUSED if marks.missed[seat] else cards.TOO_LATE
        if self.round.seats[seat].stop == pile - seat * PILES and self.referee.phase <= LIVE:
            return cards.POINTED
        return cards.HINTED if self.hinted(pile) else cards.WHITE

    def hinted(self, pile: int) -> bool:
        return (
            self.referee.hinting and self.referee.movable[pile // PILES] == pile and not self.round.count_in
        )


class Cards(_Piles):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, len(scene.layout.slots))
        # Centre first, then the seats by turns, so that neither sees their cards sooner.
        piles = [seat * PILES + pile for pile in range(PILES) for seat in (LEFT, RIGHT)]
        self._stacks = bytes(reversed(list(range(CENTRE, len(self.shown))) + piles))

    def forget(self) -> None:
        super().forget()
        for slot in self.layout.slots:
            slot.paper = -1

    def work(self) -> int:
        """A slot knows what it shows, and sends its own parts."""
        while True:
            stack = self._stacks[self.unchecked - 1]
            look = self.look(stack)
            if self.layout.slots[stack].show_a_part(look & 63, look >> 6):
                return -1
            self.unchecked -= 1
            if not self.unchecked or self.press_waiting():
                return -1

    def look(self, index: int) -> int:
        """Paper * 64 + card."""
        card = self.table.top[index]
        if card == NO_CARD:
            return self._bare_paper(index) * 64 + card
        if self.round.count_in:
            return cards.BACK * 64 + cards.FACE_DOWN
        if index >= CENTRE:
            return card
        if self.referee.phase == COUNTDOWN and not self.table.opened():
            dealt_ms = _DEALT_MS + index % PILES * _DEAL_STEP_MS
            if self.before(dealt_ms):
                return cards.EMPTY * 64 + NO_CARD
            if self.table.game.hides_cards or self.before(dealt_ms + PILES * _DEAL_STEP_MS):
                return cards.BACK * 64 + cards.FACE_DOWN
        return self.paper(index) * 64 + card

    def _bare_paper(self, stack: int) -> int:
        seat = stack // PILES
        if stack >= CENTRE:
            return cards.EMPTY
        if stack % PILES >= self.table.piles[seat]:
            return cards.UNUSED
        if self.table.layout_size[seat] or self.before(
            self.referee.out_ms + 80 + 110 * abs(stack % PILES - 2)
        ):
            return cards.EMPTY
        return cards.WON + seat


class Tabs(_Piles):
    def __init__(self, scene: Scene, key_labels: list[list[bytes]]) -> None:
        """`key_labels` go by seat and key, and may be empty."""
        super().__init__(scene, 2 * PILES)
        self._keys = bytearray(list(range(PILES)) * 2)  # the key that each tab stands for
        self._signs = list(art.PILE_SIGNS * 2)
        self._inks = list(art.PILE_INKS * 2)
        for pile in range(2 * PILES):
            seat, row = divmod(pile, PILES)
            if scene.one_press:
                self._keys[pile] = NEXT - row // 2 if row % 2 else NEXT + 1
                self._signs[pile] = art.CENTRE_SIGNS[row // 2] if row % 2 else b""
                self._inks[pile] = art.PLATE_ACCENT
            if self._keys[pile] <= NEXT:
                self._signs[pile] = key_labels[seat][self._keys[pile]] or self._signs[pile]

    def look(self, index: int) -> int:
        face_down = self.table.face_down[index]
        face_up = min(max(self.table.size[index] - face_down - 1, 0), 3)
        return self._style(index // PILES, index) * 64 + min(face_down, _MOST_PIPS - face_up) * 8 + face_up

    def _style(self, seat: int, pile: int) -> int:
        marks = self.marks
        paper = self.paper(pile)
        if marks.key[seat] == self._keys[pile] and self.before(marks.pressed_ms[seat] + PRESS_MS):
            return _PRESSED
        if paper == cards.REFUSED:
            return _REFUSED
        if marks.fined[seat] == pile and self.before(marks.refused_until_ms[seat]):
            return _FINED
        if self.hinted(pile):
            return _HINTED
        if paper == cards.POINTED:
            return _POINTED
        unused = self._keys[pile] == pile % PILES >= self.table.piles[seat]
        return _UNUSED if unused else self.referee.lockouts.reason[seat]

    def compose(self, index: int, look: int) -> None:
        ink = _TAB_INKS[look >> 6]
        self.canvas.begin(self.layout.tabs.box(index), ink.paper)
        self.canvas.middle(self._sign(index, look >> 6), 3, ink if look >> 6 else self._inks[index])
        self._draw_pips(look, ink.colour)

    def _sign(self, pile: int, style: int) -> bytes:
        if style <= MISSED or style == _PRESSED:
            return self._signs[pile]
        if style == _POINTED:
            return art.ARROWS[pile // PILES]
        return _TAB_SIGNS[style]

    def _draw_pips(self, look: int, colour: int) -> None:
        """A bar for each card under the top one, and a shorter bar if that card is face up."""
        pip = 0
        while pip < (look >> 3 & 7) + (look & 7):
            inset = self.canvas.box.width // (6 if pip < look >> 3 & 7 else 3)
            self.canvas.at(inset, 40 - 4 * pip)
            self.canvas.rect(self.canvas.box.width - 2 * inset, 2, colour)
            pip += 1
