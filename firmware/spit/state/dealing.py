"""Deals a match's next round, and sets it up as the settings and the players have it."""

from spit.play import even_up
from spit.play.opponents import computer_for, opponent_at
from spit.play.round import Round
from spit.play.seats import PileSeat, Seat
from spit.play.setup import Player, Setup
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.cards import LEFT, RIGHT
from spit.rules.games import THREE
from spit.state import choices
from spit.state.pairs import level_between
from spit.state.profiles import Profile, people_in
from spit.state.saved import SavedState


def deal(saved: SavedState, round: Round, two_buttons: bool, same_match: bool) -> None:
    """Deal the match's next round, and start it."""
    chosen = saved.match_settings
    saved.in_a_round = True
    people = people_in(saved, chosen)
    even_up.deal(saved.match, level_between(saved, people))
    left, right = [_player(saved, seat, people, two_buttons) for seat in (LEFT, RIGHT)]
    setup = Setup(left, right, bool(chosen["slap"]), bool(chosen["one_hand"]), same_match=same_match)
    round.start(setup, saved.match.generator)


def scheme_for(profile: Profile, rules: int, two_buttons: bool) -> type[Seat]:
    if not two_buttons:
        return PileSeat
    # Two buttons can't stand for three centre piles.
    return OnePressSeat if profile.one_press and not rules & THREE else HigherLowerSeat


def _player(saved: SavedState, seat: int, people: dict[int, Profile], two_buttons: bool) -> Player:
    """The opponent is the match's. A person's lock-outs and wait follow their choice from round to round."""
    if seat not in people:
        step = saved.match_settings["step"]
        pace_ms = _gentle_to_ms(saved.match_settings, people[1 - seat])
        computer = computer_for(saved.match.table, seat, step, pace_ms)
        return Player(name=opponent_at(step).name, computer=computer)
    return Player(
        scheme_for(people[seat], saved.match.rules, two_buttons),
        name=people[seat].called() if len(people) == 2 else "You",
        lock_outs=bool(people[seat].lock_outs),
        wait_ms=choices.WAITS_MS[saved.settings[choices.WAIT_KEYS[seat]]],
        pace_ms=people[seat].pace_ms,
    )


def _gentle_to_ms(chosen: dict[str, int], profile: Profile) -> int:
    """Returns the pace that the computer has to allow for, or 0 if it isn't gentle."""
    return (profile.pace_ms or 5000) if chosen["gentle"] else 0
