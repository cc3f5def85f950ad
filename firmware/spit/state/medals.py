"""The medals: what they are called, and what earns each. A guest gets none.

An earned medal is due. Each finished match hands out two at most, so that each is noticed.
"""

from collections import namedtuple

from micropython import const

from spit.play.keys import is_in
from spit.play.opponents import OPPONENTS, STEPS_EACH
from spit.play.recap import WHISKER_MS, Recap
from spit.rules.games import STACK
from spit.state.pairs import RUN_FOR_THE_CROWN
from spit.state.profiles import GUEST, Profile
from spit.state.saved import SavedState

_MOST_FOR_A_MATCH = const(2)
_LONG_RUN = const(5)

# Saves hold a medal's `number`, so a new one takes a number that none has had. `look` is what it unlocks.
Medal = namedtuple("Medal", "number name how look")

LEARNER = Medal(0, "Learner", "Finish the lesson", 0)
FIRST_OUT = Medal(1, "First out", "Win a round", 0)
CAREFUL = Medal(2, "Careful", "Win a round with no miss", 0)
RUNNER = Medal(3, "Runner", "Play 5 cards in a row", 0)
FRIEND = Medal(4, "Friend", "Finish a match with a friend", 0)
FASTER = Medal(5, "Faster", "Beat your own best time", 0)
EXPLORER = Medal(6, "Explorer", "Play three different games", 0)
KEEN = Medal(7, "Keen", "Finish 10 matches", 0)
HAT_TRICK = Medal(8, "Hat trick", "Win 3 in a row by yourself", 0)
WHISKER = Medal(14, "Whisker", f"Pip a friend by under {WHISKER_MS} ms", 0)
# These unlock the same looks as the opponents, so that two people need not play the computer.
STACKER = Medal(15, "Stacker", "Beat a friend at Stack pairs", 3)
HIGH_FIVE = Medal(16, "High five", "Beat a friend with Slap on", 4)
COMEBACK = Medal(17, "Comeback", "Beat a friend from 2 behind", 5)
CROWN = Medal(18, "Crown", f"Beat a friend {RUN_FOR_THE_CROWN} in a row", 6)
UNBEATEN = Medal(19, "Unbeaten", f"Beat a friend {_LONG_RUN} in a row", 7)
FOR_TWO = [WHISKER, STACKER, HIGH_FIVE, COMEBACK, CROWN, UNBEATEN]
FOR_OPPONENTS = [Medal(each.medal, each.name, "Beat " + each.name, each.unlocks) for each in OPPONENTS]

# This is the order of the shelf, and of the medals' pictures.
MEDALS = [LEARNER, FIRST_OUT, CAREFUL, RUNNER, FRIEND, FASTER, EXPLORER, KEEN, HAT_TRICK]
MEDALS += FOR_TWO + FOR_OPPONENTS


def set_of(medals: list[Medal]) -> int:
    return sum(1 << medal.number for medal in medals)


def in_set(numbers: int) -> list[Medal]:
    return [medal for medal in MEDALS if is_in(numbers, medal.number)]


def for_a_round(profile: Profile, recap: Recap, won: bool, beat_a_best: bool, with_a_friend: bool) -> None:
    earned = {
        FIRST_OUT: won,
        CAREFUL: won and not recap.misses,
        RUNNER: recap.longest_run >= 5,
        FASTER: beat_a_best,
        WHISKER: with_a_friend and recap.won_by_a_whisker,
    }
    _award(profile, earned)


def for_a_match(saved: SavedState, seat: int, profile: Profile, with_a_friend: bool, run: int) -> None:
    """The statistics have counted it. `run` is the winner's, in a rivalry."""
    counts = profile.statistics
    beat_a_friend = with_a_friend and saved.match.winner == seat
    earned = {
        FRIEND: with_a_friend,
        EXPLORER: sum(map(bool, counts["matches"])) >= 3,
        KEEN: sum(counts["matches"]) >= 10,
        HAT_TRICK: counts["streak"][1] >= 3,
        STACKER: beat_a_friend and saved.match.rules & STACK > 0,
        HIGH_FIVE: beat_a_friend and saved.match_settings["slap"] > 0,
        COMEBACK: beat_a_friend and _was_two_behind(saved.results, seat),
        CROWN: beat_a_friend and run >= RUN_FOR_THE_CROWN,
        UNBEATEN: beat_a_friend and run >= _LONG_RUN,
    }
    for place, medal in enumerate(FOR_OPPONENTS):
        earned[medal] = any(counts["step_wins"][place * STEPS_EACH :][:STEPS_EACH])
    for medal in earned:
        if earned[medal] and medal.look and profile.slot < GUEST:
            saved.settings["looks_won"] |= 1 << medal.look
    new = _award(profile, earned)
    # What this result has won comes first, from the hardest down. The rest come from the easiest up.
    in_turn = in_set(new)[::-1] + in_set(profile.medals_due & ~new)
    given = set_of(in_turn[:_MOST_FOR_A_MATCH])
    profile.medals |= given
    profile.unseen_medals |= given
    profile.medals_due &= ~given


def _was_two_behind(results: list[int], seat: int) -> bool:
    return any(results[:end].count(1 - seat) - results[:end].count(seat) >= 2 for end in range(len(results)))


def _award(profile: Profile, earned: dict[Medal, bool]) -> int:
    """Returns the set of those that are new."""
    if profile.slot >= GUEST:
        return 0
    new = set_of([medal for medal in earned if earned[medal]]) & ~(profile.medals | profile.medals_due)
    profile.medals_due |= new
    return new
