"""What belongs to two players, whichever ends they sit at: their rivalry, and Even up."""

from spit.play.even_up import tenths_for
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.outcome import round_winner
from spit.state import choices
from spit.state.choices import MOST_LEVELS, MOST_PLAYERS
from spit.state.profiles import Profile
from spit.state.saved import UNSAVED, SavedState

_OFFERED_FROM_PERCENT = 130  # the loser's pace, as a share of the winner's
_SLOW_MS = 2200
RESULTS_KEPT = 10
RUN_FOR_THE_CROWN = 3


def entry_of_pair(slot: int, other: int) -> str:
    low, high = sorted((slot, other))
    return ("" if high < MOST_PLAYERS else UNSAVED + "-") + f"pair-{low}-{high}"


def are_rivals(people: dict[int, Profile]) -> bool:
    """The computer and guests have no rivals."""
    return len(people) == 2 and max(people[LEFT].slot, people[RIGHT].slot) < MOST_PLAYERS


class Rivalry:
    """It shares the pair's entry. Here a player is a seat, and in the save a slot."""

    def __init__(self, saved: SavedState, people: dict[int, Profile]) -> None:
        self._saved = saved
        self._slots = people[LEFT].slot, people[RIGHT].slot
        self._entry = entry_of_pair(*self._slots)
        self._fields = fields = saved.get(self._entry) or {}
        seats = {self._slots[LEFT]: LEFT, self._slots[RIGHT]: RIGHT}
        # The winners of their latest matches, oldest first.
        self.results = [seats[slot] for slot in fields.get("results", []) if slot in seats]
        self.run: int = fields.get("run", 0)  # the latest winner's wins in a row
        self.crown = seats.get(fields.get("crown", -1), NOBODY)

    def count_a_win(self, seat: int) -> bool:
        """It stores the result. Returns True if that took the crown."""
        self.run = self.run + 1 if self.results[-1:] == [seat] else 1
        self.results = (self.results + [seat])[-RESULTS_KEPT:]
        self._fields.update(results=[self._slots[each] for each in self.results], run=self.run)
        crowned = self.run >= RUN_FOR_THE_CROWN and self.crown != seat
        if crowned:
            self.crown = seat
            self._fields["crown"] = self._slots[seat]
        self._saved.put(self._entry, self._fields)
        return crowned


class Pair:
    """Their Even up. It is read from the save's entry. A change takes effect with `store`.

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


def follow_round(saved: SavedState, people: dict[int, Profile], masher: int) -> None:
    """The people's paces have taken the round in. The level never moves against its loser."""
    table = saved.match.table
    winner = round_winner(table)
    pair = pair_of(saved, people)
    if winner in (NOBODY, masher):
        return
    left_over_percent = 100 * table.layout_size[1 - winner] // sum(table.game.depths)
    if not pair.even_up:
        winners_ms, losers_ms = people[winner].pace_ms, people[1 - winner].pace_ms
        quicker = not losers_ms or _OFFERED_FROM_PERCENT * winners_ms <= 100 * losers_ms
        saved.offers_even_up = quicker and left_over_percent >= 20 and not saved.even_up_declined
    elif pair.follows and masher == NOBODY:
        way = 1 if winner == LEFT else -1
        _follow_the_paces(pair, saved, people, way)
        pair.tenths += way * (1 + min(left_over_percent, 60) // 15)
        pair.store()


def as_offered(saved: SavedState, people: dict[int, Profile]) -> Pair:
    """Returns the pair with Even up on, against the last round's winner. It has not been stored."""
    pair = pair_of(saved, people)
    pair.even_up = pair.follows = 1
    pair.tenths = pair.tenths_by_pace = 0
    way = 1 if round_winner(saved.match.table) == LEFT else -1
    _follow_the_paces(pair, saved, people, way)
    # It starts on the generous side, because the slower player is behind, and with at least a pile.
    # Somebody who has no pace is very slow, so then it is two piles.
    pair.tenths = way * max(abs(pair.tenths) + 4, 20) if pair.tenths else way * 40
    return pair


def shortens_matches(people: dict[int, Profile]) -> bool:
    """An even match goes at the slower player's pace, and a long one would take a quarter of an hour."""
    return max(profile.pace_ms for profile in people.values()) >= _SLOW_MS


def accept(saved: SavedState, people: dict[int, Profile]) -> None:
    as_offered(saved, people).store()
    name = entry_of_pair(people[LEFT].slot, people[RIGHT].slot)
    saved.before[name] = saved.entries[name]  # Their choice stands, even if the match doesn't count.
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


def _follow_the_paces(pair: Pair, saved: SavedState, people: dict[int, Profile], way: int) -> None:
    """`way` is 1 if the left won the round, or else -1. A change the other way waits for the other's win."""
    if people[LEFT].pace_ms and people[RIGHT].pace_ms:
        tenths = tenths_for(people[LEFT].pace_ms, people[RIGHT].pace_ms, saved.match.table.game)
        if not pair.tenths_by_pace and abs(pair.tenths) >= 10:
            pair.tenths_by_pace = tenths  # A level that was reached with no paces allows for them already.
        elif way * (tenths - pair.tenths_by_pace) > 0:
            pair.tenths += tenths - pair.tenths_by_pace
            pair.tenths_by_pace = tenths
