"""Even up: the stronger player's cards are dealt onto fewer piles, so fewer of them show.

A level is 0 for even, and positive when the left is the stronger. Each is half a pile: at an odd level the
number of piles changes from round to round.
"""

from spit.rules.cards import LEFT, PILES
from spit.rules.match import Match

MOST = 8


def piles(level: int, match: Match) -> tuple[int, int]:
    """The left's and the right's, for the round that is about to be dealt."""
    fewer = PILES - (abs(level) + match.rounds_played % 2) // 2
    return (fewer, PILES) if level > 0 else (PILES, fewer)


def adjust(level: int, winner: int, clearness: int) -> int:
    """Returns the level after a match: one against the winner, or two for a clear win."""
    stride = 2 if clearness > 66 else 1
    return max(-MOST, min(MOST, level + (stride if winner == LEFT else -stride)))


def describe(level: int, seat_names: tuple[str, str]) -> str:
    if not level:
        return "5 piles each"
    fewest = PILES - (abs(level) + 1) // 2
    count = f"{fewest}-{fewest + 1}" if level % 2 else str(fewest)
    return seat_names[level < 0] + ": " + count + (" pile" if count == "1" else " piles")
