"""The statistics. Each has a name, and holds a list of whole numbers."""

from spit.rules.cards import NOBODY
from spit.rules.games import GAMES
from spit.state import settings

# How many numbers each has. A list from an older save is filled up with 0, which also means "none yet".
STATISTICS = (
    ("seat_wins", 2),  # between two people
    ("level_wins", 5),
    ("level_losses", 5),
    ("fastest_ms", len(GAMES)),
)


def blank() -> dict[str, list[int]]:
    return {name: [0] * count for name, count in STATISTICS}


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000 // 100} s"


def count_round(statistics: dict[str, list[int]], chosen: dict[str, int], out: int, length_ms: int) -> bool:
    """Count a round that the seat `out` went out of. True if it is a person's fastest yet."""
    fastest_ms = statistics["fastest_ms"]
    game = chosen["game"]
    if out in (NOBODY, settings.computer_seat(chosen)) or 0 < fastest_ms[game] <= length_ms:
        return False
    fastest_ms[game] = max(1, length_ms)
    return True


def tally(statistics: dict[str, list[int]], chosen: dict[str, int], seat: int) -> tuple[list[int], int]:
    """The list, and the place in it, that counts the seat's wins in such a match."""
    computer = settings.computer_seat(chosen)
    if computer == NOBODY:
        return statistics["seat_wins"], seat
    return statistics["level_losses" if seat == computer else "level_wins"], chosen["level"]
