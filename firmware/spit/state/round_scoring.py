"""What a finished round does to the players' bests and medals.

It returns the personal bests that fell, each as a seat and the name of a statistic.
"""

from spit.play.round import Round
from spit.rules.outcome import round_winner
from spit.state import awards
from spit.state.profiles import Profile, people_in
from spit.state.saved import SavedState
from spit.state.statistics import MASHED


def _lowered(times_ms: list[int], place: int, time_ms: int) -> bool:
    if not time_ms or 0 < times_ms[place] <= time_ms:
        return False
    times_ms[place] = time_ms
    return True


def count_round(saved: SavedState, round: Round) -> list[tuple[int, str]]:
    people = people_in(saved, saved.match_settings)
    bests = []
    for seat in sorted(people):
        bests += [(seat, name) for name in _count_play(saved, round, seat, people[seat])]
        people[seat].store()
    return bests


def _count_play(saved: SavedState, round: Round, seat: int, profile: Profile) -> list[str]:
    recap = round.referee.recaps.of[seat]
    strikes = round.referee.lockouts.strikes[seat]
    if strikes >= 4 or (recap.misses >= 4 and 2 * recap.misses > recap.plays):
        saved.reactions_ms[seat].append(MASHED)
        return []
    saved.reactions_ms[seat].append(recap.usual_ms())
    if recap.usual_ms():
        profile.note_pace(recap.usual_ms())
    counts, game = profile.statistics, saved.match_settings["game"]
    had = {"fastest_ms": counts["fastest_ms"][game], "quickest_ms": counts["quickest_ms"][0]}
    bests = []
    # A best needs a tidier round than a medal does, because one lucky guess would stand for ever.
    if strikes < 2 and 4 * recap.misses <= recap.plays + 1:
        length_ms = max(1, round.phases.out_ms - round.phases.countdown.opened_ms)
        if round.table.gone_out() == seat and _lowered(counts["fastest_ms"], game, length_ms):
            bests.append("fastest_ms")
        if _lowered(counts["quickest_ms"], 0, recap.quickest_ms):
            bests.append("quickest_ms")
    awards.for_a_round(profile, recap, round_winner(round.table) == seat, any(had[name] for name in bests))
    return bests
