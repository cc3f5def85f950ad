"""When Even up is offered, and how its level follows the rounds."""

from spit.play.even_up import tenths_for
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.outcome import round_winner
from spit.state import choices
from spit.state.pairs import Pair, pair_of
from spit.state.profiles import Profile
from spit.state.saved import SavedState

_OFFERED_FROM_PERCENT = 130  # the loser's pace, as a share of the winner's
_SLOW_MS = 2200


def follow_round(saved: SavedState, people: dict[int, Profile]) -> None:
    """The people's paces have taken the round in."""
    table = saved.match.table
    winner = round_winner(table)
    pair = pair_of(saved, people)
    if winner == NOBODY:
        return
    left_over_percent = 100 * table.layout_size[1 - winner] // sum(table.game.depths)
    if not pair.even_up:
        quicker = 0 < _OFFERED_FROM_PERCENT * people[winner].pace_ms <= 100 * people[1 - winner].pace_ms
        saved.offers_even_up = quicker and left_over_percent >= 20 and not saved.even_up_declined
    elif pair.follows:
        _follow_the_paces(pair, saved, people)
        push = 1 + min(left_over_percent, 60) // 15
        pair.tenths += push if winner == LEFT else -push
        pair.store()


def as_offered(saved: SavedState, people: dict[int, Profile]) -> Pair:
    """Returns the pair with Even up on, at the level of their paces. It has not been stored."""
    pair = pair_of(saved, people)
    pair.even_up = pair.follows = 1
    pair.tenths = pair.tenths_by_pace = 0
    _follow_the_paces(pair, saved, people)
    # It starts on the generous side, because the slower player is behind, and with at least a pile.
    pair.tenths = max(abs(pair.tenths) + 4, 20) * (1 if pair.tenths > 0 else -1)
    return pair


def shortens_matches(people: dict[int, Profile]) -> bool:
    """An even match goes at the slower player's pace, and a long one would take a quarter of an hour."""
    return max(profile.pace_ms for profile in people.values()) >= _SLOW_MS


def accept(saved: SavedState, people: dict[int, Profile]) -> None:
    as_offered(saved, people).store()
    if not shortens_matches(people):
        return
    game, key = saved.match.table.game, choices.length_key(saved.match_settings)
    if choices.match_length(dict(saved.settings, game=saved.match_settings["game"])).minutes > 1:
        saved.settings[key] = game.short_length
    # A match with no limit gets the first that it hasn't reached.
    limits = [place for place, length in enumerate(game.lengths) if length.target > saved.match.rounds_played]
    if saved.in_progress and not saved.match.length and limits:
        saved.match_settings[key] = limits[0]
        saved.match.length = game.lengths[limits[0]].target


def _follow_the_paces(pair: Pair, saved: SavedState, people: dict[int, Profile]) -> None:
    """A level that was reached before any pace was known is taken to allow for the paces already."""
    if people[LEFT].pace_ms and people[RIGHT].pace_ms:
        tenths = tenths_for(people[LEFT].pace_ms, people[RIGHT].pace_ms, saved.match.table.game)
        if pair.tenths_by_pace or abs(pair.tenths) < 10:
            pair.tenths += tenths - pair.tenths_by_pace
        pair.tenths_by_pace = tenths
