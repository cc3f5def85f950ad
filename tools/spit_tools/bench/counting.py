"""Whose matches count: those of a child who often errs, and not those of a toddler or a masher."""

from spit.play.opponents import STEPS
from spit.rules.games import GAMES, Game
from spit_tools.bench.first_minutes import ERRING
from spit_tools.bench.opponents import SCHEMES
from spit_tools.bench.report import Row, share
from spit_tools.people.household import Household
from spit_tools.people.sparring import Masher, Person

CHILDREN = 20
MATCHES_EACH = 5
PAIRS = 50
MASHED_MATCHES = 100
_TODDLERS_RATES = (0.25, 0.5, 1)  # presses a second
# By whether lock-outs are on. Without them, slow guessing on two buttons sometimes beats Fox.
_MOST_CHANGES = {1: 5, 0: 10}  # percent


def erring_child() -> list[Row]:
    rows = []
    for game in GAMES:
        for name, child in ERRING.items():
            household = Household(game, child.scheme)
            results = []
            for seed in range(CHILDREN * MATCHES_EACH):
                if not seed % MATCHES_EACH:
                    household.start_afresh()
                results.append(household.play({seed % 2: child}, seed, seed % 2))
            wins = [result.counted for result in results if result.won]
            measure = f"{game.title}, {name}: wins that count"
            rows.append(Row(measure, f"{sum(wins)} of {len(wins)}", "all", all(wins)))
        measure = f"{game.title}, 4.5 s, erring 1 in 2: Even up is offered in the first match"
        rows.append(share(measure, _offers(game), PAIRS, least=90))
    return rows


def _offers(game: Game) -> int:
    household, offers = Household(game), 0
    for seed in range(PAIRS):
        household.start_afresh()
        household.play({seed % 2: Person(4500, errs=0.5), 1 - seed % 2: Person(1000)}, seed, seed % 2)
        offers += household.offers > 0
    return offers


def toddler() -> list[Row]:
    rows = []
    for game in GAMES:
        for name, scheme in SCHEMES.items():
            toddlers = [Masher(rate, scheme=scheme, dawdles=True) for rate in _TODDLERS_RATES]
            for lock_outs, most in _MOST_CHANGES.items():
                changes = sum(_changes(game, each, 19, lock_outs) for each in toddlers)
                measure = f"{game.title}, {name}, lock-outs {'on' if lock_outs else 'off'}: a toddler changes"
                rows.append(share(measure + " a save", changes, len(toddlers) * MASHED_MATCHES, most=most))
            changes = _changes(game, Masher(12, in_turn=True, waits=True, scheme=scheme), STEPS - 1, 0)
            rows.append(share("  and a masher, against Cheetah", changes, MASHED_MATCHES, most=1))
    return rows


def _changes(game: Game, masher: Masher, step: int, lock_outs: int) -> int:
    """How many of its matches change anything in the save of a player on that step."""
    household, changes = Household(game, masher.scheme), 0
    for seed in range(MASHED_MATCHES):
        household.start_afresh()
        player = household.lone_player()
        player.step, player.lock_outs = step, lock_outs
        player.store()
        before = household.saved.lines()
        household.play({seed % 2: masher}, seed, seed % 2)
        changes += household.saved.lines() != before
    return changes
