"""The medals: what they are called, and what earns each. A guest gets none."""

from collections import namedtuple

from spit.play.opponents import OPPONENTS, STEPS_EACH
from spit.play.recap import Recap
from spit.state.profiles import GUEST, Profile
from spit.state.saved import SavedState

# A saved set of medals has a bit for each, so keep their order.
LEARNER, FIRST_OUT, CAREFUL, RUNNER, FRIEND, FASTER, EXPLORER, KEEN, HAT_TRICK, FIRST_OPPONENT = range(10)
# `look` is what it unlocks.
Medal = namedtuple("Medal", "name how look")

MEDALS = [
    Medal("Learner", "Finish the lesson", ""),
    Medal("First out", "Win a round", ""),
    Medal("Careful", "Win a round with no miss", ""),
    Medal("Runner", "Play 5 cards in a row", ""),
    Medal("Friend", "Finish a match with a friend", ""),
    Medal("Faster", "Beat your own best time", ""),
    Medal("Explorer", "Play three different games", ""),
    Medal("Keen", "Finish 10 matches", ""),
    Medal("Hat trick", "Win 3 in a row by yourself", ""),
] + [Medal(opponent.name, "Beat " + opponent.name, opponent.unlocks) for opponent in OPPONENTS]


def set_of(numbers: list[int]) -> int:
    return sum(1 << number for number in set(numbers))


def in_set(medals: int) -> list[int]:
    return [number for number in range(len(MEDALS)) if medals >> number & 1]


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
    for number in range(len(OPPONENTS)):
        beaten = any(counts["step_wins"][number * STEPS_EACH :][:STEPS_EACH])
        earned[FIRST_OPPONENT + number] = beaten
        if beaten and profile.slot < GUEST:
            saved.settings["looks_won"] |= 1 << number
    _award(profile, [medal for medal in earned if earned[medal]])


def _award(profile: Profile, numbers: list[int]) -> None:
    if profile.slot < GUEST:
        new = set_of(numbers) & ~profile.medals
        profile.medals |= new
        profile.unseen_medals |= new
