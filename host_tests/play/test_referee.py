"""Refereeing in real time, with no seats and no screen."""

import pytest

from spit.play.lockouts import FREE, MISSED, WAITING
from spit.play.phases import COUNTDOWN, LIVE, OVER, SLAPPING
from spit.play.report import ASKED_A_TIE, BEAT, CHANGED, DROPPED, MISS, SPAT, WENT_OUT
from spit.play.setup import Player, Setup
from spit.rules.cards import CENTRE, DISCARD, LEFT, NO_STACK, NOBODY, RIGHT, move_of
from spit.rules.record import position_lines
from spit.rules.shuffle import Generator
from support.screenless_round import started, touch

RACE = (
    "rules classic; left 6H 8C | 2C | KC | - | -; right 6D | 2D | KD | - | -;"
    " centre 7H | 4S; reserves 9H | 9S"
)
STUCK = "rules classic; left 2C | - | - | - | -; right 2D | - | - | - | -; centre 7H | 9S; reserves 3H | JS"
FULL = (
    "rules quick; left 6C | - | - | - | -; right 2D | - | - | - | -;"
    " centre 7H 9H | 4S 9S; draw KS KC QD JD JS"
)
LAST_CARD = (
    "rules classic; left 8C | - | - | - | -; right 2D | - | - | - | -; centre 7H | 9S; reserves 3H | 3S"
)


def press(round, at_ms, seat, what, far=0):
    touch(round, at_ms)
    made = round.referee.attempt(move_of(seat, what, far))
    round.clock.advance(at_ms)
    return made


def centre(round):
    return position_lines(round.table)[3]


def test_lock_outs_double_up_to_eight_seconds_and_drop_presses():
    round = started(RACE.replace("6D", "6D 5D"))
    now_ms = 0
    for length_ms in (500, 1000, 2000, 4000, 8000, 8000):
        assert not press(round, now_ms, LEFT, 1)
        assert not press(round, now_ms + length_ms - 1, LEFT, 0)
        assert list(round.referee.lockouts.reason) == [MISSED, FREE]
        now_ms += length_ms
        round.clock.advance(now_ms)
        assert round.referee.lockouts.reason[LEFT] == FREE
    assert centre(round) == "centre 7H | 4S"


LONG_RUN = (
    "rules classic; left 7C 6C 5C 4C 3C 2C AC KC QC JC TC 9C 8C | 4D | - | - | -; right 4H | - | - | - | -;"
    " centre 7H | -"
)


def lock_outs_ms(round, presses):
    """The wait that follows each press, where x is a miss and o a play."""
    lockouts = round.referee.lockouts
    found = []
    for letter in presses:
        press(round, max(round.clock.now_ms, lockouts.until_ms[LEFT]) + 500, LEFT, "ox".index(letter))
        found.append(lockouts.length_ms[LEFT] if lockouts.reason[LEFT] else 0)
    return found


@pytest.mark.parametrize(
    ("presses", "lengths_ms"),
    [
        ("xooox", [500, 0, 0, 0, 500]),
        ("xooxoox", [500, 0, 0, 1000, 0, 0, 2000]),
        ("xxoooooox", [500, 1000, 0, 0, 0, 0, 0, 0, 500]),
        ("oooooox", [0, 0, 0, 0, 0, 0, 500]),
        ("xxxooox", [500, 1000, 2000, 0, 0, 0, 2000]),
    ],
)
def test_three_clean_plays_take_a_strike_back(presses, lengths_ms):
    assert lock_outs_ms(started(LONG_RUN), presses) == lengths_ms


@pytest.mark.parametrize(("look_ms", "strikes"), [(999, 1), (1000, 0)])
def test_one_play_after_a_good_look_takes_a_strike_back(look_ms, strikes):
    round = started(RACE)
    press(round, 100, LEFT, 1)
    assert press(round, round.referee.lockouts.until_ms[LEFT] + look_ms, LEFT, 0)
    round.settle()
    assert round.referee.lockouts.strikes[LEFT] == strikes


def with_strikes(round, strikes, seat=LEFT):
    round.referee.lockouts.strikes[seat] = strikes
    return round


GOING_SECOND = (
    "rules classic; left 8C | TC | 2C | - | -; right 9D | KD | - | - | -; centre 7H | 5S; reserves 3H | 3S"
)


@pytest.mark.parametrize(("strikes", "others", "reason"), [(3, 0, FREE), (4, 0, WAITING), (4, 4, FREE)])
def test_a_masher_lets_the_other_player_go_first(strikes, others, reason):
    round = with_strikes(with_strikes(started(GOING_SECOND), strikes), others, RIGHT)
    press(round, 100, LEFT, 0)
    round.clock.advance(6099)
    assert round.referee.lockouts.reason[LEFT] == reason
    round.clock.advance(6100)
    assert round.referee.lockouts.reason[LEFT] == FREE


def test_a_masher_goes_on_as_soon_as_the_other_cannot_but_serves_a_lock_out_in_full():
    round = with_strikes(started(GOING_SECOND), 4)
    press(round, 100, LEFT, 0)
    press(round, 600, RIGHT, 0)
    assert press(round, 601, LEFT, 1)
    round = with_strikes(started(GOING_SECOND.replace("7H", "8H")), 4)
    press(round, 100, LEFT, 2)
    press(round, 600, RIGHT, 0)
    assert [press(round, at_ms, LEFT, 1) for at_ms in (8099, 8100)] == [False, True]


@pytest.mark.parametrize(("strikes", "reason"), [(1, FREE), (2, MISSED)])
def test_two_strikes_end_the_grace_for_a_late_press_and_an_empty_pile(strikes, reason):
    for pile in (0, 4):
        round = with_strikes(started(BEATEN), strikes, RIGHT)
        press(round, 100, LEFT, 0)
        press(round, 200, RIGHT, pile)
        assert round.referee.lockouts.reason[RIGHT] == reason


@pytest.mark.parametrize(
    ("record", "strikes", "favoured"),
    [
        (RACE, (4, 0), NOBODY),
        (RACE, (5, 0), RIGHT),
        (RACE, (0, 7), LEFT),
        (RACE, (5, 5), NOBODY),
        (FULL, (5, 0), NOBODY),
    ],
)
def test_whoever_goes_on_mashing_loses_the_choice_in_a_pick_up(record, strikes, favoured):
    round = started(record)
    round.referee.lockouts.strikes[:] = strikes
    assert round.favoured() == favoured


def test_a_patient_round_plays_no_hint_and_counts_down_only_when_it_is_told_to():
    for record in (RACE.replace("6D", "QD"), STUCK):
        round = started(record, patient=True)
        before = centre(round)
        round.clock.advance(29_000)
        assert (centre(round), round.phases.countdown.count) == (before, 0)
    round.go_on()
    round.clock.advance(30_500)
    assert centre(round) == "centre 7H 3H | 9S JS"


def test_lock_outs_are_kept_for_the_match():
    round = started(LONG_RUN)
    lock_outs_ms(round, "x")
    round.start(Setup(Player(), Player(), same_match=True), Generator())
    assert round.referee.lockouts.reason[LEFT] == FREE
    assert lock_outs_ms(round, "x") == [1000]
    round.start(Setup(Player(), Player()), Generator())
    assert lock_outs_ms(round, "x") == [500]


QUICK_RACE = "rules quick; left 8C | 2C | - | - | -; right KD | - | - | - | -; centre 7H | 4S; draw TS TC TD"


@pytest.mark.parametrize(
    ("record", "enabled", "cards"),
    [(QUICK_RACE, True, [2, 3, 4, 5, 5]), (QUICK_RACE, False, [2] * 5), (RACE, True, [4] * 5)],
)
def test_in_quick_each_miss_after_a_rounds_first_draws_a_card(record, enabled, cards):
    round = started(record, left={"lock_outs": enabled})
    for count in cards:
        press(round, 10, LEFT, 1)
        round.referee.lockouts.clear()
        assert round.table.layout_size[LEFT] == count


def test_a_penalty_card_can_be_played_and_does_not_put_the_hint_off():
    round = started(QUICK_RACE.replace("TD", "5D"))
    for at_ms in (5000, 6000):
        press(round, at_ms, RIGHT, 0)
    round.clock.advance(8000)
    assert (round.phases.hinting, list(round.phases.movable)) == (True, [0, 6])


def test_lock_outs_can_be_off_for_one_seat():
    round = started(RACE, left={"lock_outs": False})
    press(round, 10, LEFT, 1)
    press(round, 10, RIGHT, 1)
    assert list(round.referee.lockouts.reason) == [FREE, MISSED]


BEATEN = "rules classic; left 6H 8C | 5C | - | - | -; right 6D | 2D | - | - | -; centre 7H | 4S"


@pytest.mark.parametrize(("late_ms", "reason"), [(0, FREE), (400, FREE), (401, MISSED)])
def test_being_beaten_to_a_pile_is_no_miss_for_400_ms(late_ms, reason):
    round = started(BEATEN)
    assert press(round, 100, LEFT, 0)
    assert not press(round, 100 + late_ms, RIGHT, 0)
    assert round.referee.lockouts.reason[RIGHT] == reason


@pytest.mark.parametrize(("seat", "pile"), [(LEFT, 0), (RIGHT, 1)], ids=["not showing then", "never fitted"])
def test_the_grace_is_only_for_a_card_that_showed_and_fitted(seat, pile):
    round = started(BEATEN)
    press(round, 100, LEFT, 0)
    assert not press(round, 100, seat, pile)
    assert round.referee.lockouts.reason[seat] == MISSED


def test_an_empty_pile_and_a_countdown_cost_nothing():
    for round, pile in ((started(RACE), 4), (started(STUCK), 0)):
        assert not press(round, 10, LEFT, pile)
        assert round.referee.lockouts.reason[LEFT] == FREE


def test_a_stuck_table_counts_down_and_spits_by_itself():
    round = started(STUCK)
    for at_ms, count in ((0, 1), (499, 1), (500, 2), (1499, 3)):
        round.clock.advance(at_ms)
        assert (round.phases.phase, round.phases.countdown.count) == (COUNTDOWN, count)
    round.clock.advance(1500)
    assert (round.phases.phase, centre(round)) == (LIVE, "centre 7H 3H | 9S JS")


def test_the_countdown_of_quick_is_brisk():
    round = started(FULL)
    round.clock.advance(1199)
    assert centre(round) == "centre 7H 9H | 4S 9S"
    round.clock.advance(1200)
    assert centre(round) == "centre 7H 9H JS | 4S 9S JD"


def test_quick_hurries_a_countdown_that_follows_a_spit_or_offers_no_choice():
    round = started(FULL)
    round.clock.advance(1949)
    assert round.table.size[CENTRE] == 3
    round.clock.advance(1950)
    assert round.table.size[CENTRE] == 4
    round = started(FULL.replace("7H 9H", "9H"))
    round.clock.advance(750)
    assert round.table.size[CENTRE] == 2


def test_a_round_opens_with_a_wait_three_beats_and_a_spit_and_times_itself():
    round = started(LAST_CARD.replace("7H | 9S", "- | -").replace("3H | 3S", "JH 7H | 5S"))
    told = []
    round.report.send_to(lambda report: told.append((round.clock.now_ms, report.news, report.seat)))
    round.clock.advance(2400)
    assert told == [(900, BEAT, NOBODY), (1400, BEAT, NOBODY), (1900, BEAT, NOBODY), (2400, SPAT, NOBODY)]
    press(round, 3000, LEFT, 0)
    assert (round.phases.countdown.opened_ms, round.phases.out_ms, told[-1]) == (
        2400,
        3000,
        (3000, WENT_OUT, LEFT),
    )


def test_nobody_asks_for_a_tie_while_locked_out():
    round = started(FULL.replace("right 2D | -", "right 2D | TD").replace("7H 9H", "7H KH 4H"))
    press(round, 10, LEFT, 0)
    press(round, 20, RIGHT, 1)
    assert (round.phases.may_tie(), round.referee.lockouts.reason[LEFT]) == (True, MISSED)
    for at_ms, asked in ((509, False), (510, True)):
        touch(round, at_ms)
        round.referee.ask_tie(LEFT)
        assert round.phases.countdown.tie_asked[LEFT] == asked


def test_a_discard_cancels_the_countdown():
    round = started(FULL)
    assert press(round, 1100, LEFT, DISCARD)
    round.clock.advance(5000)
    assert (round.phases.phase, centre(round)) == (LIVE, "centre 7H | 4S 9S")


def test_the_countdown_starts_again_if_a_discard_leaves_the_table_stuck():
    round = started(FULL.replace("4S 9S", "KH 4S 9S"))
    assert press(round, 1100, RIGHT, DISCARD)
    round.clock.advance(2299)
    assert (round.phases.phase, centre(round)) == (COUNTDOWN, "centre 7H 9H | KH 4S")


def test_a_refused_discard_is_a_miss():
    round = started(FULL.replace("6C", "8C"))
    assert not press(round, 10, LEFT, DISCARD)
    assert round.referee.lockouts.reason[LEFT] == MISSED


@pytest.mark.parametrize(("second_ms", "tied"), [(2599, True), (2600, False)])
def test_a_tie_needs_both_in_one_countdown(second_ms, tied):
    round = started(FULL)
    for at_ms, seat in ((100, LEFT), (200, LEFT), (second_ms, RIGHT)):
        assert round.phases.phase == COUNTDOWN
        touch(round, at_ms)
        round.referee.ask_tie(seat)
    assert (round.table.tie_called, round.phases.phase == OVER) == (tied, tied)


def test_both_get_a_hint_after_8_s_and_neither_is_moved_for():
    round = started(RACE)
    round.clock.advance(7999)
    assert not round.phases.hinting
    round.clock.advance(8000)
    assert (round.phases.hinting, list(round.phases.movable)) == (True, [0, 5])
    round.clock.advance(29000)
    assert centre(round) == "centre 7H | 4S"


def test_the_only_player_who_can_move_cannot_stall():
    round = started(RACE.replace("6D", "QD"))
    press(round, 15000, LEFT, 1)
    round.clock.advance(15999)
    assert (centre(round), round.phases.movable[RIGHT]) == ("centre 7H | 4S", NO_STACK)
    round.clock.advance(16000)
    assert (centre(round), round.phases.hinting) == ("centre 7H 8C | 4S", False)


def test_it_pauses_after_30_s_with_no_press():
    round = started(RACE)
    touch(round, 1000)
    round.clock.advance(30999)
    assert not round.clock.paused
    round.clock.advance(99000)
    assert (round.clock.paused, round.clock.now_ms) == (True, 31000)


def test_time_in_countdowns_does_not_count_toward_the_pause():
    record = RACE.replace("7H | 4S", "9D | 4S").replace("6H 8C", "6H").replace("9H | 9S", "7H JH 4H | -")
    round = started(record)
    round.clock.advance(99000)
    assert (round.clock.paused, round.clock.now_ms) == (True, 3 * 1500 + 30000)
    round.clock.resume()
    round.clock.advance(99000)
    assert (round.clock.paused, round.clock.now_ms) == (True, 3 * 1500 + 60000)


def test_a_pause_freezes_timers_and_drops_presses():
    round = started(RACE)
    press(round, 100, LEFT, 1)
    round.pause(100)
    assert not press(round, 5000, RIGHT, 0)
    round.clock.resume()
    round.clock.advance(599)
    assert round.referee.lockouts.reason[LEFT] == MISSED
    assert press(round, 600, LEFT, 0)


def test_a_wait_follows_each_play_and_is_no_miss():
    round = started(
        "rules classic; left 8C | 9C | KC | - | -; right 2D | - | - | - | -; centre 7H | 4S",
        left={"wait_ms": 1500},
    )
    assert press(round, 100, LEFT, 0)
    assert not press(round, 1599, LEFT, 1)
    assert round.referee.lockouts.reason[LEFT] == WAITING
    assert press(round, 1600, LEFT, 1)


def slaps(round, *times):
    for at_ms, seat in times:
        touch(round, at_ms)
        round.referee.slap(seat)


@pytest.mark.parametrize(
    ("early", "slapper"),
    [([], RIGHT), ([(1999, RIGHT)], RIGHT), ([(2000, RIGHT)], LEFT), ([(2900, LEFT)], RIGHT)],
)
def test_the_first_slap_wins_unless_it_was_forfeited(early, slapper):
    round = started(LAST_CARD, slap=True)
    slaps(round, *early)
    press(round, 3000, LEFT, 0)
    assert round.phases.phase == SLAPPING
    slaps(round, (3100, RIGHT), (3200, LEFT))
    assert (round.phases.phase, round.phases.slap_race.winner) == (OVER, slapper)


@pytest.mark.parametrize(
    ("early_ms", "slapper"), [([2900], LEFT), ([1999, 2900], LEFT), ([2000, 2900], RIGHT)]
)
def test_the_player_who_goes_out_forfeits_only_by_mashing(early_ms, slapper):
    round = started(LAST_CARD, slap=True)
    slaps(round, *[(at_ms, LEFT) for at_ms in early_ms])
    press(round, 3000, LEFT, 0)
    slaps(round, (3100, LEFT), (3200, RIGHT))
    assert round.phases.slap_race.winner == slapper


@pytest.mark.parametrize(("early_ms", "forfeited"), [((2100, 2200), True), ((1900, 2200), False)])
def test_forgiving_a_press_brings_back_the_two_before_it(early_ms, forfeited):
    round = started(LAST_CARD, slap=True)
    slaps(round, *[(at_ms, LEFT) for at_ms in (*early_ms, 2900)])
    round.phases.slap_race.forgive(LEFT)
    press(round, 3000, LEFT, 0)
    assert round.phases.slap_race.forfeited == [forfeited, False]


@pytest.mark.parametrize(("early_ms", "forfeited"), [(2000, True), (1999, False)])
def test_forgiving_the_losers_press_brings_back_the_one_before_it(early_ms, forfeited):
    round = started(LAST_CARD, slap=True)
    slaps(round, (early_ms, RIGHT), (2900, RIGHT))
    round.phases.slap_race.forgive(RIGHT)
    press(round, 3000, LEFT, 0)
    assert round.phases.slap_race.forfeited == [False, forfeited]


def test_going_out_clears_lock_outs_and_the_race_lasts_2_s():
    round = started(LAST_CARD, slap=True)
    press(round, 100, RIGHT, 0)
    press(round, 200, LEFT, 0)
    assert round.referee.lockouts.reason[RIGHT] == FREE
    round.clock.advance(2199)
    assert round.phases.phase == SLAPPING
    round.clock.advance(2200)
    assert (round.phases.phase, round.phases.slap_race.winner) == (OVER, NOBODY)


@pytest.mark.parametrize("centre", ["- | 9S", "9S | -"])
def test_there_is_no_slap_with_one_live_pile(centre):
    round = started(LAST_CARD.replace("7H | 9S", centre), slap=True)
    press(round, 100, LEFT, 0)
    assert round.phases.phase == OVER


def test_each_round_has_a_coin_of_its_own_and_it_is_fair():
    round = started(RACE)
    tosses = []
    for seed in (*range(200), *range(200)):
        round.start(Setup(Player(), Player()), Generator(seed))
        tosses.append(round.toss())
    assert tosses[:200] == tosses[200:]
    assert 80 < sum(tosses[:200]) < 120


def test_the_end_of_a_lock_out_and_the_hint_are_reported():
    round = started(RACE)
    press(round, 100, RIGHT, 1)
    told = []
    round.report.send_to(lambda report: told.append((round.clock.now_ms, report.news, report.seat)))
    round.clock.advance(9000)
    assert told == [(600, CHANGED, RIGHT), (8000, CHANGED, NOBODY)]


def test_a_discard_in_a_lock_out_is_dropped_and_none_is_offered_without_a_card_to_draw():
    round = started(FULL.replace("2D", "8D"))
    told = []
    round.report.send_to(lambda report: told.append(report.news))
    press(round, 10, LEFT, 0)
    assert not press(round, 20, LEFT, DISCARD, far=1)
    assert (told, round.report.stack, round.phases.may_discard(LEFT)) == ([MISS, DROPPED], CENTRE + 1, True)
    assert not started(FULL.replace("2D", "8D").replace("KS KC QD JD JS", "-")).phases.may_discard(LEFT)


def test_a_blocked_round_ends():
    round = started(LAST_CARD.replace("8C | -", "8C | KC").replace("3H | 3S", "- | -").replace("9S", "5S"))
    press(round, 100, LEFT, 0)
    assert (round.phases.phase, round.table.gone_out()) == (OVER, NOBODY)


def test_a_round_takes_nothing_from_the_last_ones_setup():
    round = started(RACE, left={"wait_ms": 500}, right={"lock_outs": False})
    round.start(Setup(Player(), Player(), same_match=True), Generator())
    press(round, 10, RIGHT, 1)
    press(round, 10, LEFT, 0)
    assert list(round.referee.lockouts.reason) == [FREE, MISSED]


def test_asking_for_a_tie_is_answered_and_holds_back_only_that_countdown():
    round = started(FULL.replace("4S 9S", "KH 4S 9S"))
    told = []
    round.report.send_to(lambda report: told.append(report.news))
    round.referee.ask_tie(LEFT)
    round.referee.ask_tie(LEFT)
    assert told == [ASKED_A_TIE, DROPPED]
    press(round, 100, RIGHT, DISCARD)
    round.clock.advance(1300)
    assert round.phases.countdown.spat_ms == 1300
