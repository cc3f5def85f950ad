"""The referee among scripted people: mashing, lock-outs, the idle pause, countdowns and a match's length."""

from statistics import median

from spit.play import ladder
from spit.play.cursor import CursorSeat
from spit.play.one_press import OnePressSeat
from spit.play.seats import PileSeat
from spit.rules.games import GAMES
from spit.shell.words import counted
from spit_tools.bench.report import Row, share
from spit_tools.people.sparring import Masher, Person, Terms, play_matches, wins

MATCHES = 200
_SCHEMES = {"a button a pile": PileSeat, "one press": OnePressSeat, "cursor": CursorSeat}
_MASHERS = [(rate, in_turn, False) for rate in (2, 4, 8) for in_turn in (False, True)]
_MASHERS += [(8, False, True), (8, True, True)]


def mashing() -> list[Row]:
    rows = []
    for game in GAMES:
        for name, scheme in _SCHEMES.items():
            # Its opponent takes 1 s a move all told, which a cursor's steps would add to.
            person = Person(1000, scheme=PileSeat if scheme is CursorSeat else scheme)
            won = [wins(Masher(*kind, scheme), person, MATCHES, Terms(game)) for kind in _MASHERS]
            most = 35 if scheme is OnePressSeat and game is GAMES[0] else 15
            measure = f"{game.title}, {name}: best of {len(_MASHERS)} mashers beats a 1 s player"
            rows += [share(measure, max(won), MATCHES, most=most)]
            rows += [Row("  " + "  ".join(map(_masher_figure, _MASHERS, won)), "")]
    unchecked = wins(Masher(8), Person(1000), MATCHES, Terms(lock_outs=False))
    return [
        Row(f"Mashers, of {MATCHES}: presses a second, (r)andom or in (t)urn, (w)aiting", ""),
        *rows,
        Row("Classic, 8r with lock-outs off", f"{100 * unchecked / MATCHES:.1f}%"),
    ]


def _masher_figure(kind: tuple[int, bool, bool], won: int) -> str:
    return f"{kind[0]}{'rt'[kind[1]]}{'w' * kind[2]} {100 * won / MATCHES:g}%"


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
