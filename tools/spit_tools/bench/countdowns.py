"""How much of a round is spent waiting for a spit."""

from spit_tools.bench.report import Row, share
from spit_tools.people.sparring import Person, play_matches

_MATCHES = 200


def countdowns() -> list[Row]:
    """The time for the deal counts as a countdown."""
    rows = []
    for first_ms, second_ms in ((1000, 1000), (600, 600), (1000, 4000), (4000, 4000)):
        results = play_matches(Person(first_ms), Person(second_ms), _MATCHES)
        counting_ms = sum(result.countdown_ms for result in results)
        measure = f"Classic's time in countdowns, at {first_ms / 1000:g} s and {second_ms / 1000:g} s a move"
        row = share(measure, counting_ms, sum(result.playing_ms for result in results), most=15)
        rows.append(row if first_ms == second_ms == 1000 else Row(measure, row.result))
    return rows
