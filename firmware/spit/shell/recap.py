"""Each player's round in five lines."""

from spit.draw import art, inks
from spit.rules.cards import LEFT, RIGHT, SEAT_NAMES
from spit.shell.context import Context
from spit.shell.words import capped, seconds

_LABELS = ("Quickest play", "Usual play", "Races won", "Longest run", "Misses")


def draw_recap(context: Context, y: int, bests: list[str]) -> None:
    """It is 80 pixels high."""
    painter = context.painter
    width = min(painter.width - 8, 272)
    painter.plate((painter.width - width) // 2, y - 2, width, 83, inks.PLATE)
    for line, label in enumerate(_LABELS):
        painter.line(y + 16 * line, label, inks.PLATE_QUIET)
    for seat in (LEFT, RIGHT):
        recap = context.round.referee.recaps.of[seat]
        middle = painter.width // 2 + (2 * seat - 1) * (width // 2 - 34)
        races = recap.races_won + recap.races_lost
        figures = (
            seconds(recap.quickest_ms),
            seconds(recap.usual_ms()),
            f"{min(recap.races_won, 99)} of {min(races, 99)}" if races else "-",
            capped(recap.longest_run),
            capped(recap.misses),
        )
        for line, figure in enumerate(figures):
            if line == 0 and SEAT_NAMES[seat] in bests:
                painter.label(middle, y, art.STAR + figure, inks.PLATE_ACCENT)
            else:
                painter.label(middle, y + 16 * line, figure, inks.PLATE)
