"""What each gesture does with a button for each pile, and what every scheme shares."""

import pytest

from spit.play.keys import ACTION, NEXT
from spit.play.lockouts import FREE, MISSED
from spit.play.phases import COUNTDOWN, OVER, SLAPPING
from spit.play.report import BEAT, BEATEN, DROPPED, MISS, PLAYED, SPAT
from spit.play.seats import DISCARD_HELP, FAR_HELP, SLAP_HELP, TIE_HELP, TIE_PILE, PileSeat, Seat
from spit.play.setup import Player, Setup
from spit.play.two_buttons import HigherLowerSeat, OnePressSeat
from spit.rules.cards import CENTRE, LEFT, NO_STACK, NOBODY, PILES, RIGHT
from support.screenless_round import ScreenlessRound

BOTH_FIT = (
    "rules classic; left 8C | - | 2C | 9C | -; right 6D | 2D | - | - | -; centre 7H | 7S; reserves 3H | 3S"
)
FULL = (
    "rules quick; left 6C | - | - | - | -; right 2D | - | - | - | -;"
    " centre KH 9H | 4S 9S; draw KS KC QD JD JS"
)
ONLY_RIGHT_MOVES = FULL.replace("right 2D | -", "right 8D | 2D")
LAST_CARD = (
    "rules classic; left 8C | - | - | - | -; right 6D | 2D | - | - | -; centre 7H | 7S; reserves 3H | 3S"
)
ONE_DISCARD = (
    "rules quick; left 6C | - | - | - | -; right 6D | - | - | - | -; centre 8C 2C | 7D 4D; draw KS KC QD"
)
SCHEMES = [PileSeat, HigherLowerSeat, OnePressSeat]
FIRST_CARD = {PileSeat: 0, HigherLowerSeat: NEXT, OnePressSeat: NEXT}  # the key for the left seat's 8
PAUSE = {PileSeat: ACTION, HigherLowerSeat: NEXT, OnePressSeat: NEXT}


def test_a_pile_plays_near_and_with_action_far():
    assert ScreenlessRound(BOTH_FIT).tap(LEFT, 0).line("centre") == "7H 8C | 7S"
    assert ScreenlessRound(BOTH_FIT).tap(RIGHT, 0).line("centre") == "7H | 7S 6D"
    game = ScreenlessRound(BOTH_FIT).down(LEFT, ACTION).tap(LEFT, 0).wait(2000)
    assert (game.line("centre"), game.round.paused()) == ("7H | 7S 8C", False)


def test_a_tap_of_action_discards_near_on_release_and_is_harmless_in_classic():
    game = ScreenlessRound(FULL).down(RIGHT, ACTION).wait(300)
    assert game.line("discard") == "-"
    assert game.up(RIGHT, ACTION).line("discard") == "9S"
    assert ScreenlessRound(BOTH_FIT).tap(LEFT, ACTION).news(LEFT) == [DROPPED]


def test_action_and_a_pile_discards_far_and_only_once():
    game = (
        ScreenlessRound(FULL.replace("KH 9H", "3C KH 9H")).down(RIGHT, ACTION).tap(RIGHT, 4).up(RIGHT, ACTION)
    )
    assert game.line("discard") == "9H"


def test_a_refused_discard_names_its_pile():
    game = ScreenlessRound(ONLY_RIGHT_MOVES).tap(RIGHT, ACTION)
    assert (game.news(RIGHT), game.refusals[RIGHT].stack) == ([MISS], CENTRE + 1)


def test_a_tap_that_began_in_a_countdown_or_a_lock_out_is_dropped():
    game = ScreenlessRound(FULL.replace("JD JS", "JD 5S")).wait(1100).tap(LEFT, ACTION, 300)
    assert (game.news(LEFT), game.line("discard")) == ([DROPPED], "-")
    game = ScreenlessRound(ONLY_RIGHT_MOVES).tap(RIGHT, ACTION).tap(RIGHT, ACTION, 600)
    assert game.news(RIGHT) == [MISS, DROPPED]


def test_the_middle_button_asks_for_a_tie():
    game = ScreenlessRound(FULL).tap(LEFT, TIE_PILE).tap(RIGHT, 0)
    assert game.round.phases.countdown.tie_asked == [True, False]
    assert game.tap(RIGHT, TIE_PILE).round.phases.phase == OVER
    assert game.table.tie_called


def test_being_beaten_to_a_pile_does_not_ask_for_a_tie():
    record = (
        "rules quick; left 8C | 2C | - | - | -; right - | - | 8D | - | -; centre KH 7H | 4S JS; draw KS KC"
    )
    game = ScreenlessRound(record).tap(LEFT, 0).wait(400).tap(RIGHT, TIE_PILE)
    assert (game.news(RIGHT), game.round.phases.countdown.tie_asked[RIGHT]) == ([BEATEN], False)
    assert game.wait(1).tap(RIGHT, TIE_PILE).round.phases.countdown.tie_asked[RIGHT]


@pytest.mark.parametrize(("one_hand", "news"), [(False, PLAYED), (True, DROPPED)])
def test_one_hand_drops_a_press_while_another_pile_is_held(one_hand, news):
    game = ScreenlessRound(BOTH_FIT, one_hand=one_hand).down(RIGHT, 4).tap(RIGHT, 0)
    assert game.news(RIGHT) == [DROPPED, news]
    assert game.refusals[RIGHT].stack == PILES + (0 if one_hand else 4)


def test_slow_presses_cannot_hold_the_spit_back_for_over_4_s():
    game = ScreenlessRound(FULL, HigherLowerSeat)
    for turn in range(8):
        game.down(turn % 2, NEXT).wait(200).up(1 - turn % 2, NEXT).wait(299)
    assert game.wait(7).table.size[CENTRE] == 2
    assert game.wait(1).table.size[CENTRE] == 3


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_a_fresh_press_wins_the_slap(scheme, seat):
    game = ScreenlessRound(LAST_CARD, scheme, slap=True).tap(LEFT, FIRST_CARD[scheme])
    assert game.wait(200).tap(seat, ACTION).round.phases.slap_race.winner == seat


@pytest.mark.parametrize(("scheme", "key"), [(HigherLowerSeat, ACTION), (OnePressSeat, NEXT)])
def test_a_press_that_was_meant_for_the_last_pile_is_no_slap(scheme, key):
    game = ScreenlessRound(LAST_CARD, scheme, slap=True).wait(900).tap(LEFT, NEXT).wait(199).tap(RIGHT, key)
    assert (game.news(RIGHT), game.round.phases.slap_race.winner) == ([BEATEN], NOBODY)
    assert game.wait(1).tap(RIGHT, key).round.phases.slap_race.winner == RIGHT


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_press_that_lands_a_card_is_no_early_slap(scheme):
    game = ScreenlessRound(LAST_CARD.replace("6D", "QD 6D"), scheme, slap=True).down(RIGHT, ACTION)
    if scheme is PileSeat:
        game.tap(RIGHT, 0)
    game.up(RIGHT, ACTION).tap(LEFT, 0 if scheme is PileSeat else FIRST_CARD[scheme]).wait(300)
    assert game.tap(RIGHT, ACTION).round.phases.slap_race.winner == RIGHT


@pytest.mark.parametrize("scheme", SCHEMES)
def test_mashing_does_not_win_the_slap(scheme):
    game = ScreenlessRound(LAST_CARD.replace("6D", "QD"), scheme, slap=True)
    for press in range(30):
        game.wait(100).tap(RIGHT, ACTION)
        if press == 5:
            game.tap(LEFT, FIRST_CARD[scheme])
    assert (game.round.phases.phase, game.round.phases.slap_race.winner) == (OVER, NOBODY)


@pytest.mark.parametrize("scheme", [*SCHEMES, Seat])
@pytest.mark.parametrize("key", [0, ACTION, NEXT])
def test_only_the_schemes_own_key_pauses(scheme, key):
    game = ScreenlessRound(BOTH_FIT, scheme)
    game.round.hold(RIGHT, key, 10)
    assert game.round.paused() == (key != 0 if scheme is Seat else key == PAUSE[scheme])


def test_a_pause_freezes_time_drops_presses_and_ends_with_a_count():
    game = ScreenlessRound(BOTH_FIT).tap(LEFT, 2).wait(100)
    game.round.pause(100)
    game.wait(9000).tap(RIGHT, 0)
    game.now_ms = 0
    game.round.resume()
    counts = [(game.wait(ms).round.count_in, game.round.due_ms()) for ms in (499, 1, 999)]
    assert counts == [(1, 500), (2, 1000), (3, 1500)]
    assert game.tap(RIGHT, 0).tap(RIGHT, ACTION).news(RIGHT) == [DROPPED] * 3
    assert (game.refusals[RIGHT].stack, game.round.paused()) == (NO_STACK, False)
    assert game.wait(1).round.due_ms() == 1900
    assert [news for news, seat in game.reports if seat == NOBODY] == [BEAT, BEAT, SPAT]
    assert game.wait(399).round.referee.lockouts.reason[LEFT] == MISSED
    assert game.wait(1).round.referee.lockouts.reason[LEFT] == FREE
    assert game.tap(RIGHT, 0).news(RIGHT) == [PLAYED]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_slap_race_can_be_paused_and_keeps_the_time_that_it_had_left(scheme):
    game = ScreenlessRound(LAST_CARD, scheme, slap=True).tap(LEFT, FIRST_CARD[scheme]).wait(500)
    game.round.pause(500)
    game.wait(9000).tap(RIGHT, ACTION)
    assert game.round.paused() and game.resume().wait(1499).round.phases.phase == SLAPPING
    assert (game.wait(1).round.phases.phase, game.round.phases.slap_race.winner) == (OVER, NOBODY)


def test_a_pause_forgives_no_early_slap():
    game = ScreenlessRound(LAST_CARD, slap=True).tap(RIGHT, ACTION).tap(LEFT, 0)
    game.round.pause(0)
    assert game.round.paused()
    assert game.resume().tap(RIGHT, ACTION).tap(LEFT, ACTION).round.phases.slap_race.winner == LEFT


@pytest.mark.parametrize("scheme", SCHEMES)
@pytest.mark.parametrize("holder", [LEFT, RIGHT])
def test_no_held_button_stops_a_slap_race(scheme, holder):
    game = ScreenlessRound(LAST_CARD, scheme, slap=True).tap(LEFT, FIRST_CARD[scheme]).wait(300)
    game.round.hold(holder, PAUSE[scheme], 300)
    assert not game.round.paused()
    assert game.tap(1 - holder, ACTION).round.phases.slap_race.winner == 1 - holder


def test_a_press_runs_the_timers_that_were_due_before_it():
    game = ScreenlessRound(BOTH_FIT).tap(LEFT, 2)
    game.now_ms = 500
    assert game.tap(LEFT, 0).news(LEFT) == [MISS, PLAYED]


@pytest.mark.parametrize("scheme", SCHEMES)
def test_help_names_what_is_on_offer(scheme):
    assert ScreenlessRound(BOTH_FIT, scheme).help(LEFT) is None
    discarding = ScreenlessRound(ONLY_RIGHT_MOVES, scheme)
    assert discarding.help(RIGHT) is None
    tying = ScreenlessRound(FULL, scheme)
    assert tying.round.phases.phase == COUNTDOWN
    slapping = ScreenlessRound(LAST_CARD, scheme, slap=True).tap(LEFT, FIRST_CARD[scheme])
    offers = {}
    for topic, game in ((DISCARD_HELP, discarding), (TIE_HELP, tying), (SLAP_HELP, slapping)):
        offers[topic] = game.help(LEFT)
    if scheme is PileSeat:
        offers[FAR_HELP] = ScreenlessRound(BOTH_FIT, scheme).down(LEFT, ACTION).help(LEFT)
    assert list(offers.values()) == list(offers)


def test_a_press_moves_the_clock_and_puts_the_idle_pause_off():
    game = ScreenlessRound(BOTH_FIT)
    game.now_ms = 7000
    assert game.tap(LEFT, 1).round.clock.now_ms == 7000
    assert not game.wait(29999).round.paused()
    assert game.wait(1).round.paused()


def test_a_pause_comes_after_whatever_was_due_before_it():
    game = ScreenlessRound(BOTH_FIT).tap(LEFT, 2)
    game.round.pause(600)
    assert (game.round.clock.now_ms, game.round.referee.lockouts.reason[LEFT]) == (600, FREE)


def test_a_move_is_reported_before_its_bookkeeping_which_follows_in_pieces():
    game = ScreenlessRound(BOTH_FIT).down(LEFT, 0, settle=False)
    round = game.round
    assert (game.news(LEFT), round.referee.history.moves) == ([PLAYED], 0)
    assert [round.settle(), round.settle(), round.think(), round.think()] == [True, False, True, False]


def test_one_hand_lets_a_lone_press_and_action_through():
    game = ScreenlessRound(BOTH_FIT.replace("8C | - | 2C", "2C | - | 8C"), one_hand=True).down(LEFT, ACTION)
    assert game.tap(LEFT, 2).line("centre") == "7H | 7S 8C"


@pytest.mark.parametrize("ending", ["tap", "hold", "far play"])
def test_the_help_for_far_goes_when_action_has_served(ending):
    game = ScreenlessRound(BOTH_FIT).down(LEFT, ACTION)
    if ending == "far play":
        game.tap(LEFT, 0)
    else:
        game.wait(1000 if ending == "hold" else 0).up(LEFT, ACTION)
    assert game.help(LEFT) is None


def test_a_pause_in_the_count_stays_a_pause_and_the_next_round_starts_its_clock_afresh():
    game = ScreenlessRound(BOTH_FIT).wait(5000)
    round = game.round
    round.pause(5000)
    round.resume()
    round.pause(600)
    assert round.paused()
    round.resume()
    round.start(Setup(Player(PileSeat), Player(PileSeat)), round.referee.coin)
    assert (round.count_in, round.due_ms()) == (0, 0)


@pytest.mark.parametrize(("scheme", "length_ms"), [(PileSeat, 0), (OnePressSeat, 500)])
def test_a_discard_is_no_early_slap(scheme, length_ms):
    game = ScreenlessRound(FULL.replace("2D", "8D"), scheme, slap=True).down(LEFT, ACTION).wait(length_ms)
    if scheme is OnePressSeat:
        game.tap(LEFT, NEXT)
    assert game.up(LEFT, ACTION).news(LEFT)[-1] == PLAYED
    game.table.place(CENTRE, game.table.top[PILES] + 4)
    game.tap(RIGHT, FIRST_CARD[scheme])
    assert (game.table.gone_out(), game.round.phases.slap_race.forfeited) == (RIGHT, [False, False])
