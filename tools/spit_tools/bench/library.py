"""How fast the Python library plays."""

import random
import time

from spit.library import Match
from spit.rules.games import GAMES
from spit_tools.bench.report import Row

ROUNDS = 2000


def library() -> list[Row]:
    """Each round is dealt as a new match and played out with random legal moves. The time is one core's."""
    rows = []
    for game in GAMES:
        chance = random.Random(1)
        start = time.process_time()
        for seed in range(ROUNDS):
            position = Match(game.name, seed=seed).position
            while moves := position.legal_moves():
                position.push(chance.choice(moves))
        rate = ROUNDS / (time.process_time() - start)
        rows.append(Row(f"The library, rounds of {game.title}", f"{rate:.0f} a second"))
    return rows
