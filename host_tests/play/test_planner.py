"""The benchmark's planner, whose choices must be just those that each scheme's buttons give."""

import random

import pytest

from spit.play.keys import ACTION, NEXT
from spit.play.seats import PileSeat
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.cards import LEFT, PILES, RANKS, RIGHT, SUITS
from spit_tools.people.planner import best_play, plays_on_offer
from support.screenless_round import ScreenlessRound

TWO_KEYS = [(NEXT,), (ACTION,)]
GESTURES = {
    PileSeat: [(*far, pile) for far in ((), (ACTION,)) for pile in range(PILES)],
    OnePressSeat: TWO_KEYS,
    HigherLowerSeat: TWO_KEYS,
}


def made_by(keys, record, scheme, seat):
    game = ScreenlessRound(record, scheme)
    for key in keys:
        game.down(seat, key)
    return (game.table.source, game.table.target) if game.table.layout_size[seat] < PILES else None


@pytest.mark.parametrize("scheme", GESTURES)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_the_planner_has_every_play_that_the_buttons_make_and_no_other(scheme, seat):
    chance = random.Random(1)
    for _ in range(100):
        cards = chance.sample([rank + suit for rank in RANKS[:4] + RANKS[-3:] for suit in SUITS], 12)
        left, right, centre = (" | ".join(cards[start : start + 5]) for start in (0, 5, 10))
        record = f"rules classic; left {left}; right {right}; centre {centre}"
        table = ScreenlessRound(record, scheme).table
        planned = {
            play.keys: (play.pile, play.centre) for play in plays_on_offer(table, table.top, seat, scheme)
        }
        made = {keys: made_by(keys, record, scheme, seat) for keys in GESTURES[scheme]}
        assert planned.items() <= made.items()
        assert set(planned.values()) == set(made.values()) - {None}


@pytest.mark.parametrize(
    ("scheme", "left", "right", "pile"),
    [
        (PileSeat, "6C | 8C | 9C | TC | JC", "KD", 1),
        (HigherLowerSeat, "6C | 8C | 9C | TC | JC", "KD", 1),
        (OnePressSeat, "6C | 8C | 9C | TC | JC", "KD", 0),
        (HigherLowerSeat, "6C | 8C | - | - | -", "5D", 1),
        (HigherLowerSeat, "6C | 8C | - | - | -", "9D", 0),
    ],
)
def test_the_planner_starts_a_run_and_shuts_the_other_out_where_the_scheme_lets_them(
    scheme, left, right, pile
):
    table = ScreenlessRound(
        f"rules classic; left {left}; right {right} | - | - | - | -; centre 7H | 3S"
    ).table
    assert {best_play(table, LEFT, scheme, random.Random(seed)).pile for seed in range(8)} == {pile}
