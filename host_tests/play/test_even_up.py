"""Even up's levels. `make bench PARTS=opponents` measures how well they balance."""

import pytest

from spit.play import even_up
from spit.rules.cards import DECK, LEFT, RIGHT
from spit.rules.games import GAMES
from spit.rules.match import Match
from spit.state.choices import MOST_LEVELS

every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def first_deal(game, level):
    match = Match()
    match.start(7, game.flag, 1)
    even_up.deal(match, level)
    return match.table


@every_game
@pytest.mark.parametrize(("seat", "way"), [(LEFT, 1), (RIGHT, -1)])
def test_every_level_makes_a_first_round_harder_for_one_seat_only(game, seat, way):
    tables = [first_deal(game, way * level) for level in range(MOST_LEVELS + 1)]
    hardness = [(-table.piles[seat], table.layout_size[seat]) for table in tables]
    assert hardness == sorted(set(hardness))
    for table in tables:
        assert (table.piles[1 - seat], table.layout_size[1 - seat]) == (5, sum(game.depths))
        assert sum(map(bool, table.size[5 * seat : 5 * seat + 5])) == table.piles[seat]
        assert sorted(
            card for cards, size in zip(table.cards, table.size, strict=True) for card in cards[:size]
        ) == [*range(DECK)]


def test_extra_cards_go_only_as_far_as_the_spit_cards():
    match = Match()
    match.owner[:] = bytes([LEFT] * 16 + [RIGHT] * 36)
    even_up.deal(match, 1)
    assert match.table.layout_size[LEFT] == 16


@pytest.mark.parametrize(
    ("level", "game", "words"),
    [(1, 0, "5 piles, +2 cards"), (4, 0, "3 piles"), (-5, 1, "3 piles, +1 card"), (-8, 2, "1 pile")],
)
def test_a_level_in_words(level, game, words):
    assert even_up.describe(level, GAMES[game]) == words


@every_game
def test_the_level_for_two_paces_grows_with_their_ratio_and_has_no_favourite_seat(game):
    tenths = [even_up.tenths_for(1000, slower_ms, game) for slower_ms in (1000, 1200, 1500, 3000)]
    assert (tenths[0], tenths) == (0, sorted(set(tenths)))
    assert even_up.tenths_for(3000, 1000, game) == -tenths[-1]
