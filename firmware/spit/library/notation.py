"""The words of a record: cards, moves and rules. Each is read here, and only here."""

from typing import Literal, Self

from spit.library.typed_words import plain_lines, quoted, unknown
from spit.rules import cards
from spit.rules.games import GAMES, HOUSE_RULES, THREE, game_of
from spit.rules.record import card_text

Side = Literal["left", "right"]
SIDES: tuple[Side, Side] = ("left", "right")

_GAMES = {game.name: game.flag for game in GAMES}
_HOUSE_RULES = {rule.name: rule.flag for rule in sorted(HOUSE_RULES, key=lambda rule: rule.flag)}
_TIMED_RULES = ("slap", "one", "onehand", "one-hand", "one_hand", "rounds")

_CARDS = {card_text(card).lower(): card for card in range(cards.DECK)}
_SUIT_LETTERS = str.maketrans("\u2663\u2666\u2665\u2660\u2667\u2662\u2661\u2664", "cdhscdhs")
_MOVES = {
    f"{side}{what_name}{'!' * far}": cards.move_of(seat, what, far)
    for seat, side in enumerate("LR")
    for what, what_name in enumerate("12345D")
    for far in (0, 1)
} | {
    "LP": cards.move_of(cards.LEFT, cards.PENALTY_CARD),
    "RP": cards.move_of(cards.RIGHT, cards.PENALTY_CARD),
    "spit": cards.move_of(cards.LEFT, cards.SPIT),
    "tie": cards.move_of(cards.LEFT, cards.TIE),
}
_MOVE_TEXTS = {move: word for word, move in _MOVES.items()}
_MOVES_BY_LOWER_CASE = {word.lower(): move for word, move in _MOVES.items()}


class NotationError(ValueError):
    """Text that is not a card, a move, a set of rules or a record."""


class Card(str):
    """A card, which is also its text: `Card("10h") == "TH"`."""

    def __new__(cls, text: str) -> Self:
        return super().__new__(cls, card_text(read_card(text)))

    @property
    def rank(self) -> int:
        """From 1 for an Ace to 13 for a King."""
        return cards.RANKS.index(self[0]) + 1

    @property
    def suit(self) -> str:
        return self[1]


class Move(str):
    """A move, which is also its text: `Move("l3!") == "L3!"`."""

    def __new__(cls, text: str) -> Self:
        return super().__new__(cls, _MOVE_TEXTS[read_move(text)])

    @property
    def side(self) -> Side | None:
        """None for a spit or a tie, which both players make."""
        move = read_move(self)
        return None if cards.what_of(move) in (cards.SPIT, cards.TIE) else SIDES[cards.seat_of(move)]


def read_side(side: str) -> int:
    if side not in SIDES:
        raise NotationError(unknown("side", str(side), SIDES))
    return SIDES.index(side)


def read_card(word: str) -> int:
    card = _CARDS.get(_plain(word).translate(_SUIT_LETTERS).replace("10", "t"))
    if card is None:
        raise NotationError(
            f"{quoted(word)} is not a card. Write a rank ({cards.RANKS}) and a suit ({cards.SUITS}): 7H."
        )
    return card


def read_move(word: str) -> int:
    move = _MOVES_BY_LOWER_CASE.get(_plain(word))
    if move is None:
        hint = unknown("move", word, _MOVES) if len(word) > 3 else f"unknown move {quoted(word)}."
        raise NotationError(
            f"{hint} Moves are L1 to L5, R1 to R5, LD and RD, each with ! for far; LP and RP; spit; and tie."
        )
    return move


def read_rules(text: str) -> int:
    game, *house_rules = _plain(text).split() or [""]
    if not game or game in _HOUSE_RULES:
        raise NotationError(
            "the game comes first: `rules classic`, `quick` or `speed`, then any house rules."
        )
    if game not in _GAMES:
        raise NotationError(unknown("game", game, _GAMES))
    rules = _GAMES[game]
    for word in house_rules:
        if word in _GAMES:
            raise NotationError("a record has only one game.")
        if word in _TIMED_RULES:
            raise NotationError(
                "slap, one hand and rounds involve time or whole matches, so a record can't have them."
            )
        if word not in _HOUSE_RULES:
            raise NotationError(unknown("house rule", word, _HOUSE_RULES))
        rules |= _HOUSE_RULES[word]
    if rules & THREE and not game_of(rules).allows(THREE):
        raise NotationError(f"`three` is a house rule of Quick, not of {game_of(rules).title}.")
    return rules


def _plain(text: str) -> str:
    if not isinstance(text, str):
        raise TypeError(f"{quoted(repr(text))} is not text.")
    return " ".join(plain_lines(text)).strip().lower()


# Each by its number in spit.rules.
CARDS = [Card(card_text(card)) for card in range(cards.DECK)]
MOVES = {move: Move(text) for move, text in _MOVE_TEXTS.items()}
