"""A child who errs is no masher, and a match that was only mashed changes nothing."""

import pytest

from spit.play.opponents import STEPS
from spit.play.seats import PileSeat
from spit.play.two_buttons import OnePressSeat
from spit.rules.cards import LEFT, RIGHT
from spit.rules.games import GAMES
from spit_tools.people.household import Household
from spit_tools.people.sparring import Masher, Person, Terms, play_matches
from support.simulated_handheld import SECOND, Handheld

NOT_COUNTED = "Too many misses to count"
both_schemes = pytest.mark.parametrize("scheme", [PileSeat, OnePressSeat])
every_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.title)


def pressing(handheld, moves, strays, seat=LEFT):
    """`win` will add three moves."""
    recap = handheld.until_live().round.referee.recaps.of[seat]
    recap.moves, recap.strays = moves - 3, strays
    recap.add_reaction(600)
    return handheld


def on_step(step, points=0):
    return Handheld(game=1, points=points).give(step=step, gentle=0, short_matches=0, streak=[4, 4])


@pytest.mark.parametrize(
    ("step", "winner", "moves", "strays", "counts"),
    [
        (19, LEFT, 5, 10, True),
        (19, LEFT, 5, 11, False),
        (19, RIGHT, 5, 2, True),
        (19, RIGHT, 4, 2, False),
        (3, RIGHT, 0, 4, True),
        (3, RIGHT, 0, 5, False),
    ],
)
def test_where_the_line_lies(step, winner, moves, strays, counts):
    handheld = on_step(step)
    before = dict(handheld.saved.entries)
    shown = pressing(handheld.start_alone(), moves, strays).win(winner).texts()
    assert (NOT_COUNTED not in shown, handheld.saved.entries != before) == (counts, counts)


def test_a_match_that_nobody_played_costs_no_step_and_blames_no_misses():
    handheld = pressing(on_step(19).start_alone(), 0, 0).win(RIGHT)
    assert ("No play, so it doesn't count" in handheld.texts(), handheld.profile().step) == (True, 19)


@pytest.mark.parametrize("quits", [False, True])
def test_a_lucky_first_round_is_given_back(quits):
    handheld = on_step(19, points=1)
    before = dict(handheld.saved.entries)
    pressing(handheld.start_alone(), 4, 0).win(LEFT)
    assert handheld.profile().medals_due
    pressing(handheld.again(), 1, 30).win(RIGHT)
    if quits:
        assert "Nobody wins" in handheld.press_on().pick("Quit").texts()
        handheld.pick("Quit to the title")
    while handheld.saved.in_progress:
        pressing(handheld.again(), 1, 30).win(RIGHT)
    assert handheld.restarted().saved.entries == before


def test_a_tantrum_in_the_last_round_does_not_take_the_others_win_away():
    handheld = Handheld(game=1, points=2).start()
    for _ in range(4):
        handheld.win(RIGHT).again()
    pressing(handheld, 1, 200).win(RIGHT)
    assert handheld.profile(1).statistics["wins_over"][0] == 1


def test_even_up_is_offered_against_a_masher_and_stays_though_the_match_does_not_count():
    handheld = pressing(Handheld(game=1).start(), 0, 30).win(RIGHT)
    handheld.run_for(SECOND)
    handheld.start().pick("Yes, a challenge!")
    while handheld.screen_name != "WinnerScreen":
        pressing(handheld.again(), 0, 30).win(RIGHT)
    assert (NOT_COUNTED in handheld.texts(), handheld.profile(1).medals) == (True, 0)
    assert list(handheld.restarted().start().table.piles) == [5, 3]


@every_game
@both_schemes
def test_a_child_with_one_press_in_four_wrong_is_seldom_locked_out_and_every_win_counts(game, scheme):
    child = Person(3700, errs=0.25, scheme=scheme)
    results = play_matches(child, Person(4500), 6, Terms(game))
    assert 10 * sum(each.locked_ms[each.seat] for each in results) < sum(each.playing_ms for each in results)
    household = Household(game, scheme)
    wins = [each for each in (household.play({LEFT: child}, seed, LEFT) for seed in range(8)) if each.won]
    assert wins
    assert all(each.counted for each in wins)


@every_game
@both_schemes
@pytest.mark.parametrize(("step", "per_second", "lock_outs"), [(19, 1, 1), (STEPS - 1, 12, 0)])
def test_a_toddler_and_a_masher_leave_the_save_as_it_was(game, scheme, step, per_second, lock_outs):
    household = Household(game, scheme)
    player = household.lone_player()
    player.step, player.lock_outs = step, lock_outs
    player.store()
    before = household.saved.lines()
    for seed in range(3):
        household.play({LEFT: Masher(per_second, scheme=scheme, dawdles=per_second < 2)}, seed, LEFT)
    assert household.saved.lines() == before
