"""Scripted people who start from a blank save and take what is offered, with no screens.

The handheld's own code sets each round up and scores it, so the ladder and Even up are the real ones.
"""

import random
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from typing import Any

from spit.play.round import Round
from spit.play.seats import PileSeat
from spit.play.two_buttons import HigherLowerSeat
from spit.rules.cards import NOBODY
from spit.rules.games import GAMES, Game
from spit_tools.boards import load_board
from spit_tools.people.sparring import Masher, Person, Result, play_round
from spit_tools.sim.simulator import Simulator


class Household:
    def __init__(self, game: Game, scheme: type = PileSeat) -> None:
        """The people all play by that scheme."""
        simulator = Simulator(load_board("pad" if scheme is PileSeat else "pimoroni-2.8")).power_on()
        self._load = simulator.sandbox.load
        self._two_buttons = simulator.context.controls.two_buttons
        self._storage = simulator.handheld.storage
        self._settings = {"game": GAMES.index(game)}
        self._scheme = scheme
        self.start_afresh()

    def start_afresh(self) -> None:
        self.saved = self._load("spit.state.saved").SavedState(self._storage)
        self._load("spit.state.reading").take(self.saved, self._load("spit.state.reading").blank())
        self.saved.settings.update(self._settings)
        if self._scheme is HigherLowerSeat:
            for name in ("player-0", "player-1"):
                self.saved.put(name, {"one_press": 0})
        self.saved.save = lambda: None
        self._round = Round(self.saved.match.table)
        self.offers = 0  # of Even up

    def lone_player(self) -> Any:  # noqa: ANN401
        return self._load("spit.state.profiles").seated(self.saved, self.saved.settings, NOBODY)

    def play(self, people: Mapping[int, Person | Masher], seed: int, seat: int) -> Result:
        """One match between those, by seat. The result is told from that seat."""
        saved = self.saved
        deal = self._load("spit.state.dealing").deal
        chance = random.Random(seed)
        result = Result(saved.match, seat)
        self._load("spit.state.matches").begin(saved, seed, seat if len(people) == 1 else NOBODY)
        while True:
            deal(saved, self._round, self._two_buttons, same_match=saved.match.rounds_played > 0)
            play_round(self._round, people, chance, result)
            bests = self._load("spit.state.scoring").score_round(saved, self._round)
            if saved.offers_even_up:
                self._accept_even_up()
            if not saved.in_progress:
                not_counted = self._load("spit.state.profiles").NOT_COUNTED
                result.counted = all(name != not_counted for _, name in bests)
                return replace(result, match=copy(saved.match))  # The next match is played on the same one.

    def _accept_even_up(self) -> None:
        saved = self.saved
        people = self._load("spit.state.profiles").people_in(saved, saved.match_settings)
        self._load("spit.state.pairs").accept(saved, people)
        saved.offers_even_up = False
        self.offers += 1

    def climb(self, player: Person | Masher, seeds: range) -> list[int]:
        """Returns a newcomer's first step, and the one after each match. They change seats each time."""
        self.start_afresh()
        steps = [self.lone_player().step]
        for seed in seeds:
            self.play({seed % 2: player}, seed, seed % 2)
            steps.append(self.lone_player().step)
        return steps
