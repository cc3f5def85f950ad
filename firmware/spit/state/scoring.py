"""What a finished round or match does to the statistics, the ladder and Even up.

Each count returns the personal bests that fell: the names of their statistics, and a reaction's seat.
"""

from spit.play.referee import Referee
from spit.rules.cards import LEFT, NOBODY, RIGHT, SEAT_NAMES
from spit.state import settings
from spit.state.memory import Memory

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


def count_round(memory: Memory, referee: Referee) -> list[str]:
    chosen = memory.match_settings
    people = [seat for seat in (LEFT, RIGHT) if seat != settings.computer_seat(chosen)]
    bests = []
    length_ms = max(1, referee.out_ms - referee.opened_ms)
    if referee.table.gone_out() in people and _lowered(
        memory.statistics["fastest_ms"], chosen["game"], length_ms
    ):
        bests.append("fastest_ms")
    for seat in sorted(people, key=lambda seat: (referee.recaps[seat].quickest_ms, seat)):
        recap = referee.recaps[seat]
        if _lowered(memory.statistics["quickest_ms"], 0, recap.quickest_ms):
            bests += ["quickest_ms", SEAT_NAMES[seat]]
        if recap.misses > 1 + sum(referee.table.game.depths) // 4:
            memory.reactions_ms[seat].append(_MASHED)
        elif recap.typical_ms():
            memory.reactions_ms[seat].append(recap.typical_ms())
    return bests


def _timed(rounds_ms: list[int]) -> list[int]:
    """The rounds' reactions that can be believed, in order. A masher's few tidy rounds are luck."""
    times_ms = sorted(time_ms for time_ms in rounds_ms if time_ms != _MASHED)
    return times_ms if 2 * len(times_ms) > len(rounds_ms) else []


def _alike(times_ms: list[int], usual_ms: int) -> list[int]:
    """A time that is far from the usual one was a freak, or somebody else's."""
    return [time_ms for time_ms in times_ms if usual_ms // 2 < time_ms < 2 * usual_ms]


def count_match(memory: Memory) -> list[str]:
    chosen = memory.match_settings
    computer = settings.computer_seat(chosen)
    for seat, rounds_ms in enumerate(memory.reactions_ms):
        if times_ms := _timed(rounds_ms):
            alike = _alike(times_ms, times_ms[(len(times_ms) - 1) // 2])
            chart = memory.statistics["reactions_" + (SEAT_NAMES[seat] if computer == NOBODY else "alone")]
            chart.append(sum(alike) // len(alike))
            del chart[:-MATCHES_CHARTED]
    if computer != NOBODY:
        return _climb(memory, 1 - computer)
    memory.statistics["seat_wins"][memory.match.winner] += 1
    # A level that was set by hand during the match stands.
    if (
        chosen["even_up"]
        and memory.settings["evening_follows"]
        and memory.settings["evening"] == chosen["evening"]
    ):
        from spit.play.even_up import adjust

        memory.settings["evening"] = settings.EVEN + adjust(chosen["evening"] - settings.EVEN, memory.match)
    return []


def _pace(memory: Memory, seat: int) -> tuple[int, int]:
    """The usual reaction, once this match is charted, and how many rounds and earlier matches show it."""
    rounds = len(_timed(memory.reactions_ms[seat]))
    if not rounds:
        return 0, 0
    chart = memory.statistics["reactions_alone"]
    alike = _alike(chart[-5:], chart[-1])
    return sum(alike) // len(alike), rounds + len(alike) - 1


def _climb(memory: Memory, seat: int) -> list[str]:
    from spit.play.ladder import next_step

    counts = memory.statistics
    step = memory.match_settings["step"]
    played = sum(counts["step_wins"]) + sum(counts["step_losses"])
    memory.settings["step"] = next_step(step, memory.match, seat, played, *_pace(memory, seat))
    streak = counts["streak"]
    if memory.match.winner != seat:
        counts["step_losses"][step] += 1
        streak[0] = 0
        return []
    counts["step_wins"][step] += 1
    streak[0] += 1
    bests = ["best_step"] if _raised(counts["best_step"], memory.match_settings["game"], step + 1) else []
    return bests + (["streak"] if _raised(streak, 1, streak[0]) else [])
