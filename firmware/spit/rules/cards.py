"""The integer encodings of cards, seats, stacks and moves, each with its accessors."""

# A card is rank * 4 + suit. NO_CARD has a rank of its own, 13, which fits nothing.
RANKS = "A23456789TJQK"
SUITS = "CDHS"
DECK = 52
NO_CARD = 52
RANK_OF = bytes(card >> 2 for card in range(DECK + 1))
SUIT_OF = bytes(card & 3 for card in range(DECK))


def card_of(rank: int, suit: int) -> int:
    return rank * 4 + suit


# A set of ranks has one bit for each. RANK_BIT[card] & FITS[other] is true when one goes on the other.
RANK_BIT = tuple(1 << RANK_OF[card] for card in range(DECK)) + (0,)
FITS_STRAIGHT = tuple((bit << 1 | bit >> 1) & 0x1FFF for bit in RANK_BIT)
FITS_WRAPPING = tuple((bit << 1 | bit >> 1 | bit << 12 | bit >> 12) & 0x1FFF for bit in RANK_BIT)

# A seat is 0 or 1, so the other seat is 1 - seat.
LEFT = 0
RIGHT = 1
NOBODY = 2
SEAT_NAMES = ("left", "right")

# A stack is any heap of cards on the table. A layout pile is seat * PILES + pile.
PILES = 5
CENTRE = 10  # up to three, from left to right
RESERVE = 13  # + seat
DRAW = 15
DISCARDS = 16
STACKS = 17
NO_STACK = 17

# A move is seat * 32 + far * 16 + what, where what is a pile (0 to 4) or one of these.
DISCARD = 5
SPIT = 6
TIE = 7
PENALTY_CARD = 8
NO_MOVE = 64


def move_of(seat: int, what: int, far: int = 0) -> int:
    return seat * 32 + far * 16 + what


def seat_of(move: int) -> int:
    return move >> 5


def far_of(move: int) -> int:
    return move >> 4 & 1


def what_of(move: int) -> int:
    return move & 15
