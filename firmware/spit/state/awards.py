"""What earns each medal. A guest gets none."""

from spit.play.opponents import OPPONENTS, STEPS_EACH
from spit.play.recap import Recap
from spit.state import medals
from spit.state.profiles import GUEST, Profile
from spit.state.saved import SavedState


def for_a_round(profile: Profile, recap: Recap, won: bool, beat_a_best: bool) -> None:
    earned = {
        medals.FIRST_OUT: won,
        medals.CAREFUL: won and not recap.misses,
        medals.RUNNER: recap.longest_run >= 5,
        medals.FASTER: beat_a_best,
    }
    _award(profile, [medal for medal in earned if earned[medal]])


def for_a_match(saved: SavedState, profile: Profile, with_a_friend: bool) -> None:
    """The statistics have counted it."""
    counts = profile.statistics
    earned = {
        medals.FRIEND: with_a_friend,
        medals.EXPLORER: sum(map(bool, counts["matches"])) >= 3,
        medals.KEEN: sum(counts["matches"]) >= 10,
        medals.HAT_TRICK: counts["streak"][1] >= 3,
    }
    for number in range(len(OPPONENTS)):
        beaten = any(counts["step_wins"][number * STEPS_EACH :][:STEPS_EACH])
        earned[medals.FIRST_OPPONENT + number] = beaten
        if beaten and profile.slot < GUEST:
            saved.settings["looks_won"] |= 1 << number
    _award(profile, [medal for medal in earned if earned[medal]])


def _award(profile: Profile, numbers: list[int]) -> None:
    if profile.slot < GUEST:
        new = medals.set_of(numbers) & ~profile.medals
        profile.medals |= new
        profile.unseen_medals |= new
