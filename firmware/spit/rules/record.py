"""A position as the text of a record, for `spit replay` and the crash log."""

from spit.rules.cards import (
    CENTRE,
    DISCARDS,
    DRAW,
    LEFT,
    NOBODY,
    PILES,
    RANK_OF,
    RANKS,
    RESERVE,
    RIGHT,
    SEAT_NAMES,
    SUIT_OF,
    SUITS,
)
from spit.rules.games import HOUSE_RULES
from spit.rules.outcome import held_after_pick_up, round_winner
from spit.rules.table import Table


def card_text(card: int) -> str:
    return RANKS[RANK_OF[card]] + SUITS[SUIT_OF[card]]


def _stack_text(table: Table, stack: int) -> str:
    words = [card_text(card) for card in table.cards[stack][: table.size[stack]]]
    if words and stack < CENTRE:
        face_down = table.face_down[stack]
        words = words[:face_down] + ["+".join(words[face_down:])]
    return " ".join(words) or "-"


def position_lines(table: Table) -> list[str]:
    def line(name: str, first: int, count: int) -> str:
        return name + " " + " | ".join(_stack_text(table, first + index) for index in range(count))

    rules = ["rules", table.game.name]
    house_rules = sorted(HOUSE_RULES, key=lambda rule: rule.flag)
    lines = [
        " ".join(rules + [rule.name for rule in house_rules if table.rules & rule.flag]),
        line("left", LEFT * PILES, PILES),
        line("right", RIGHT * PILES, PILES),
        line("centre", CENTRE, table.centres),
    ]
    if table.game.draw_pile:
        return lines + [line("draw", DRAW, 1), line("discard", DISCARDS, 1)]
    return lines + [line("reserves", RESERVE, 2)]


def _status(table: Table) -> str:
    if not table.over():
        return "stuck" if table.stuck() else "playing"
    winner = round_winner(table)
    if table.game.on_points:
        return "tied" if winner == NOBODY else "won " + SEAT_NAMES[winner]
    left = held_after_pick_up(table, LEFT, winner)
    right = held_after_pick_up(table, RIGHT, winner)
    return f"round {left} {right}" if left and right else "won " + SEAT_NAMES[winner]


def replay_lines(table: Table, moves: bytes) -> list[str]:
    """Apply the moves, and describe where they lead."""
    refused = [str(number) for number, move in enumerate(moves, 1) if not table.apply(move)]
    return position_lines(table) + ["refused " + (" ".join(refused) or "-"), "status " + _status(table)]
