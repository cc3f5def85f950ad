"""The referee among scripted people: mashing, planning, lock-outs, the idle pause and a match's length."""

from statistics import median

from spit.play import ladder
from spit.play.opponents import STEPS
from spit.play.seats import PileSeat
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.games import GAMES
from spit.shell.words import counted
from spit_tools.bench.report import Row, share
from spit_tools.people.sparring import Masher, Person, Player, Terms, play_matches, wins

MATCHES = 200
SCHEMES = {"a button a pile": PileSeat, "one press": OnePressSeat, "higher or lower": HigherLowerSeat}
# Each is presses a second, whether in turn, whether waiting for a chance, and the presses of a burst.
_MASHERS = (
    (2, False, False, 0),
    (5, False, False, 0),
    (12, True, False, 0),
    (12, True, True, 0),
    (10, False, False, 4),
)
_MOST_WINS: dict[str, tuple[Player, int]] = {
    "1 s": (Person(1000), 15),
    "2.3 s": (Person(2300), 20),
    "4.5 s": (Person(4500, errs=0.1), 40),
    "step 25": (STEPS - 1, 2),
}
_MASHED_MATCHES = 100
_PLANNED_MATCHES = 2000


def mashing() -> list[Row]:
    rows = []
    for game in GAMES:
        for name, scheme in SCHEMES.items():
            mashers = [
                Masher(rate, in_turn, waits, scheme, burst) for rate, in_turn, waits, burst in _MASHERS
            ]
            for opponent, (player, most) in _MOST_WINS.items():
                won = max(wins(masher, player, _MASHED_MATCHES, Terms(game)) for masher in mashers)
                measure = f"{game.title}, {name}: best of {len(mashers)} mashers beats {opponent}"
                rows.append(share(measure, won, _MASHED_MATCHES, most=most))
    return rows


def planning() -> list[Row]:
    """Both play Classic by the same scheme, so a share over half is what its choices are worth."""
    won = {
        name: wins(Person(1000, scheme=scheme, plans=True), Person(1000, scheme=scheme), _PLANNED_MATCHES)
        for name, scheme in SCHEMES.items()
    }
    rows = [
        share(f"A planner beats an equal, of {_PLANNED_MATCHES}: {name}", count, _PLANNED_MATCHES, least=50)
        for name, count in won.items()
    ]
    lost, won_back = (won[name] - won["one press"] for name in ("a button a pile", "higher or lower"))
    return [*rows, share("  of what one press loses, higher or lower wins back", won_back, lost, least=50)]


def lock_outs() -> list[Row]:
    rows = []
    for game in GAMES:
        results = play_matches(Person(1000, errs=0.05), Person(1000), MATCHES, Terms(game))
        locked_ms = sum(result.locked_ms[result.seat] for result in results)
        measure = f"{game.title}: time locked out, at 1 s a move and 1 wrong press in 20"
        rows.append(share(measure, locked_ms, sum(result.playing_ms for result in results), most=3))
    return rows


def idle_pauses() -> list[Row]:
    rows = []
    for game in GAMES:
        results = play_matches(Person(3000), ladder.step_for(3000, game), MATCHES, Terms(game))
        paused = sum(result.idle_pauses > 0 for result in results)
        measure = f"{game.title}: matches that pause, 3 s player against a 3 s computer"
        rows.append(Row(measure, f"{paused} of {MATCHES}", "none", not paused))
    return rows


def lengths() -> list[Row]:
    """The title's minutes are the median, rounded, and at least 1."""
    rows = []
    for game in GAMES:
        for length, minutes in sorted(game.lengths, key=lambda length: length.minutes):
            results = play_matches(Person(1500), Person(1500), 2 * MATCHES, Terms(game, length))
            middle = median(result.minutes for result in results)
            met = max(round(middle), 1) == minutes
            label = counted(length, "point" if game.on_points else "round") if length else "full game"
            measure = f"{game.title}, {label}: median between 1.5 s players"
            rows.append(Row(measure, f"{middle:.1f} min", f"about {minutes} min", met))
        counting_ms = sum(result.countdown_ms for result in results)
        playing_ms = sum(result.playing_ms for result in results)
        rows.append(share(f"{game.title}: their time in countdowns", counting_ms, playing_ms, most=30))
    return rows
