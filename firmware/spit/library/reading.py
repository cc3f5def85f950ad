"""Reading a record: a position and moves, as docs/records.md describes them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NoReturn

from spit.library.notation import NotationError, read_card, read_move, read_rules
from spit.library.typed_words import plain_lines, quoted, unknown
from spit.rules import cards
from spit.rules.record import card_text
from spit.rules.table import Table

_KEYWORDS = ("rules", "left", "right", "centre", "reserves", "draw", "discard", "moves")
_SPELLINGS = {"center": "centre"}
_DASHES = ("-", "\u2013", "\u2014", "\u2212")


@dataclass(frozen=True)
class _Line:
    file: str
    number: int
    keyword: str
    rest: str

    def refuse(self, cause: str) -> NoReturn:
        raise NotationError(f"{self.file}, line {self.number}: {cause}") from None

    def read(self, reader: Callable[[str], int], text: str) -> int:
        try:
            return reader(text)
        except NotationError as error:
            self.refuse(str(error))


def read_record(text: str, name: str) -> tuple[Table, bytes]:
    position: dict[str, _Line] = {}
    moves = bytearray()
    for line in _lines(text, name):
        if line.keyword == "moves":
            moves.extend(line.read(read_move, word) for word in _words(line.rest))
        elif position.setdefault(line.keyword, line) is not line:
            line.refuse(f"there is a `{line.keyword}` line already, line {position[line.keyword].number}.")
    for keyword in ("rules", "left", "right", "centre"):
        if keyword not in position:
            raise NotationError(f"{name}: there is no `{keyword}` line.")
    rules = position.pop("rules")
    table = Table(rules.read(read_rules, rules.rest))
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
    card = line.read(read_card, word)
    if card in seen:
        line.refuse(f"the card {card_text(card)} is repeated: it is already on line {seen[card]}.")
    seen[card] = line.number
    return card
