"""Even up: the stronger player's cards are dealt onto fewer piles, so fewer of them show.

A level is 0 for even, and positive when the left is the stronger. Every second level takes a pile away, and
each of those between adds a card or two.
"""

from spit.rules.cards import LEFT, PILES, RIGHT
from spit.rules.games import Game, game_of
from spit.rules.match import Match


def piles(level: int) -> int:
    """Returns how many the stronger player has."""
    return PILES - abs(level) // 2


def extra_cards(level: int, game: Game) -> int:
    return level % 2 * max(1, sum(game.depths) // 7)


def deal(match: Match, level: int) -> None:
    if level > 0:
        match.deal(piles(level), PILES)
    else:
        match.deal(PILES, piles(level))
    match.table.burden(LEFT if level > 0 else RIGHT, extra_cards(level, game_of(match.rules)))


def tenths_for(left_ms: int, right_ms: int, game: Game) -> int:
    """Returns ten times the level that suits those usual reactions. It is fitted to scripted people.

    A player who is three times as quick wins nearly every race, so being quicker still adds little.
    """
    percent = 100 * min(left_ms, right_ms) // max(left_ms, right_ms)
    lead = 100 - percent * percent * percent // 10_000
    tenths = (78 if game.draw_pile else 57) * lead // 100
    return tenths if left_ms < right_ms else -tenths


def describe(level: int, game: Game) -> str:
    """Returns the stronger player's deal in words."""
    words = f"{piles(level)} pile" + ("" if piles(level) == 1 else "s")
    extra = extra_cards(level, game)
    return words + (f", +{extra} card" + ("" if extra == 1 else "s") if extra else "")
