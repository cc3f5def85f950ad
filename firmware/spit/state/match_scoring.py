"""What a finished match does to the players' statistics, medals and ladder.

It returns the bests that fell, as round_scoring.py does.
"""

from spit.play.ladder import first_step, next_step
from spit.rules.cards import NOBODY
from spit.state import awards, choices
from spit.state.profiles import GUEST, Profile, people_in
from spit.state.saved import SavedState
from spit.state.statistics import MASHED, NOT_COUNTED, UNTIMED

MATCHES_CHARTED = 20


def _raised(counts: list[int], place: int, count: int) -> bool:
    higher = count > counts[place]
    counts[place] = max(count, counts[place])
    return higher


def _was_mashed(rounds_ms: list[int]) -> bool:
    """A masher's few tidy rounds are luck."""
    return 2 * rounds_ms.count(MASHED) >= len(rounds_ms) > 0


def _timed(rounds_ms: list[int]) -> list[int]:
    """Returns the rounds' reactions that can be believed, in order."""
    return [] if _was_mashed(rounds_ms) else sorted(time_ms for time_ms in rounds_ms if time_ms > 0)


def _mean_near(times_ms: list[int], usual_ms: int) -> tuple[int, int]:
    """Returns how many it took in too. A time far from the usual one was a freak, or somebody else's."""
    alike = [time_ms for time_ms in times_ms if usual_ms // 2 < time_ms < 2 * usual_ms]
    return sum(alike) // len(alike), len(alike)


def count_match(saved: SavedState) -> list[tuple[int, str]]:
    people = people_in(saved, saved.match_settings)
    together = choices.computer_seat(saved.match_settings) == NOBODY
    bests = []
    for seat, profile in people.items():
        won = saved.match.winner == seat
        _chart(profile.statistics["reactions_together" if together else "reactions_alone"], saved, seat)
        mashed = _was_mashed(saved.reactions_ms[seat])
        if won and mashed:
            bests.append((seat, NOT_COUNTED))
        elif not together:
            bests += [(seat, name) for name in _climb(saved, seat, profile)]
        elif won and people[1 - seat].slot < GUEST:
            profile.statistics["wins_over"][people[1 - seat].slot] += 1
        if not mashed:
            profile.statistics["matches"][saved.match_settings["game"]] += 1
            awards.for_a_match(saved, profile, together)
        profile.store()
    return bests


def _chart(chart: list[int], saved: SavedState, seat: int) -> None:
    times_ms = _timed(saved.reactions_ms[seat])
    chart.append(_mean_near(times_ms, times_ms[(len(times_ms) - 1) // 2])[0] if times_ms else UNTIMED)
    del chart[:-MATCHES_CHARTED]


def _pace(saved: SavedState, seat: int, profile: Profile) -> tuple[int, int]:
    """The usual reaction, once this match is charted, and how many rounds and earlier matches show it."""
    chart = profile.statistics["reactions_alone"]
    if chart[-1] == UNTIMED:
        return 0, 0
    usual_ms, matches = _mean_near(chart[-5:], chart[-1])
    return usual_ms, len(_timed(saved.reactions_ms[seat])) + matches - 1


def _climb(saved: SavedState, seat: int, profile: Profile) -> list[str]:
    """A match on another step than the earned one can't take a winner down, or a loser up."""
    counts, match = profile.statistics, saved.match
    step = saved.match_settings["step"]
    played = sum(counts["step_wins"]) + sum(counts["step_losses"])
    usual_ms, timings = _pace(saved, seat, profile)
    following = next_step(step, match, seat, played, usual_ms, timings)
    streak = counts["streak"]
    if match.winner != seat:
        profile.step = min(profile.step, following)
        counts["step_losses"][step] += 1
        streak[0] = 0
        return []
    if saved.match_settings["gentle"]:
        following = first_step(step, usual_ms or profile.pace_ms, match.table.game)
    profile.step = max(profile.step, following)
    counts["step_wins"][step] += 1
    streak[0] += 1
    bests = ["best_step"] if _raised(counts["best_step"], saved.match_settings["game"], step + 1) else []
    return bests + (["streak"] if _raised(streak, 1, streak[0]) else [])
