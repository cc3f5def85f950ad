"""Whether a match was only mashed. Such a match changes nothing, won or lost.

A child who errs still makes more real moves than stray presses. Somebody who doesn't look makes far fewer.
"""

from spit.play.opponents import STEPS_EACH
from spit.play.round import Round
from spit.rules.cards import NOBODY
from spit.state.profiles import people_in
from spit.state.saved import SavedState


def so_far(saved: SavedState, round: Round, seat: int) -> tuple[int, int]:
    """Returns the seat's real moves and stray presses in the match, with those of a round that is on."""
    moves, strays = saved.presses[seat]
    if saved.in_a_round:
        recap = round.referee.recaps.of[seat]
        moves += recap.moves
        strays += min(recap.strays, 3 * recap.moves + 10)  # One tantrum must not undo a long match.
    return moves, strays


def masher(saved: SavedState, round: Round) -> int:
    """Returns a seat that has only mashed so far, or NOBODY."""
    people = people_in(saved, saved.match_settings)
    for seat, profile in people.items():
        moves, strays = so_far(saved, round, seat)
        if strays > max(2 * moves, 4):
            return seat
        # Slow guessing on two buttons is right half the time. It takes better play to lose an earned step.
        may_lose_a_step = len(people) == 1 and profile.step >= STEPS_EACH and saved.match.winner != seat
        if may_lose_a_step and moves <= 2 * strays:
            return seat
    return NOBODY
