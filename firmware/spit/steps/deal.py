"""Deals the match's next round, and sets it up as the settings have it."""

from spit.play import even_up
from spit.play.opponents import computer_for, opponent_at
from spit.play.setup import Player, Setup
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.shell.context import Context
from spit.shell.schemes import scheme_for
from spit.state import settings


def run(context: Context, same_match: bool = True) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    chosen = saved.match_settings
    saved.in_a_round = True
    level = settings.even_up_level(chosen) if settings.computer_seat(chosen) == NOBODY else 0
    saved.match.deal(*even_up.piles(level, saved.match))
    setup = Setup(
        _player(context, LEFT),
        _player(context, RIGHT),
        slap=bool(chosen["slap"]),
        one_hand=bool(chosen["one_hand"]),
        same_match=same_match,
    )
    context.round.start(setup, saved.match.generator)
    return "lay_table", ()


def _player(context: Context, seat: int) -> Player:
    """The opponent is the match's. A person's lock-outs and wait follow the settings from round to round."""
    saved = context.saved
    computers_seat = settings.computer_seat(saved.match_settings)
    if seat == computers_seat:
        step = saved.match_settings["step"]
        return Player(name=opponent_at(step).name, computer=computer_for(saved.match.table, seat, step))
    return Player(
        scheme_for(context, saved.match.rules),
        name=context.seat_names[seat] if computers_seat == NOBODY else "You",
        lock_outs=bool(saved.settings[settings.LOCK_OUTS[seat].key]),
        wait_ms=settings.WAITS_MS[saved.settings[settings.WAITS[seat].key]],
    )
