"""The table of wins and times."""

from spit.draw import art
from spit.draw.page import LINE, Page
from spit.play.computer import LEVELS
from spit.rules.cards import LEFT, RIGHT
from spit.ui.memory import LOSSES_TO_LEVEL, SEAT_WINS, WINS_OVER_LEVEL, Memory, seconds


def _count(wins: int) -> str:
    return str(min(wins, 9999))


def draw_statistics(page: Page, memory: Memory) -> None:
    wins = memory.wins
    page.line(38, f"Left won {_count(wins[SEAT_WINS + LEFT])}, right won {_count(wins[SEAT_WINS + RIGHT])}")
    first_x = page.width // 2 - 96
    for row, name in enumerate(("Level", "Won", "Lost")):
        y = 63 + row * LINE
        page.label(first_x, y, name, art.QUIET)
        for level in range(len(LEVELS)):
            figure = (level + 1, wins[WINS_OVER_LEVEL + level], wins[LOSSES_TO_LEVEL + level])[row]
            page.label(first_x + 42 + 38 * level, y, _count(figure), art.TEXT if row else art.QUIET)
    for game, name in enumerate(("Classic", "Quick")):
        fastest_ms = memory.fastest_ms[game]
        page.line(126 + game * LINE, f"Fastest {name} round: {seconds(fastest_ms) if fastest_ms else '-'}")
