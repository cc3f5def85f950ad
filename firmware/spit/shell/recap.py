"""Each player's round in five lines."""

from spit.draw import art
from spit.rules.cards import LEFT, RIGHT, SEAT_NAMES
from spit.shell.context import Context
from spit.shell.words import capped, seconds

_LABELS = ("Quickest play", "Usual play", "Races won", "Longest run", "Misses")


def draw_recap(context: Context, y: int, bests: list[str]) -> None:
    """80 pixels high."""
    page = context.page
    width = min(page.width - 8, 272)
    page.plate((page.width - width) // 2, y - 2, width, 83, art.PLATE)
    for line, label in enumerate(_LABELS):
        page.line(y + 16 * line, label, art.PLATE_QUIET)
    for seat in (LEFT, RIGHT):
        recap = context.round.referee.recaps[seat]
        middle = page.width // 2 + (2 * seat - 1) * (width // 2 - 34)
        races = recap.races_won + recap.races_lost
        figures = (
            seconds(recap.quickest_ms),
            seconds(recap.typical_ms()),
            f"{min(recap.races_won, 99)} of {min(races, 99)}" if races else "-",
            capped(recap.longest_run),
            capped(recap.misses),
        )
        for line, figure in enumerate(figures):
            if line == 0 and SEAT_NAMES[seat] in bests:
                page.label(middle, y, art.PILE_SIGNS[3].decode() + figure, art.PLATE_ACCENT)
            else:
                page.label(middle, y + 16 * line, figure, art.PLATE)
