"""Whether unequal players get a close match: the ladder, Even up and the timed handicap."""

from statistics import median

from spit.play import even_up as evening
from spit.play import ladder
from spit.play.cursor import CursorSeat
from spit.play.one_press import OnePressSeat
from spit.rules.cards import LEFT
from spit.rules.games import GAMES, Game
from spit_tools.bench.report import Row, at_most, share
from spit_tools.sim.sparring import Person, Terms, play_match, play_matches, wins

MATCHES = 100
STEP_MATCHES = 200
NEWCOMERS = 20
EVENING_HANDICAP_MS = 5500
_PEOPLE = {
    "0.6 s": Person(600),
    "1 s with a cursor": Person(1000, scheme=CursorSeat),
    "1.4 s with one press": Person(1400, scheme=OnePressSeat),
    "2.5 s": Person(2500),
    "4 s, erring 1 in 10": Person(4000, errs=0.1),
    "5 s": Person(5000),
}


def levels() -> list[Row]:
    rows = []
    for step in range(1, ladder.STEPS):
        name = ladder.OPPONENTS[ladder.opponent_of(step)][0]
        measure = f"Step {step + 1} ({name}, {ladder.pace_ms(step)} ms) beats step {step}, of {STEP_MATCHES}"
        rows.append(share(measure, wins(step, step - 1, STEP_MATCHES), STEP_MATCHES, 55, 80))
    return rows


def newcomers() -> list[Row]:
    return [row for game in GAMES for name in _PEOPLE for row in _newcomer(game, name)]


def _newcomer(game: Game, name: str) -> list[Row]:
    """The step that the median newcomer has after five matches, and how that person fares on it."""
    person = _PEOPLE[name]
    reached = []
    for newcomer in range(NEWCOMERS):
        step = ladder.FIRST_STEP
        for played in range(5):
            result = play_match(person, step, Terms(game), 1000 + 5 * newcomer + played)
            step = ladder.next_step(step, result.match, result.seat, played)
        reached.append(step)
    step = sorted(reached)[NEWCOMERS // 2]
    measure = f"{game.title}, {name}: wins on step {step + 1} ({min(reached) + 1}-{max(reached) + 1})"
    return [share(measure, wins(person, step, MATCHES, Terms(game)), MATCHES, 35, 65)]


def even_up() -> list[Row]:
    """One pair plays on and on, and the level follows the results. The first five matches don't count."""
    rows = []
    for game in GAMES:
        for slower_ms in (1500, 3000):
            level, results, levels = 0, [], []
            for seed in range(5 + 2 * MATCHES):
                result = play_match(Person(1000), Person(slower_ms), Terms(game, even_up=level), seed)
                side = 1 if result.seat == LEFT else -1
                level = side * evening.adjust(side * level, result.match)
                results.append(result)
                levels.append(level)
            del results[:5]
            usual = evening.describe(int(median(levels))).removeprefix("Left: ")
            measure = f"{game.title}, Even up: 1 s beats {slower_ms / 1000:g} s, mostly on {usual}"
            rows.append(share(measure, sum(result.won for result in results), len(results), 35, 65))
            rows.append(at_most("  median length", median(result.minutes for result in results), 7, "min"))
    return rows


def handicap() -> list[Row]:
    fast, slow = Person(1000), Person(3000)
    evened = play_matches(fast, slow, 2 * MATCHES, Terms(handicap_ms=EVENING_HANDICAP_MS))
    return [
        share(f"A 1 s player beats a 3 s player, of {MATCHES}", wins(fast, slow, MATCHES), MATCHES, 90),
        share(
            f"The same with a handicap of {EVENING_HANDICAP_MS / 1000:g} s, of {len(evened)}",
            sum(result.won for result in evened),
            len(evened),
            40,
            60,
        ),
    ]
