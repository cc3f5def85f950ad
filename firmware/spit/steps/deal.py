"""Deals the match's next round, and sets it up as the settings have it."""

from spit.play import even_up
from spit.play.opponents import computer_for, opponent_at
from spit.play.setup import Player, Setup
from spit.rules.cards import LEFT, RIGHT
from spit.shell.context import Context
from spit.shell.schemes import scheme_for
from spit.state import choices
from spit.state.matches import gentle_to_ms
from spit.state.pairs import level_between
from spit.state.profiles import Profile, people_in


def run(context: Context, same_match: bool = True) -> tuple[str, tuple[object, ...]]:
    saved = context.saved
    chosen = saved.match_settings
    saved.in_a_round = True
    people = people_in(saved, chosen)
    even_up.deal(saved.match, level_between(saved, people))
    setup = Setup(
        _player(context, LEFT, people),
        _player(context, RIGHT, people),
        slap=bool(chosen["slap"]),
        one_hand=bool(chosen["one_hand"]),
        same_match=same_match,
    )
    context.round.start(setup, saved.match.generator)
    return "lay_table", ()


def _player(context: Context, seat: int, people: dict[int, Profile]) -> Player:
    """The opponent is the match's. A person's lock-outs and wait follow their choice from round to round."""
    saved = context.saved
    if seat not in people:
        step = saved.match_settings["step"]
        pace_ms = gentle_to_ms(saved.match_settings, people[1 - seat])
        return Player(
            name=opponent_at(step).name, computer=computer_for(saved.match.table, seat, step, pace_ms)
        )
    return Player(
        scheme_for(context, saved.match.rules),
        name=people[seat].called() if len(people) == 2 else "You",
        lock_outs=bool(people[seat].lock_outs),
        wait_ms=choices.WAITS_MS[saved.settings[choices.WAIT_KEYS[seat]]],
    )
