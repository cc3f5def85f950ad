"""Whether unequal players get a close match: the ladder, and a wait after each move."""

from statistics import median_low

from spit.play.opponents import STEPS, opponent_at, pace_ms
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.games import GAMES, Game
from spit_tools.bench.report import Row, share
from spit_tools.people.household import Household
from spit_tools.people.sparring import Masher, Person, Terms, play_matches, wins

MATCHES = 200
STEP_MATCHES = 400
NEWCOMERS = 200
MASHERS = 40
SETTLED_MATCHES = 100
FAIR_WAIT_MS = 5500
_PEOPLE = {
    "0.6 s": Person(600),
    "1 s": Person(1000),
    "1 s with higher or lower": Person(1000, scheme=HigherLowerSeat),
    "1.4 s with one press": Person(1400, scheme=OnePressSeat),
    "2.5 s": Person(2500),
    "4 s, erring 1 in 10": Person(4000, errs=0.1),
    "5 s": Person(5000),
}


def levels() -> list[Row]:
    rows = []
    for step in range(1, STEPS):
        name = opponent_at(step).name
        measure = f"Step {step + 1} ({name}, {pace_ms(step)} ms) beats step {step}, of {STEP_MATCHES}"
        rows.append(share(measure, wins(step, step - 1, STEP_MATCHES), STEP_MATCHES, 55, 80))
    return rows


def newcomers() -> list[Row]:
    rows = [row for game in GAMES for name in _PEOPLE for row in _newcomer(game, name)]
    for game in GAMES:
        paths = _first_steps(Masher(8, waits=True), game, MASHERS)
        lifted = sum(max(path) >= 15 for path in paths)
        rows.append(
            share(
                f"{game.title}: mashers, of {MASHERS}, who reach Fox in five matches", lifted, MASHERS, most=5
            )
        )
    return rows


def _newcomer(game: Game, name: str) -> list[Row]:
    """The steps that give that person a close match, and how many newcomers five matches bring to one."""
    person = _PEOPLE[name]
    paths = _first_steps(person, game, NEWCOMERS)
    start = median_low(path[-1] for path in paths)
    won = {start: wins(person, start, MATCHES, Terms(game))}
    while won[step := min(won)] <= 0.65 * MATCHES and step > 0:
        won[step - 1] = wins(person, step - 1, MATCHES, Terms(game))
    while won[step := max(won)] >= 0.35 * MATCHES and step < STEPS - 1:
        won[step + 1] = wins(person, step + 1, MATCHES, Terms(game))
    fair = {step for step in won if 0.35 * MATCHES <= won[step] <= 0.65 * MATCHES}
    best = min(won, key=lambda step: abs(2 * won[step] - MATCHES))
    arrived = sum(not fair.isdisjoint(path) for path in paths)
    near = {step + off for step in fair for off in (-1, 0, 1)}
    settled = Household(game, person.scheme).climb(person, range(5 + SETTLED_MATCHES))[-SETTLED_MATCHES:]
    return [
        share(f"{game.title}, a person at {name}: wins on step {best + 1}", won[best], MATCHES, 35, 65),
        share(
            f"  newcomers, of {NEWCOMERS}, who reach such a step within five matches",
            arrived,
            NEWCOMERS,
            least=85,
        ),
        Row("  who then stand on one or next to one", _percent_on(near, [path[-1] for path in paths])),
        Row(f"  one player's next {SETTLED_MATCHES} matches on or next to one", _percent_on(near, settled)),
    ]


def _percent_on(wanted: set[int], steps: list[int]) -> str:
    return f"{100 * sum(step in wanted for step in steps) / len(steps):.1f}%"


def _first_steps(player: Person | Masher, game: Game, count: int) -> list[list[int]]:
    household = Household(game, player.scheme)
    return [household.climb(player, range(seed, seed + 5)) for seed in range(1000, 1000 + 5 * count, 5)]


def handicap() -> list[Row]:
    fast, slow = Person(1000), Person(3000)
    evened = play_matches(fast, slow, 2 * MATCHES, Terms(wait_ms=FAIR_WAIT_MS))
    return [
        share(f"A 1 s player beats a 3 s player, of {MATCHES}", wins(fast, slow, MATCHES), MATCHES, 90),
        share(
            f"The same with a wait of {FAIR_WAIT_MS / 1000:g} s, of {len(evened)}",
            sum(result.won for result in evened),
            len(evened),
            40,
            60,
        ),
    ]
