"""The medals: what they are called, and what earns each. A guest gets none."""

from collections import namedtuple

from spit.play.keys import is_in
from spit.play.opponents import OPPONENTS, STEPS_EACH
from spit.play.recap import Recap
from spit.state.profiles import GUEST, Profile
from spit.state.saved import SavedState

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
_FOR_OPPONENTS = [Medal(each.medal, each.name, "Beat " + each.name, each.unlocks) for each in OPPONENTS]

# This is the order of the shelf, and of the medals' pictures.
MEDALS = [LEARNER, FIRST_OUT, CAREFUL, RUNNER, FRIEND, FASTER, EXPLORER, KEEN, HAT_TRICK] + _FOR_OPPONENTS


def set_of(medals: list[Medal]) -> int:
    return sum(1 << medal.number for medal in medals)


def in_set(numbers: int) -> list[Medal]:
    return [medal for medal in MEDALS if is_in(numbers, medal.number)]


def for_a_round(profile: Profile, recap: Recap, won: bool, beat_a_best: bool) -> None:
    earned = {
        FIRST_OUT: won,
        CAREFUL: won and not recap.misses,
        RUNNER: recap.longest_run >= 5,
        FASTER: beat_a_best,
    }
    _award(profile, [medal for medal in earned if earned[medal]])


def for_a_match(saved: SavedState, profile: Profile, with_a_friend: bool) -> None:
    """The statistics have counted it."""
    counts = profile.statistics
    earned = {
        FRIEND: with_a_friend,
        EXPLORER: sum(map(bool, counts["matches"])) >= 3,
        KEEN: sum(counts["matches"]) >= 10,
        HAT_TRICK: counts["streak"][1] >= 3,
    }
    for place, medal in enumerate(_FOR_OPPONENTS):
        earned[medal] = any(counts["step_wins"][place * STEPS_EACH :][:STEPS_EACH])
        if earned[medal] and medal.look and profile.slot < GUEST:
            saved.settings["looks_won"] |= 1 << medal.look
    _award(profile, [medal for medal in earned if earned[medal]])


def _award(profile: Profile, earned: list[Medal]) -> None:
    if profile.slot < GUEST:
        new = set_of(earned) & ~profile.medals
        profile.medals |= new
        profile.unseen_medals |= new
