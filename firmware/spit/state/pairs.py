"""Even up belongs to two players, whichever ends they sit at: when it is offered, and how it follows them."""

from spit.play.even_up import tenths_for
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.outcome import round_winner
from spit.state import choices
from spit.state.choices import MOST_LEVELS, MOST_PLAYERS
from spit.state.profiles import Profile
from spit.state.saved import UNSAVED, SavedState

_OFFERED_FROM_PERCENT = 130  # the loser's pace, as a share of the winner's
_SLOW_MS = 2200


def entry_of_pair(slot: int, other: int) -> str:
    low, high = sorted((slot, other))
    return ("" if high < MOST_PLAYERS else UNSAVED + "-") + f"pair-{low}-{high}"


class Pair:
    """It is read from the save's entry. A change takes effect with `store`.

    Here a level is positive when the left is the stronger, and in the save when the lower slot is.
    """

    def __init__(self, saved: SavedState, left_slot: int, right_slot: int) -> None:
        self._saved = saved
        self._entry = entry_of_pair(left_slot, right_slot)
        self._sign = 1 if left_slot < right_slot else -1
        self._fields = fields = saved.get(self._entry) or {}
        self.even_up: int = fields.get("even_up", 0)
        self.follows: int = fields.get("follows", 1)  # Then the level follows results and paces.
        self.tenths: int = self._sign * fields.get("tenths", 0)  # of a level
        # This is the part of `tenths` that came from the players' paces.
        self.tenths_by_pace: int = self._sign * fields.get("tenths_by_pace", 0)

    def level(self) -> int:
        nearest = min((abs(self.tenths) + 5) // 10, MOST_LEVELS) if self.even_up else 0
        return nearest if self.tenths > 0 else -nearest

    def store(self) -> None:
        self._fields.update(
            even_up=self.even_up,
            follows=self.follows,
            tenths=self._sign * max(-10 * MOST_LEVELS, min(self.tenths, 10 * MOST_LEVELS)),
            tenths_by_pace=self._sign * self.tenths_by_pace,
        )
        self._saved.put(self._entry, self._fields)


def pair_of(saved: SavedState, people: dict[int, Profile]) -> Pair:
    return Pair(saved, people[LEFT].slot, people[RIGHT].slot)


def level_between(saved: SavedState, people: dict[int, Profile]) -> int:
    """There is no Even up against the computer."""
    return pair_of(saved, people).level() if len(people) == 2 else 0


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
