"""What a finished round or match does to the players' bests, statistics, medals and ladder."""

from spit.play.ladder import first_step, next_step
from spit.play.round import Round
from spit.rules.cards import LEFT, NOBODY, RIGHT
from spit.rules.outcome import round_winner
from spit.state import mashing, medals, pairs
from spit.state.profiles import MATCHES_CHARTED, NOT_COUNTED, UNTIMED, Profile, people_in
from spit.state.saved import SavedState


def score_round(saved: SavedState, round: Round) -> list[tuple[int, str]]:
    """It scores the match too, if the round has ended that.

    Returns the personal bests that fell, each as a seat and the name of a statistic or "crown".
    For a match that was only mashed it returns just the masher's seat and NOT_COUNTED.
    """
    saved.presses = [mashing.so_far(saved, round, seat) for seat in (LEFT, RIGHT)]
    saved.in_a_round = False
    saved.match.finish_round(round.favoured(), round.slapped())
    saved.results.append(round_winner(round.table))
    people = people_in(saved, saved.match_settings)
    masher = mashing.masher(saved, round)
    bests = []
    for seat in sorted(people):
        saved.reactions_ms[seat].append(round.referee.recaps.of[seat].usual_ms())
        saved.earned = people[seat].step
        if masher == NOBODY:
            bests += [(seat, name) for name in _count_play(saved, round, seat, people[seat])]
            people[seat].store()
    if len(people) == 2:
        pairs.follow_round(saved, people, masher)
    if saved.match.winner == NOBODY:
        return bests
    saved.end_match(counts=masher == NOBODY)
    if masher != NOBODY:
        return [(masher, NOT_COUNTED)]
    saved.settings["lesson_offered"] = 0
    return bests + _count_match(saved, people)


def _lowered(times_ms: list[int], place: int, time_ms: int) -> bool:
    if not time_ms or 0 < times_ms[place] <= time_ms:
        return False
    times_ms[place] = time_ms
    return True


def _count_play(saved: SavedState, round: Round, seat: int, profile: Profile) -> list[str]:
    recap = round.referee.recaps.of[seat]
    if recap.usual_ms():
        profile.note_pace(recap.usual_ms())
    counts, game = profile.statistics, saved.match_settings["game"]
    had = {"fastest_ms": counts["fastest_ms"][game], "quickest_ms": counts["quickest_ms"][0]}
    bests = []
    # A best needs a tidier round than a medal does, because one lucky guess would stand for ever.
    if 4 * recap.misses <= recap.plays + 1:
        length_ms = max(1, round.phases.out_ms - round.phases.countdown.opened_ms)
        if round.table.gone_out() == seat and _lowered(counts["fastest_ms"], game, length_ms):
            bests.append("fastest_ms")
        if _lowered(counts["quickest_ms"], 0, recap.quickest_ms):
            bests.append("quickest_ms")
    won, beat_a_best = saved.results[-1] == seat, any(had[name] for name in bests)
    medals.for_a_round(profile, recap, won, beat_a_best, not saved.match_settings["computer"])
    return bests


def _raised(counts: list[int], place: int, count: int) -> bool:
    higher = count > counts[place]
    counts[place] = max(count, counts[place])
    return higher


def _timed(rounds_ms: list[int]) -> list[int]:
    return sorted(time_ms for time_ms in rounds_ms if time_ms != UNTIMED)


def _mean_near(times_ms: list[int], usual_ms: int) -> tuple[int, int]:
    """Returns how many it took in too. A time far from the usual one was a freak, or somebody else's."""
    alike = [time_ms for time_ms in times_ms if usual_ms // 2 < time_ms < 2 * usual_ms]
    return sum(alike) // len(alike), len(alike)


def _count_match(saved: SavedState, people: dict[int, Profile]) -> list[tuple[int, str]]:
    together, winner = len(people) == 2, saved.match.winner
    bests, run = [], 0
    if pairs.are_rivals(people):
        people[winner].statistics["wins_over"][people[1 - winner].slot] += 1
        rivalry = pairs.Rivalry(saved, people)
        if rivalry.count_a_win(winner):
            bests.append((winner, "crown"))
        run = rivalry.run
    for seat, profile in people.items():
        _chart(profile.statistics["reactions_together" if together else "reactions_alone"], saved, seat)
        if not together:
            bests += [(seat, name) for name in _climb(saved, seat, profile)]
        profile.statistics["matches"][saved.match_settings["game"]] += 1
        medals.for_a_match(saved, seat, profile, together, run)
        profile.store()
    return bests


def _chart(chart: list[int], saved: SavedState, seat: int) -> None:
    times_ms = _timed(saved.reactions_ms[seat])
    chart.append(_mean_near(times_ms, times_ms[(len(times_ms) - 1) // 2])[0] if times_ms else UNTIMED)
    del chart[:-MATCHES_CHARTED]


def _climb(saved: SavedState, seat: int, profile: Profile) -> list[str]:
    """The match has been charted. One against a chosen opponent moves the step only by a win above it."""
    counts, match = profile.statistics, saved.match
    step = saved.match_settings["step"]
    played = len(profile.reactions_ms)
    usual_ms, timings = counts["reactions_alone"][-1], 0
    profile.reactions_ms.append(usual_ms)
    if usual_ms:
        usual_ms, matches = _mean_near(profile.reactions_ms[-5:], usual_ms)
        timings = len(_timed(saved.reactions_ms[seat])) + matches - 1
    following = next_step(step, match, seat, played, usual_ms, timings)
    streak = counts["streak"]
    if match.winner != seat:
        if step == profile.step:
            profile.step = following
        counts["step_losses"][step] += 1
        streak[0] = 0
        return []
    if saved.match_settings["gentle"]:
        following = first_step(step, usual_ms or profile.pace_ms, match.table.game)
    if step >= profile.step:
        profile.step = following
    profile.gentle = 0
    counts["step_wins"][step] += 1
    streak[0] += 1
    bests = ["best_step"] if _raised(counts["best_step"], saved.match_settings["game"], step + 1) else []
    return bests + (["streak"] if _raised(streak, 1, streak[0]) else [])
