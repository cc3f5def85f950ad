"""The cards of one round and every move on them. Nothing here allocates after __init__."""

from spit.rules.cards import (
    CENTRE,
    DECK,
    DISCARD,
    DISCARDS,
    DRAW,
    FAR_OF,
    FITS_STRAIGHT,
    FITS_WRAPPING,
    LEFT,
    NO_CARD,
    NO_STACK,
    NOBODY,
    NOWRAP,
    PILES,
    RANK_BIT,
    RESERVE,
    RIGHT,
    SEAT_OF,
    SPIT,
    STACK,
    STACKS,
    THREE,
    WHAT_OF,
)
from spit.rules.games import game_of

# The centre piles in the order that a seat tries them: [seat][far].
_ORDER_OF_TWO = ((b"\x0a\x0b", b"\x0b\x0a"), (b"\x0b\x0a", b"\x0a\x0b"))
_ORDER_OF_THREE = ((b"\x0a\x0b\x0c", b"\x0c\x0b\x0a"), (b"\x0c\x0b\x0a", b"\x0a\x0b\x0c"))


class Table:
    def __init__(self, rules: int = 0) -> None:
        self.cards = tuple(bytearray(DECK) for _ in range(STACKS))  # each from bottom to top
        self.size = bytearray(STACKS)
        self.top = bytearray(STACKS)
        self.face_down = bytearray(2 * PILES)
        self.layout_size = bytearray(2)
        # What the last play, stacking move or discard touched, so that a screen can draw just that.
        self.source = NO_STACK
        self.target = NO_STACK
        self.covered = NO_CARD  # the centre card that stopped showing
        self.clear(rules)

    def clear(self, rules: int) -> None:
        self.rules = rules
        self.game = game_of(rules)
        self.fits = FITS_STRAIGHT if rules & NOWRAP else FITS_WRAPPING
        self.order = _ORDER_OF_THREE if rules & THREE else _ORDER_OF_TWO
        self.centres = 3 if rules & THREE else 2
        self.tie_called = False
        for stack in range(STACKS):
            self.size[stack] = 0
            self.top[stack] = NO_CARD
        for pile in range(2 * PILES):
            self.face_down[pile] = 0
        self.layout_size[LEFT] = self.layout_size[RIGHT] = 0

    def place(self, stack: int, card: int, covers: bool = True) -> None:
        """Set a position up. In a layout pile the card `covers` those below, or else stacks face up."""
        if stack < CENTRE:
            self.layout_size[stack // PILES] += 1
            if covers:
                self.face_down[stack] = self.size[stack]
        self._push(stack, card)

    def apply(self, move: int) -> bool:
        """Make the move, or refuse it and change nothing."""
        if self.tie_called or not (self.layout_size[LEFT] and self.layout_size[RIGHT]):
            return False
        what = WHAT_OF[move]
        if what < PILES:
            return self._play(SEAT_OF[move], what, FAR_OF[move])
        if what == DISCARD:
            return self._discard(SEAT_OF[move], FAR_OF[move])
        if what == SPIT:
            return self._spit()
        self.tie_called = self.can_tie()
        return self.tie_called

    def landing(self, pile: int, order: bytes) -> int:
        """The first centre pile of `order` that the pile's top card fits, or NO_STACK."""
        fits = self.fits[self.top[pile]]
        index = 0
        while index < self.centres:
            if fits & RANK_BIT[self.top[order[index]]]:
                return order[index]
            index += 1
        return NO_STACK

    def twin(self, pile: int) -> int:
        """The pile that this one would stack on if it fits no centre pile, or NO_STACK."""
        first = pile - pile % PILES
        rank = RANK_BIT[self.top[pile]]
        if self.rules & STACK and rank & self._stackable_ranks(first):
            for other in range(first, first + PILES):
                if other != pile and RANK_BIT[self.top[other]] == rank:
                    return other
        return NO_STACK

    def movable_pile(self, seat: int) -> int:
        """The seat's first pile with a play, or else with a stacking move, or else NO_STACK."""
        top = self.top
        wanted = self.fits[top[CENTRE]] | self.fits[top[CENTRE + 1]] | self.fits[top[CENTRE + 2]]
        pile = self._first_showing(seat * PILES, wanted)
        if pile == NO_STACK and self.rules & STACK:
            wanted = self._stackable_ranks(seat * PILES)
            return self._first_showing(seat * PILES, wanted)
        return pile

    def can_move(self, seat: int) -> bool:
        return self.movable_pile(seat) != NO_STACK

    def stuck(self) -> bool:
        return not (self.can_move(LEFT) or self.can_move(RIGHT))

    def opened(self) -> bool:
        """Whether the opening spit has been made."""
        return self.size[CENTRE] + self.size[CENTRE + 1] + self.size[CENTRE + 2] > 0

    def full(self) -> bool:
        """Whether the game has a draw pile, and there are two cards or more on every centre pile."""
        for centre in range(CENTRE, CENTRE + self.centres):
            if self.size[centre] < 2:
                return False
        return self.game.draw_pile

    def has_spit_cards(self) -> bool:
        if self.game.draw_pile:
            return self.size[DRAW] >= self.centres
        return self.size[RESERVE + LEFT] + self.size[RESERVE + RIGHT] > 0

    def can_discard(self, seat: int) -> bool:
        return self.full() and self.size[DRAW] > 0 and not self.can_move(seat) and not self.over()

    def can_tie(self) -> bool:
        return self.full() and self.has_spit_cards() and self.stuck()

    def gone_out(self) -> int:
        if not self.layout_size[LEFT]:
            return LEFT
        return NOBODY if self.layout_size[RIGHT] else RIGHT

    def over(self) -> bool:
        return self.tie_called or self.gone_out() != NOBODY or (not self.has_spit_cards() and self.stuck())

    def _first_showing(self, first: int, ranks: int) -> int:
        top = self.top
        for pile in range(first, first + PILES):
            if ranks & RANK_BIT[top[pile]]:
                return pile
        return NO_STACK

    def _stackable_ranks(self, first: int) -> int:
        seen = pairs = 0
        pile = first
        while pile < first + PILES:
            rank = RANK_BIT[self.top[pile]]
            pairs |= seen & rank
            seen |= rank
            pile += 1
        return pairs if pairs and self.opened() and self.face_down[self._deepest(first)] else 0

    def _play(self, seat: int, pile: int, far: int) -> bool:
        pile += seat * PILES
        target = self.landing(pile, self.order[seat][far])
        if target != NO_STACK:
            self.covered = self.top[target]
            self._push(target, self._pop(pile))
            self.layout_size[seat] -= 1
        else:
            target = self.twin(pile)
            if target == NO_STACK:
                return False
            self.covered = NO_CARD
            self._move_face_up_cards(pile, target)
        if self.size[pile] == self.face_down[pile]:
            self._turn_up(pile)
        self.source = pile
        self.target = target
        return True

    def _move_face_up_cards(self, pile: int, target: int) -> None:
        for index in range(self.face_down[pile], self.size[pile]):
            self._push(target, self.cards[pile][index])
        while self.size[pile] > self.face_down[pile]:
            self._pop(pile)

    def _turn_up(self, pile: int) -> None:
        if self.face_down[pile]:
            self.face_down[pile] -= 1
            return
        donor = self._deepest(pile - pile % PILES)
        if self.face_down[donor]:
            self._push(pile, self._take_face_down_card(donor))

    def _take_face_down_card(self, pile: int) -> int:
        cards = self.cards[pile]
        self.face_down[pile] -= 1
        self.size[pile] -= 1
        card = cards[self.face_down[pile]]
        for index in range(self.face_down[pile], self.size[pile]):
            cards[index] = cards[index + 1]
        return card

    def _deepest(self, first: int) -> int:
        face_down = self.face_down
        deepest = first
        for pile in range(first + 1, first + PILES):
            if face_down[pile] > face_down[deepest]:
                deepest = pile
        return deepest

    def _discard(self, seat: int, far: int) -> bool:
        if not self.can_discard(seat):
            return False
        self.source = self.order[seat][far][0]
        self.covered = self._pop(self.source)
        self._push(DISCARDS, self.covered)
        self.target = self._smallest(seat * PILES)
        self._slide_under(self.target, self._pop(DRAW))
        self.layout_size[seat] += 1
        return True

    def _smallest(self, first: int) -> int:
        smallest = first
        for pile in range(first + 1, first + PILES):
            if self.size[pile] < self.size[smallest]:
                smallest = pile
        return smallest

    def _slide_under(self, pile: int, card: int) -> None:
        if not self.size[pile]:
            self._push(pile, card)
            return
        cards = self.cards[pile]
        for index in range(self.size[pile], 0, -1):
            cards[index] = cards[index - 1]
        cards[0] = card
        self.size[pile] += 1
        self.face_down[pile] += 1

    def _spit(self) -> bool:
        if not (self.has_spit_cards() and self.stuck()):
            return False
        for index in range(self.centres):
            source = DRAW if self.game.draw_pile else RESERVE + index
            if self.size[source]:
                self._push(CENTRE + index, self._pop(source))
        return True

    def _push(self, stack: int, card: int) -> None:
        size = self.size[stack]
        self.cards[stack][size] = self.top[stack] = card
        self.size[stack] = size + 1

    def _pop(self, stack: int) -> int:
        card = self.top[stack]
        size = self.size[stack] = self.size[stack] - 1
        self.top[stack] = self.cards[stack][size - 1] if size else NO_CARD
        return card
