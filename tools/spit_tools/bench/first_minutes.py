"""A child's first ten minutes from a blank save: a first win alone, and Even up with a parent."""

from statistics import median

from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.games import GAMES, Game
from spit_tools.bench.report import Row, at_most, share
from spit_tools.people.household import Household
from spit_tools.people.sparring import Person, Terms, play_matches

CHILDREN = 100
PAIRS = 100
LESSON_MINUTES = 2  # They count toward the eight.
_LATER_MATCHES = 3  # for each pair, after their first
_CHILDREN = {
    "4 s": Person(4000, errs=0.1),
    "5 s": Person(5000, errs=0.1),
    "4.5 s with one press": Person(4500, errs=0.1, scheme=OnePressSeat),
    "4.5 s with higher or lower": Person(4500, errs=0.1, scheme=HigherLowerSeat),
    "4.5 s, dreamy and hasty": Person(4500, errs=0.1, spread=0.7, daydreams=0.1, retries=True),
}
ERRING = {
    "3.7 s, erring 1 in 4": Person(3700, errs=0.25),
    "6 s, erring 1 in 4": Person(6000, errs=0.25),
    "4.5 s, 1 in 4, one press": Person(4500, errs=0.25, scheme=OnePressSeat),
    "4.5 s, 1 in 4, higher or lower": Person(4500, errs=0.25, scheme=HigherLowerSeat),
    "4.5 s, 1 in 4, dreamy and hasty": Person(4500, errs=0.25, spread=0.7, daydreams=0.1, retries=True),
}
_SLOWER = {
    "1.5 s": Person(1500),
    "3 s": Person(3000),
    "4.5 s": Person(4500, errs=0.1),
    "3 s, dreamy, with one press": Person(3000, errs=0.1, scheme=OnePressSeat, spread=0.7, daydreams=0.1),
}


def first_win() -> list[Row]:
    rows = []
    for game in GAMES:
        for name, child in (_CHILDREN | ERRING).items():
            household = Household(game, child.scheme)
            minutes = [_minutes_to_a_first_win(household, child, number) for number in range(CHILDREN)]
            in_time = sum(LESSON_MINUTES + each <= 8 for each in minutes)
            measure = f"{game.title}, {name}: wins in 3 matches and 8 min (median {median(minutes):.1f} + 2)"
            rows.append(share(measure, in_time, CHILDREN, least=80))
    return rows


def _minutes_to_a_first_win(household: Household, child: Person, number: int) -> float:
    household.start_afresh()
    seat, minutes = number % 2, 0.0
    for match in range(3):
        result = household.play({seat: child}, 5000 + 3 * number + match, seat)
        minutes += result.minutes
        if result.won and result.counted:
            return minutes
    return float("inf")


def childs_lock_outs() -> list[Row]:
    rows = []
    for game in GAMES:
        for name, child in (_CHILDREN | ERRING).items():
            results = play_matches(child, Person(4500), CHILDREN, Terms(game))
            locked_ms = sum(result.locked_ms[result.seat] for result in results)
            playing_ms = sum(result.playing_ms for result in results)
            rows.append(
                share(
                    f"{game.title}, {name}: time locked out",
                    locked_ms,
                    playing_ms,
                    most=10 if name in ERRING else 5,
                )
            )
    return rows


def even_up() -> list[Row]:
    return [row for game in GAMES for name in _SLOWER for row in _even_up(game, name)]


def _even_up(game: Game, name: str) -> list[Row]:
    slower = _SLOWER[name]
    household = Household(game, slower.scheme)
    seconds_won = laters_won = 0
    first_wins = []
    for pair in range(PAIRS):
        household.start_afresh()
        seat = pair % 2
        people = {seat: slower, 1 - seat: Person(1000, scheme=slower.scheme)}
        results = [
            household.play(people, 9000 + 10 * pair + each, seat) for each in range(1 + _LATER_MATCHES)
        ]
        won = [result.won for result in results]
        seconds_won += won[1]
        laters_won += sum(won[1:])
        until = won.index(True) + 1 if any(won) else None
        first_wins.append(sum(result.minutes for result in results[:until]) if until else float("inf"))
    return [
        share(
            f"{game.title}, Even up: {name} beats 1 s, in matches 2 to 4",
            laters_won,
            PAIRS * _LATER_MATCHES,
            35,
            65,
        ),
        share("  in match 2 alone", seconds_won, PAIRS, 35, 65),
        at_most("  median time to their first win", median(first_wins), 10, "min"),
    ]
