"""Whole matches with no screen, between scripted people, mashers and the ladder's computer.

The people are a model of their own, and share no code with the computer. They work a seat's buttons.
"""

import random
from collections.abc import Mapping
from dataclasses import dataclass, field

from spit.play import setup
from spit.play.clock import NEVER_MS
from spit.play.keys import ACTION, NEXT
from spit.play.opponents import computer_for
from spit.play.phases import COUNTDOWN, LIVE, OVER
from spit.play.report import PENALTY, PLAYED, SPAT, Report
from spit.play.round import Round
from spit.play.seats import PileSeat, Seat
from spit.rules.cards import CENTRE, LEFT, NO_CARD, NO_STACK, NOBODY, PILES, RIGHT
from spit.rules.games import GAMES, Game
from spit.rules.match import Match
from spit_tools.people.moves import key_for
from spit_tools.people.planner import best_play

BETWEEN_ROUNDS_MS = 5000  # reading the result
_COMMITTED_MS = 200  # a press that is due this soon comes even if the table changes
_TAP_MS = 50
_RETRY_MS = 700
_MOST_ROUNDS = 400


@dataclass(frozen=True)
class Person:
    """Takes about the pace over a move, and starts again when the centre changes."""

    pace_ms: int
    errs: float = 0.02  # the share of presses that go to a wrong card or pile
    scheme: type[Seat] = PileSeat
    spread: float = 0.5  # A move's time lies this share of the pace to either side.
    daydreams: float = 0  # the share of moves that take three times as long
    retries: bool = False  # After a wrong card they try another at once, which is as likely to be wrong.
    plans: bool = False  # They choose as planner.py does. Others take any card that fits.


@dataclass(frozen=True)
class Masher:
    """Never looks at the cards. One who `waits` presses the moment that a lock-out or a countdown ends."""

    per_second: float
    in_turn: bool = False
    waits: bool = False
    scheme: type[Seat] = PileSeat
    burst: int = 0  # With this, so many presses come together, and then a rest of one to three seconds.
    dawdles: bool = False  # Like a toddler's, the presses come at any moment, and on ACTION too.


Player = Person | Masher | int  # a number is a step of the ladder


@dataclass(frozen=True)
class Terms:
    """Where there are two values, the first is the first player's."""

    game: Game = GAMES[0]
    length: int | None = None  # by default, a full game or three points
    wait_ms: int = 0  # the first player's
    lock_outs: bool = True
    house_rules: int = 0


@dataclass
class Result:
    match: Match
    seat: int  # the first player's
    playing_ms: int = 0
    countdown_ms: int = 0
    locked_ms: list[int] = field(default_factory=lambda: [0, 0])  # by seat
    idle_pauses: int = 0
    counted: bool = True  # A household's match is not if it was only mashed.

    @property
    def won(self) -> bool:
        return self.match.winner == self.seat

    @property
    def minutes(self) -> float:
        return (self.playing_ms + BETWEEN_ROUNDS_MS * self.match.rounds_played) / 60_000


class _Fingers:
    def __init__(self, round: Round, seat: int, chance: random.Random) -> None:
        self.round = round
        self.seat = seat
        self.chance = chance
        self.due_ms = NEVER_MS

    def notice(self, news: int, seat: int) -> None:
        raise NotImplementedError

    def act(self) -> None:
        raise NotImplementedError


class _PersonsFingers(_Fingers):
    def __init__(self, round: Round, seat: int, chance: random.Random, person: Person) -> None:
        super().__init__(round, seat, chance)
        self._person = person
        self._seat = round.seats[seat]
        self._meant: tuple[int, ...] | None = None  # the keys to hold down, in order

    def notice(self, news: int, seat: int) -> None:
        round = self.round
        if news == SPAT or seat == self.seat:
            self._think(round.clock.now_ms)
        elif news == PLAYED and round.table.covered != NO_CARD:
            if (
                self.due_ms - round.clock.now_ms > _COMMITTED_MS
                or round.phases.movable[self.seat] == NO_STACK
            ):
                self._think(round.clock.now_ms)
            elif self._meant is None:
                # The referee has yet to look again, so this is the card that fitted until now.
                pile = round.phases.movable[self.seat]
                self._meant = (key_for(self._seat, pile, round.table.target, round.table.covered),)

    def act(self) -> None:
        round = self.round
        now_ms = self.due_ms
        if round.referee.lockouts.reason[self.seat]:
            self.due_ms = round.referee.lockouts.until_ms[self.seat]
            return
        self._meant = self._meant or self._choose()
        if self._meant is None:
            self.due_ms = NEVER_MS
            return
        keys = self._meant
        self._think(now_ms)
        held = 0
        for key in keys:
            held |= 1 << key
            round.press(self.seat, key, held, now_ms)
        round.tap(self.seat, keys[-1], now_ms)
        if self._person.retries and round.referee.lockouts.reason[self.seat]:
            self.due_ms = now_ms + _RETRY_MS

    def _think(self, now_ms: int) -> None:
        self._meant = None
        person = self._person
        time_ms = person.pace_ms * (1 - person.spread + 2 * person.spread * self.chance.random())
        if person.daydreams and self.chance.random() < person.daydreams:
            time_ms *= 3
        self.due_ms = now_ms + int(time_ms)

    def _choose(self) -> tuple[int, ...] | None:
        table = self.round.table
        if self.round.phases.phase != LIVE or self.round.phases.movable[self.seat] == NO_STACK:
            return None
        first = self.seat * PILES
        order = table.order[self.seat][0]
        landings = [(pile, table.landing(pile, order)) for pile in range(first, first + PILES)]
        plays = [(pile, centre) for pile, centre in landings if centre != NO_STACK]
        pile, centre = self.chance.choice(plays) if plays else (self.round.phases.movable[self.seat], CENTRE)
        key = key_for(self._seat, pile, centre, table.top[centre])
        if self.chance.random() < self._person.errs:
            wrong = [pile % PILES for pile, centre in landings if centre == NO_STACK and table.size[pile]]
            wrong_pile = self.chance.choice(wrong or [key])
            return (wrong_pile if key < PILES else NEXT if key == ACTION else ACTION,)
        if self._person.plans and plays:
            return best_play(table, self.seat, self._person.scheme, self.chance).keys
        return (key,)


class _MashersFingers(_Fingers):
    def __init__(self, round: Round, seat: int, chance: random.Random, masher: Masher) -> None:
        super().__init__(round, seat, chance)
        self._masher = masher
        self._keys = tuple(range(PILES + masher.dawdles)) if masher.scheme is PileSeat else (NEXT, ACTION)
        self._presses = 0
        self._down: int | None = None
        self.due_ms = self._gap_ms()

    def notice(self, news: int, seat: int) -> None:
        if news == SPAT and self._masher.waits and self._down is None:
            self.due_ms = self.round.clock.now_ms

    def act(self) -> None:
        round = self.round
        now_ms = self.due_ms
        if self._down is not None:
            self.due_ms += self._gap_ms() - _TAP_MS
            self.round.tap(self.seat, self._down, now_ms)
            self._down = None
        elif round.referee.lockouts.reason[self.seat]:
            self._sit_out(round.referee.lockouts.until_ms[self.seat])
        elif self._masher.waits and round.phases.phase == COUNTDOWN:
            self.due_ms += self._gap_ms()
        else:
            self._presses += 1
            turn = self._presses if self._masher.in_turn else self.chance.randrange(len(self._keys))
            self._down = self._keys[turn % len(self._keys)]
            self.due_ms += _TAP_MS
            self.round.press(self.seat, self._down, 1 << self._down, now_ms)

    def _sit_out(self, until_ms: int) -> None:
        """Presses in a lock-out do nothing, so they are only counted."""
        if self._masher.waits:
            self.due_ms = until_ms
        while self.due_ms < until_ms:
            self._presses += 1
            self.round.referee.recaps.count_stray_press(self.seat, self.round.clock.now_ms)
            self.due_ms += self._gap_ms()

    def _gap_ms(self) -> int:
        masher = self._masher
        if masher.burst and not self._presses % masher.burst:
            return self.chance.randrange(1000, 3000)
        if masher.dawdles:
            return 2 * _TAP_MS + int(1000 * self.chance.expovariate(masher.per_second))
        return int((600 + 800 * self.chance.random()) / masher.per_second)


def play_match(first: Player, second: Player, terms: Terms, seed: int) -> Result:
    """The first player sits on the left for an even seed, and on the right for an odd one."""
    match = Match()
    length = (3 if terms.game.on_points else 0) if terms.length is None else terms.length
    match.start(seed, terms.game.flag | terms.house_rules, length)
    result = Result(match, seed % 2)
    players = (first, second) if result.seat == LEFT else (second, first)
    round = Round(match.table)
    left, right = (_seated(player, seat, terms, result) for seat, player in enumerate(players))
    chance = random.Random(seed)
    while match.winner == NOBODY:
        match.deal()
        round.start(setup.Setup(left, right, same_match=match.rounds_played > 0), match.generator)
        play_round(round, dict(enumerate(players)), chance, result)
        match.finish_round(round.favoured(), round.slapped())
        for player, recap in zip((left, right), round.referee.recaps.of, strict=True):
            if not player.computer:
                player.pace_ms = recap.usual_ms() or player.pace_ms
    return result


def _seated(player: Player, seat: int, terms: Terms, result: Result) -> setup.Player:
    wait_ms = terms.wait_ms if seat == result.seat else 0
    if isinstance(player, int):
        computer = computer_for(result.match.table, seat, player)
        return setup.Player(computer=computer, lock_outs=terms.lock_outs, wait_ms=wait_ms)
    pace_ms = player.pace_ms if isinstance(player, Person) else 0  # It is as if they had played before.
    return setup.Player(player.scheme, lock_outs=terms.lock_outs, wait_ms=wait_ms, pace_ms=pace_ms)


def play_round(round: Round, players: Mapping[int, Player], chance: random.Random, result: Result) -> None:
    """The round has been started, and the players go by seat."""
    if result.match.rounds_played == _MOST_ROUNDS:
        raise TimeoutError(f"no winner in {_MOST_ROUNDS} rounds")
    everybody: list[_Fingers] = []
    for seat, player in players.items():
        if isinstance(player, Person):
            everybody.append(_PersonsFingers(round, seat, chance, player))
        elif isinstance(player, Masher):
            everybody.append(_MashersFingers(round, seat, chance, player))

    def tell(report: Report) -> None:
        if report.news in (PLAYED, SPAT, PENALTY):
            for fingers in everybody:
                fingers.notice(report.news, report.seat)

    round.report.send_to(tell)
    while round.phases.phase != OVER:
        now_ms, actor = round.clock.due_ms, None
        for fingers in everybody:
            if fingers.due_ms < now_ms:
                now_ms, actor = fingers.due_ms, fingers
        if round.phases.phase == COUNTDOWN:
            result.countdown_ms += now_ms - round.clock.now_ms
        for seat in (LEFT, RIGHT):
            if round.referee.lockouts.reason[seat]:
                result.locked_ms[seat] += now_ms - round.clock.now_ms
        round.clock.advance(now_ms)
        if actor:
            actor.act()
        if round.clock.paused:
            result.idle_pauses += 1
            round.clock.resume()
    round.report.send_to(None)
    result.playing_ms += round.clock.now_ms


def play_matches(first: Player, second: Player, count: int, terms: Terms | None = None) -> list[Result]:
    return [play_match(first, second, terms or Terms(), seed) for seed in range(count)]


def wins(first: Player, second: Player, count: int, terms: Terms | None = None) -> int:
    return sum(result.won for result in play_matches(first, second, count, terms))
