"""Mixes every ink from a look's colours. It takes effect with whatever is drawn next."""

from array import array

from spit.draw import inks
from spit.draw.cards import PAPER_INKS, PATTERNED, RED_INKS, CardArt
from spit.draw.looks import Look, look_of
from spit.rules.cards import SUITS


def wear(number: int, card_art: CardArt) -> None:
    _mix_inks(look_of(number))
    papers = PAPER_INKS[: PATTERNED + 1]
    reds = RED_INKS + papers[len(RED_INKS) :]
    if not card_art.pairs:  # Later looks change them in place, or they would lie scattered over the heap.
        blank = {ink: array("I", bytes(128)) for ink in set(papers + reds)}
        card_art.pairs = [
            tuple([blank[red if suit in "DH" else black] for suit in SUITS])
            for black, red in zip(papers, reds)
        ]
    by_ink = {ink: pairs[SUITS.index("C")] for ink, pairs in zip(papers, card_art.pairs)}
    by_ink.update({ink: pairs[SUITS.index("D")] for ink, pairs in zip(reds, card_art.pairs)})
    for ink, pairs in by_ink.items():
        pairs[:] = _pairs(ink)


def _mix_inks(look: Look) -> None:
    inks.felt = look.felt
    inks.TEXT.mix(look.text, look.felt)
    inks.QUIET.mix(look.quiet_text, look.felt)
    inks.ACCENT.mix(look.accent, look.felt)
    inks.PLATE.mix(look.text, look.plate)
    inks.PLATE_QUIET.mix(look.quiet_text, look.plate)
    inks.PLATE_ACCENT.mix(look.accent, look.plate)
    inks.CHOSEN.mix(look.black_suit, look.accent)
    inks.RED_CHOSEN.mix(look.dark_red_suit, look.accent)
    inks.HINT.mix(look.black_suit, look.hint)
    inks.RED_HINT.mix(look.dark_red_suit, look.hint)
    inks.FADED.mix(look.black_suit, look.too_late)
    inks.LOCKED.mix(look.locked_text, look.locked)
    inks.ALARM.mix(look.card, look.alarm)
    inks.WAIT.mix(look.card, look.wait)
    inks.BLACK_SUIT.mix(look.black_suit, look.card)
    inks.RED_SUIT.mix(look.red_suit, look.card)
    inks.CARD_BACK.mix(look.card_back_pattern, look.card_back)
    inks.COUNT.mix(look.card, look.card_back)
    for seat, colour in enumerate((look.sun, look.moon)):
        inks.SEAT_INKS[seat].mix(colour, look.felt)
        inks.SEAT_SHADES[seat].mix(colour, look.plate)
        inks.SEAT_PLATES[seat].mix(look.black_suit, colour)
    for ink, colour in zip(
        inks.PILE_INKS, (look.red_pile, look.yellow_pile, look.green_pile, look.blue_pile)
    ):
        ink.mix(colour, look.plate)


def _pairs(ink: inks.Ink) -> "array[int]":
    """The two pixels of each pair of shades, and then the same pairs the other way round."""
    shades = ink.shades
    pairs = array("H", bytes(128))
    for index in range(16):
        pairs[2 * index] = pairs[2 * index + 33] = shades[index & 3]
        pairs[2 * index + 1] = pairs[2 * index + 32] = shades[index >> 2]
    return array("I", bytes(pairs))
