"""Reading a record: a position and moves, as docs/records.md describes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn

from spit.rules import cards
from spit.rules.games import GAMES, HOUSE_RULES, THREE, game_of
from spit.rules.record import card_text, replay_lines
from spit.rules.table import Table
from spit_tools.errors import InputError
from spit_tools.typed_text import plain_lines, quoted, read_typed_text, unknown

_GAMES = {game.name: game.flag for game in GAMES}
_HOUSE_RULES = {rule.name: rule.flag for rule in sorted(HOUSE_RULES, key=lambda rule: rule.flag)}
_TIMED_RULES = ("slap", "one", "onehand", "one-hand", "one_hand", "rounds")
_KEYWORDS = ("rules", "left", "right", "centre", "reserves", "draw", "discard", "moves")
_SPELLINGS = {"center": "centre"}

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
_MOVES_BY_LOWER_CASE = {word.lower(): move for word, move in _MOVES.items()}
_DASHES = ("-", "\u2013", "\u2014", "\u2212")


@dataclass(frozen=True)
class _Line:
    file: str
    number: int
    keyword: str
    rest: str

    def refuse(self, cause: str) -> NoReturn:
        raise InputError(f"{self.file}, line {self.number}: {cause}")


def replay_file(path: Path) -> list[str]:
    return replay_lines(*parse_record(read_typed_text(Path(path)), str(path)))


def parse_record(text: str, name: str) -> tuple[Table, bytes]:
    position: dict[str, _Line] = {}
    moves = bytearray()
    for line in _lines(text, name):
        if line.keyword == "moves":
            moves.extend(_move(line, word) for word in _words(line.rest))
        elif position.setdefault(line.keyword, line) is not line:
            line.refuse(f"there is a `{line.keyword}` line already, line {position[line.keyword].number}.")
    for keyword in ("rules", "left", "right", "centre"):
        if keyword not in position:
            raise InputError(f"{name}: there is no `{keyword}` line.")
    table = Table(_rules(position.pop("rules")))
    seen: dict[int, int] = {}
    for line in position.values():
        _place_line(table, line, seen)
    if not any(table.layout_size):
        position["right"].refuse("both layouts are empty, but only one player can go out.")
    return table, bytes(moves)


def _lines(text: str, name: str) -> Iterator[_Line]:
    for number, typed in enumerate(plain_lines(text), 1):
        word, _, rest = typed.partition("#")[0].strip().partition(" ")
        if word:
            line = _Line(name, number, _SPELLINGS.get(word.lower(), word.lower()), rest)
            if line.keyword not in _KEYWORDS:
                line.refuse(unknown("word", word, _KEYWORDS))
            yield line


def _words(text: str) -> list[str]:
    words = text.split()
    return [] if len(words) == 1 and words[0] in _DASHES else words


def _move(line: _Line, word: str) -> int:
    move = _MOVES_BY_LOWER_CASE.get(word.lower())
    if move is None:
        hint = unknown("move", word, _MOVES) if len(word) > 3 else f"unknown move {quoted(word)}."
        line.refuse(
            f"{hint} Moves are L1 to L5, R1 to R5, LD and RD, each with ! for far; LP and RP; spit; and tie."
        )
    return move


def _rules(line: _Line) -> int:
    game, *house_rules = line.rest.lower().split() or [""]
    if not game or game in _HOUSE_RULES:
        line.refuse("the game comes first: `rules classic`, `quick` or `speed`, then any house rules.")
    if game not in _GAMES:
        line.refuse(unknown("game", game, _GAMES))
    rules = _GAMES[game]
    for word in house_rules:
        if word in _GAMES:
            line.refuse("a record has only one game.")
        if word in _TIMED_RULES:
            line.refuse(
                "slap, one hand and rounds involve time or whole matches, so a record can't have them."
            )
        if word not in _HOUSE_RULES:
            line.refuse(unknown("house rule", word, _HOUSE_RULES))
        rules |= _HOUSE_RULES[word]
    if rules & THREE and not game_of(rules).allows(THREE):
        line.refuse(f"`three` is a house rule of Quick, not of {game_of(rules).title}.")
    return rules


def _stacks(table: Table, line: _Line) -> range:
    """The stacks that the line describes."""
    if line.keyword == "reserves" and table.game.draw_pile:
        line.refuse("Quick has `draw` and `discard`, not `reserves`.")
    if line.keyword in ("draw", "discard") and not table.game.draw_pile:
        line.refuse(f"{table.game.title} has `reserves`, not `{line.keyword}`.")
    first, count = {
        "left": (cards.LEFT * cards.PILES, cards.PILES),
        "right": (cards.RIGHT * cards.PILES, cards.PILES),
        "centre": (cards.CENTRE, table.centres),
        "reserves": (cards.RESERVE, 2),
        "draw": (cards.DRAW, 1),
        "discard": (cards.DISCARDS, 1),
    }[line.keyword]
    return range(first, first + count)


def _place_line(table: Table, line: _Line, seen: dict[int, int]) -> None:
    stacks = _stacks(table, line)
    piles = line.rest.split("|")
    if len(piles) != len(stacks):
        wanted = "1 pile, with no `|`" if len(stacks) == 1 else f"{len(stacks)} piles, with `|` between them"
        line.refuse(f"`{line.keyword}` needs {wanted}, but has {len(piles)}.")
    for number, (stack, pile) in enumerate(zip(stacks, piles, strict=True), 1):
        if not pile.strip():
            line.refuse(f"pile {number} is blank. Write `-` for an empty pile.")
        words = _words("+".join(part.strip() for part in pile.split("+")))
        for index, word in enumerate(words):
            if "+" in word and (stack >= cards.CENTRE or index < len(words) - 1):
                line.refuse(f"{quoted(word)} is a face-up stack, so it must be the top of a layout pile.")
            for height, card_word in enumerate(word.split("+")):
                table.place(stack, _unseen_card(line, card_word or word, seen), covers=height == 0)


def _unseen_card(line: _Line, word: str, seen: dict[int, int]) -> int:
    card = _CARDS.get(word.lower().translate(_SUIT_LETTERS).replace("10", "t"))
    if card is None:
        line.refuse(
            f"{quoted(word)} is not a card. Write a rank ({cards.RANKS}) and a suit ({cards.SUITS}): 7H."
        )
    if card in seen:
        line.refuse(f"the card {card_text(card)} is repeated: it is already on line {seen[card]}.")
    seen[card] = line.number
    return card
