"""The cards of one round and every move on them. Nothing here allocates after __init__."""

from spit.rules.cards import (
    CENTRE,
    DECK,
    DISCARD,
    DISCARDS,
    DRAW,
    FITS_STRAIGHT,
    FITS_WRAPPING,
    LEFT,
    NO_CARD,
    NO_STACK,
    NOBODY,
    PILES,
    RANK_BIT,
    RESERVE,
    RIGHT,
    SPIT,
    STACKS,
    TIE,
    far_of,
    seat_of,
    what_of,
)
from spit.rules.games import NOWRAP, STACK, THREE, game_of


def _orders(centres: int) -> tuple[tuple[bytes, bytes], ...]:
    """The centre piles in the order that a seat tries them, as [seat][far]."""
    from_the_left = bytes(range(CENTRE, CENTRE + centres))
    from_the_right = bytes(reversed(from_the_left))
    return (from_the_left, from_the_right), (from_the_right, from_the_left)


_ORDER_OF_TWO = _orders(2)
_ORDER_OF_THREE = _orders(3)


class Table:
    def __init__(self, rules: int = 0) -> None:
        self.cards = tuple(bytearray(DECK) for _ in range(STACKS))  # each from bottom to top
        self.size = bytearray(STACKS)
        self.top = bytearray(STACKS)
        self.face_down = bytearray(2 * PILES)
        self.layout_size = bytearray(2)
        self.piles = bytearray(2)  # how many of each seat's are in use; the rest stay empty
        # What the last play, stacking move, discard or penalty touched, so that a screen can draw just that.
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
        self.piles[LEFT] = self.piles[RIGHT] = PILES

    def place(self, stack: int, card: int, covers: bool = True) -> None:
        """Set a position up. In a layout pile the card `covers` those below, or else stacks face up."""
        if stack < CENTRE:
            self.layout_size[stack // PILES] += 1
            if covers:
                self.face_down[stack] = self.size[stack]
        self._push(stack, card)

    def burden(self, seat: int, cards: int) -> None:
        """Finish a deal with that many more in the seat's layout, as far as its spit cards go."""
        source = DRAW if self.game.draw_pile else RESERVE + seat
        for _ in range(min(cards, self.size[source])):
            self._draw(seat, source)

    def apply(self, move: int) -> bool:
        """Make the move, or refuse it and change nothing."""
        if self.tie_called or not (self.layout_size[LEFT] and self.layout_size[RIGHT]):
            return False
        what = what_of(move)
        seat = seat_of(move)
        if what < PILES:
            return self.play(seat * PILES + what, self.order[seat][far_of(move)])
        if what == DISCARD:
            return self._discard(seat, far_of(move))
        if what == SPIT:
            return self._spit()
        if what == TIE:
            self.tie_called = self.can_tie()
            return self.tie_called
        return self._penalise(seat)

    def play(self, pile: int, order: bytes) -> bool:
        """A play or a stacking move, in a round that is not over. A press waits for this: it calls little."""
        top = self.top
        target = order[0]
        if not self.fits[top[pile]] & RANK_BIT[top[target]]:
            target = order[1]
            if not self.fits[top[pile]] & RANK_BIT[top[target]]:
                target = order[-1]
                if not self.fits[top[pile]] & RANK_BIT[top[target]]:
                    return self._stack(pile)
        self.source = pile
        self.target = target
        self.covered = top[target]
        size = self.size
        top[target] = self.cards[target][size[target]] = top[pile]
        size[target] += 1
        size[pile] -= 1
        self.layout_size[pile // PILES] -= 1
        if size[pile]:
            top[pile] = self.cards[pile][size[pile] - 1]
            if self.face_down[pile] == size[pile]:
                self.face_down[pile] -= 1
        else:
            self._refill(pile)
        return True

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
        pile = self.first_showing(seat * PILES, wanted)
        if pile == NO_STACK and self.rules & STACK:
            wanted = self._stackable_ranks(seat * PILES)
            return self.first_showing(seat * PILES, wanted)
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
        size = self.size
        return (
            self.game.draw_pile
            and size[CENTRE] > 1
            and size[CENTRE + 1] > 1
            and size[self.order[0][1][0]] > 1
        )

    def has_spit_cards(self) -> bool:
        if self.game.draw_pile:
            return self.size[DRAW] >= self.centres
        if self.game.recycles:
            return self._a_spit_could_help()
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

    def first_showing(self, first: int, ranks: int) -> int:
        """The first of the five piles from `first` that shows one of the ranks, or NO_STACK."""
        top = self.top
        for pile in range(first, first + PILES):
            if ranks & RANK_BIT[top[pile]]:
                return pile
        return NO_STACK

    def _a_spit_could_help(self) -> bool:
        wanted = 0
        for stack in range(CENTRE):
            wanted |= self.fits[self.top[stack]]
        for stack in range(CENTRE, DRAW):
            index = self.size[stack]
            while index:
                index -= 1
                if wanted & RANK_BIT[self.cards[stack][index]]:
                    return True
        return False

    def _stackable_ranks(self, first: int) -> int:
        seen = pairs = 0
        pile = first
        while pile < first + PILES:
            rank = RANK_BIT[self.top[pile]]
            pairs |= seen & rank
            seen |= rank
            pile += 1
        return pairs if pairs and self.opened() and self.face_down[self._deepest(first)] else 0

    def _stack(self, pile: int) -> bool:
        target = self.twin(pile)
        if target == NO_STACK:
            return False
        self.source = pile
        self.target = target
        self.covered = NO_CARD
        index = self.face_down[pile]
        while index < self.size[pile]:
            self._push(target, self.cards[pile][index])
            index += 1
        index = self.size[pile] = self.face_down[pile]
        if index:
            self.face_down[pile] = index - 1
            self.top[pile] = self.cards[pile][index - 1]
        else:
            self._refill(pile)
        return True

    def _refill(self, pile: int) -> None:
        """An emptied pile takes the top face-down card of the deepest."""
        donor = self._deepest(pile - pile % PILES)
        index = self.face_down[donor]
        if not index:
            self.top[pile] = NO_CARD
            return
        cards = self.cards[donor]
        self.face_down[donor] = index - 1
        self.top[pile] = self.cards[pile][0] = cards[index - 1]
        self.size[pile] = 1
        while index < self.size[donor]:
            cards[index - 1] = cards[index]
            index += 1
        self.size[donor] = index - 1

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
        self._draw(seat)
        return True

    def _penalise(self, seat: int) -> bool:
        if not self.size[DRAW] or self.over():
            return False
        self.source = DRAW
        self.covered = NO_CARD
        self._draw(seat)
        return True

    def _draw(self, seat: int, source: int = DRAW) -> None:
        smallest = seat * PILES
        for pile in range(smallest + 1, smallest + self.piles[seat]):
            if self.size[pile] < self.size[smallest]:
                smallest = pile
        self.target = smallest
        self._slide_under(smallest, self._pop(source))
        self.layout_size[seat] += 1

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
        if self.game.recycles and not (self.size[RESERVE + LEFT] or self.size[RESERVE + RIGHT]):
            self._turn_over(LEFT)
            self._turn_over(RIGHT)
        for index in range(self.centres):
            source = DRAW if self.game.draw_pile else RESERVE + index
            if self.size[source]:
                self._push(CENTRE + index, self._pop(source))
        return True

    def _turn_over(self, seat: int) -> None:
        centre = self.cards[CENTRE + seat]
        reserve = self.cards[RESERVE + seat]
        size = self.size[RESERVE + seat] = self.size[CENTRE + seat]
        index = 0
        while index < size:
            reserve[index] = centre[size - 1 - index]
            index += 1
        self.top[RESERVE + seat] = centre[0] if size else NO_CARD
        self.top[CENTRE + seat] = NO_CARD
        self.size[CENTRE + seat] = 0

    def _push(self, stack: int, card: int) -> None:
        size = self.size[stack]
        self.cards[stack][size] = self.top[stack] = card
        self.size[stack] = size + 1

    def _pop(self, stack: int) -> int:
        card = self.top[stack]
        size = self.size[stack] = self.size[stack] - 1
        self.top[stack] = self.cards[stack][size - 1] if size else NO_CARD
        return card
