"""What a finished round or match does to the statistics, the ladder and Even up.

Each count returns the personal bests that fell: the names of their statistics, and a reaction's seat.
"""

from spit.play import even_up
from spit.play.ladder import clearness, next_step
from spit.play.round import Round
from spit.rules.cards import LEFT, NOBODY, RIGHT, SEAT_NAMES
from spit.state import settings
from spit.state.saved import SavedState

MATCHES_CHARTED = 20
_MASHED = 0  # in place of a round's usual reaction


def _lowered(times_ms: list[int], place: int, time_ms: int) -> bool:
    if not time_ms or 0 < times_ms[place] <= time_ms:
        return False
    times_ms[place] = time_ms
    return True


def _raised(counts: list[int], place: int, count: int) -> bool:
    higher = count > counts[place]
    counts[place] = max(count, counts[place])
    return higher


def count_round(saved: SavedState, round: Round) -> list[str]:
    chosen = saved.match_settings
    people = [seat for seat in (LEFT, RIGHT) if seat != settings.computer_seat(chosen)]
    recaps = round.referee.recaps.of
    bests = []
    length_ms = max(1, round.phases.out_ms - round.phases.countdown.opened_ms)
    if round.table.gone_out() in people and _lowered(
        saved.statistics["fastest_ms"], chosen["game"], length_ms
    ):
        bests.append("fastest_ms")
    for seat in sorted(people, key=lambda seat: (recaps[seat].quickest_ms, seat)):
        recap = recaps[seat]
        if _lowered(saved.statistics["quickest_ms"], 0, recap.quickest_ms):
            bests += ["quickest_ms", SEAT_NAMES[seat]]
        if recap.misses > 1 + sum(round.table.game.depths) // 4:
            saved.reactions_ms[seat].append(_MASHED)
        elif recap.usual_ms():
            saved.reactions_ms[seat].append(recap.usual_ms())
    return bests


def _timed(rounds_ms: list[int]) -> list[int]:
    """The rounds' reactions that can be believed, in order. A masher's few tidy rounds are luck."""
    times_ms = sorted(time_ms for time_ms in rounds_ms if time_ms != _MASHED)
    return times_ms if 2 * len(times_ms) > len(rounds_ms) else []


def _alike(times_ms: list[int], usual_ms: int) -> list[int]:
    """A time that is far from the usual one was a freak, or somebody else's."""
    return [time_ms for time_ms in times_ms if usual_ms // 2 < time_ms < 2 * usual_ms]


def count_match(saved: SavedState) -> list[str]:
    chosen = saved.match_settings
    computer = settings.computer_seat(chosen)
    for seat, rounds_ms in enumerate(saved.reactions_ms):
        if times_ms := _timed(rounds_ms):
            alike = _alike(times_ms, times_ms[(len(times_ms) - 1) // 2])
            chart = saved.statistics["reactions_" + (SEAT_NAMES[seat] if computer == NOBODY else "alone")]
            chart.append(sum(alike) // len(alike))
            del chart[:-MATCHES_CHARTED]
    if computer != NOBODY:
        return _climb(saved, 1 - computer)
    saved.statistics["seat_wins"][saved.match.winner] += 1
    level_key = settings.EVEN_UP_LEVEL.key
    set_by_hand = saved.settings[level_key] != chosen[level_key]  # during the match; then it stands
    if chosen["even_up"] and saved.settings[settings.EVEN_UP_FOLLOWS.key] and not set_by_hand:
        level = even_up.adjust(settings.even_up_level(chosen), saved.match.winner, clearness(saved.match))
        settings.set_even_up_level(saved.settings, level)
    return []


def _pace(saved: SavedState, seat: int) -> tuple[int, int]:
    """The usual reaction, once this match is charted, and how many rounds and earlier matches show it."""
    rounds = len(_timed(saved.reactions_ms[seat]))
    if not rounds:
        return 0, 0
    chart = saved.statistics["reactions_alone"]
    alike = _alike(chart[-5:], chart[-1])
    return sum(alike) // len(alike), rounds + len(alike) - 1


def _climb(saved: SavedState, seat: int) -> list[str]:
    counts = saved.statistics
    step = saved.match_settings["step"]
    played = sum(counts["step_wins"]) + sum(counts["step_losses"])
    saved.settings["step"] = next_step(step, saved.match, seat, played, *_pace(saved, seat))
    streak = counts["streak"]
    if saved.match.winner != seat:
        counts["step_losses"][step] += 1
        streak[0] = 0
        return []
    counts["step_wins"][step] += 1
    streak[0] += 1
    bests = ["best_step"] if _raised(counts["best_step"], saved.match_settings["game"], step + 1) else []
    return bests + (["streak"] if _raised(streak, 1, streak[0]) else [])
