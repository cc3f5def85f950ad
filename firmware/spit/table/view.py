"""The table as cells. Each cell's look is one integer, and a cell is drawn when that integer changes.

No cell is much larger than a card, so a press never waits long for one.
"""

from micropython import const

from spit.draw import art
from spit.draw.canvas import Canvas
from spit.draw.cards import FACE_DOWN
from spit.draw.page import fitted
from spit.play.cursor import DISCARD_NEAR, CursorSeat
from spit.play.lockouts import MISSED
from spit.play.referee import COUNTDOWN, LIVE, SLAPPING
from spit.play.round import Round
from spit.play.seats import TIE_PILE
from spit.rules.cards import CENTRE, DRAW, LEFT, PILES, RESERVE, RIGHT
from spit.table.layout import TableLayout

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

BAR_STEPS = 5
_MOST_PIPS = const(6)

# A tab's look is style * 64 + face-down pips * 8 + face-up pips. Styles 1 and 2 are the lock-out reasons.
_POINTED = const(3)
_HINTED = const(4)
_HINTED_AND_POINTED = const(5)
_TAB_INKS = (art.PLATE, art.ALARM, art.WAIT, art.CHOSEN, art.HINT, art.HINT)

# A plate's look is style * 1024 + bar * 64 + cards left, with the same styles 1 and 2.
_AHEAD = const(3)
_ASKED_TIE = const(4)
_TOO_SOON = const(5)
_ON_STOP = const(6)  # + the cursor's stop beyond the piles
_PLATE_INKS = (art.PLATE, art.ALARM, art.WAIT, art.PLATE_ACCENT, art.HINT, art.ALARM) + (art.CHOSEN,) * 3
_PLATE_WORDS = (b"", b"MISS", b"WAIT", b"", b"Asks", b"EARLY", b"Discard", b"Discard", b"Ask for")
_PLATE_CALLS = (b"", b"", b"", b"", b"TIE", b"", b"NEAR", b"FAR", b"TIE")

_CALLS = (b"", b"1", b"2", b"3", b"READY", b"SPIT!", b"SLAP!")
_READY = const(4)
_SPIT = const(5)
_SLAP = const(6)

# The two lines of notes, for ACTION and for two buttons.
_USUAL = const(0)
_DISCARDING = const(1)
_TYING = const(2)
_SLAPPING = const(3)
_NOTES = (
    (
        (b"ACTION + pile: far", b"Hold ACTION: pause"),
        (b"ACTION + pile: far", b"ACTION: discard"),
        (art.PILE_SIGNS[TIE_PILE] + b" asks for a tie", b"ACTION: discard"),
        (b"Press ACTION", b""),
    ),
    (
        (b"NEXT, then PLAY", b"Hold NEXT: pause"),
        (b"NEXT may offer", b"a discard"),
        (b"NEXT also offers", b"a discard or a tie"),
        (b"Press PLAY", b""),
    ),
)


class TableView:
    def __init__(self, canvas: Canvas, layout: TableLayout, round: Round, two_buttons: bool) -> None:
        self._canvas = canvas
        self._layout = layout
        self._round = round
        self._referee = referee = round.referee
        self._table = referee.table
        self._notes = [[fitted(line, layout.notes[0].width) for line in note] for note in _NOTES[two_buttons]]
        self.slots = layout.slots
        self.cursors = [seat if isinstance(seat, CursorSeat) else None for seat in round.seats]
        self.names = (b"LEFT", b"RIGHT")
        self.bars = bytearray(2)
        self.calling_spit = False
        self._cells: list[tuple[Callable[[int], int], Callable[[int, int], None], int]] = []
        self._shown: list[int] = []
        # Centre first, then the seats by turns, so that neither sees their cards sooner.
        piles = [seat * PILES + pile for pile in range(PILES) for seat in (LEFT, RIGHT)]
        self._stacks = list(range(CENTRE, len(layout.slots))) + piles
        self._add(self._call_look, self._draw_call, [0])
        self._add(self._tab_look, self._draw_tab, piles)
        self._add(
            self._stack_size,
            self._draw_count,
            [DRAW] if self._table.game.draw_pile else [RESERVE, RESERVE + 1],
        )
        self._add(self._note_look, self._draw_note, [0, 1])
        self.forget()

    def add_plates(self) -> None:
        self._add(self._plate_look, self._draw_plate, [LEFT, RIGHT])

    def _add(
        self, look: "Callable[[int], int]", draw: "Callable[[int, int], None]", which: list[int]
    ) -> None:
        self._cells += [(look, draw, one) for one in which]
        self._shown += [-1] * len(which)

    def forget(self) -> None:
        """The panel has been cleared."""
        for slot in self.slots:
            slot.shown = -1
        self._shown[:] = [-1] * len(self._shown)
        self._unsent = -1  # the cell that is composed on the canvas
        self._unsent_box = self._canvas.box
        self.check_all()

    def check_all(self) -> None:
        self._cards_due = True
        self._next_cell = 0

    def check_plates(self) -> None:
        self._next_cell = min(self._next_cell, len(self._cells) - 2)

    def show_move(self) -> None:
        """The card that was just played and the one that takes its place, ahead of everything else."""
        table = self._table
        self.slots[table.target].show(table.top[table.target])
        self.slots[table.source].show(table.top[table.source])

    def work(self) -> bool:
        """Draw part of one card, or compose or send one other cell. False when the panel is up to date."""
        if self._unsent >= 0:
            self._send_cell()
            return True
        if self._cards_due:
            self._cards_due = self._draw_a_card()
            return True
        index = self._next_cell
        if index == len(self._cells):
            return False
        self._next_cell = index + 1
        cell = self._cells[index]
        look = cell[0](cell[2])
        if look != self._shown[index]:
            self._shown[index] = look
            cell[1](cell[2], look)
            self._unsent = index
            self._unsent_box = self._canvas.box
        return True

    def _send_cell(self) -> None:
        if self._canvas.box is self._unsent_box:
            self._canvas.show()
        else:  # a play came between and used the canvas
            self._shown[self._unsent] = -1
            self.check_all()
        self._unsent = -1

    def _draw_a_card(self) -> bool:
        hidden = self._round.count_in or (self._table.game.draw_pile and not self._table.opened())
        for stack in self._stacks:
            card = FACE_DOWN if hidden and self._table.size[stack] else self._table.top[stack]
            if card != self.slots[stack].shown:
                self.slots[stack].show_a_part(card)
                return True
        return False

    def _tab_look(self, pile: int) -> int:
        face_down = self._table.face_down[pile]
        face_up = min(max(self._table.size[pile] - face_down - 1, 0), 3)
        return self._tab_style(pile // PILES, pile) * 64 + min(face_down, _MOST_PIPS - face_up) * 8 + face_up

    def _tab_style(self, seat: int, pile: int) -> int:
        referee = self._referee
        cursor = self.cursors[seat]
        pointed = cursor is not None and cursor.stop == pile - seat * PILES
        if referee.hinting and referee.movable[seat] == pile and not self._round.count_in:
            return _HINTED_AND_POINTED if pointed else _HINTED
        return _POINTED if pointed else referee.lockouts.reason[seat]

    def _draw_tab(self, pile: int, look: int) -> None:
        ink = _TAB_INKS[look >> 6]
        self._canvas.begin(self._layout.tabs[pile], ink.paper)
        sign = self._tab_sign(pile, look >> 6)
        self._canvas.centre(sign, 3)
        self._canvas.text(sign, ink if look >> 6 else art.PILE_INKS[pile % PILES])
        self._draw_pips(look, ink.colour)

    def _tab_sign(self, pile: int, style: int) -> bytes:
        if style == _HINTED:
            return art.TICK
        if style >= _POINTED:
            return art.ARROWS[pile // PILES]
        if style:
            return art.CROSS if style == MISSED else art.HOURGLASS
        return art.PILE_SIGNS[pile % PILES]

    def _draw_pips(self, look: int, colour: int) -> None:
        """A bar for each card under the top one, and a shorter bar if that card is face up."""
        pip = 0
        while pip < (look >> 3 & 7) + (look & 7):
            inset = self._canvas.box.width // (6 if pip < look >> 3 & 7 else 3)
            self._canvas.at(inset, 40 - 4 * pip)
            self._canvas.rect(self._canvas.box.width - 2 * inset, 2, colour)
            pip += 1

    def _plate_look(self, seat: int) -> int:
        return self._plate_style(seat) * 1024 + self.bars[seat] * 64 + self._table.layout_size[seat]

    def _plate_style(self, seat: int) -> int:
        referee = self._referee
        cursor = self.cursors[seat]
        if referee.lockouts.reason[seat]:
            return referee.lockouts.reason[seat]
        if referee.phase == SLAPPING and referee.early_slaps.forfeited[seat]:
            return _TOO_SOON
        if cursor is not None and cursor.stop >= DISCARD_NEAR and not referee.tie_asked[seat]:
            return _ON_STOP + cursor.stop - DISCARD_NEAR
        if referee.tie_asked[seat]:
            return _ASKED_TIE
        return _AHEAD if self._table.layout_size[seat] < self._table.layout_size[1 - seat] else 0

    def _draw_plate(self, seat: int, look: int) -> None:
        canvas = self._canvas
        ink = _PLATE_INKS[look >> 10]
        canvas.begin(self._layout.plates[seat], ink.paper)
        text = _PLATE_WORDS[look >> 10] or self.names[seat]
        canvas.centre(text, 3)
        canvas.text(text, ink)
        self._draw_plate_figure(look, ink)
        canvas.at(0, canvas.box.height - 3)
        canvas.rect(canvas.box.width * (look >> 6 & 15) // BAR_STEPS, 3, ink.colour)

    def _draw_plate_figure(self, look: int, ink: art.Ink) -> None:
        text = _PLATE_CALLS[look >> 10] or self._canvas.number(look & 63)
        font = art.LARGE if len(text) < 3 else art.SMALL
        self._canvas.centre(text, 18 if len(text) < 3 else 24, font)
        self._canvas.text(text, ink, font)

    def _stack_size(self, stack: int) -> int:
        return self._table.size[stack]

    def _draw_count(self, stack: int, size: int) -> None:
        canvas = self._canvas
        canvas.begin(
            self._layout.draw_pile if stack == DRAW else self._layout.reserves[stack - RESERVE],
            art.TEXT.paper,
        )
        canvas.at(4 if size >= 10 else 8, 0)
        canvas.text(art.CARDS, art.QUIET)
        canvas.at(18 if size >= 10 else 22, 0)
        canvas.text(canvas.number(size), art.QUIET)

    def _call_look(self, _: int) -> int:
        referee = self._referee
        if self._round.count_in:
            return self._round.count_in
        if referee.phase == COUNTDOWN:
            return _SPIT if referee.count == 1 and self.calling_spit else referee.count or _READY
        if referee.phase == SLAPPING:
            return _SLAP
        return _SPIT if self.calling_spit else 0

    def _draw_call(self, _: int, look: int) -> None:
        canvas = self._canvas
        ink = art.CHOSEN if look >= _SPIT else art.ACCENT
        canvas.begin(self._layout.call, ink.paper)
        canvas.centre(_CALLS[look], 1, art.LARGE)
        canvas.text(_CALLS[look], ink, art.LARGE)

    def _note_look(self, _: int) -> int:
        referee = self._referee
        if self._round.count_in or referee.phase > LIVE:
            return _SLAPPING if referee.phase == SLAPPING else _USUAL
        if referee.may_tie():
            return _TYING
        return _DISCARDING if self._table.full() and self._table.size[DRAW] else _USUAL

    def _draw_note(self, line: int, look: int) -> None:
        canvas = self._canvas
        canvas.begin(self._layout.notes[line], art.TEXT.paper)
        canvas.centre(self._notes[look][line], 0)
        canvas.text(self._notes[look][line], art.ACCENT if look >= _TYING else art.QUIET)
