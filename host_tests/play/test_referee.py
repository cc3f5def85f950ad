"""Refereeing in real time, on the referee alone."""

import pytest

from spit.play.lockouts import FREE, MISSED, WAITING
from spit.play.referee import (
    BEAT,
    CHANGED,
    COUNTDOWN,
    DROPPED,
    LIVE,
    MISS,
    OVER,
    SLAPPING,
    SPAT,
    WENT_OUT,
    Referee,
)
from spit.rules.cards import CENTRE, DISCARD, LEFT, NO_STACK, NOBODY, RIGHT, move_of
from spit.rules.record import position_lines
from spit.rules.shuffle import Generator
from spit.rules.table import Table
from support.simulated_handheld import copy_position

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


def refereed(record, **options):
    referee = Referee(copy_position(record, Table()))
    referee.slap_rule = options.get("slap", False)
    referee.start_round(Generator(1))
    return referee


def press(referee, at_ms, seat, what, far=0):
    referee.touch(at_ms)
    made = referee.attempt(move_of(seat, what, far))
    referee.advance(at_ms)
    return made


def centre(referee):
    return position_lines(referee.table)[3]


def test_lock_outs_double_up_to_eight_seconds_and_drop_presses():
    referee = refereed(RACE.replace("6D", "6D 5D"))
    now_ms = 0
    for length_ms in (500, 1000, 2000, 4000, 8000, 8000):
        assert not press(referee, now_ms, LEFT, 1)
        assert not press(referee, now_ms + length_ms - 1, LEFT, 0)
        assert list(referee.lockouts.reason) == [MISSED, FREE]
        now_ms += length_ms
        referee.advance(now_ms)
        assert referee.lockouts.reason[LEFT] == FREE
    assert centre(referee) == "centre 7H | 4S"


LONG_RUN = (
    "rules classic; left 7C 6C 5C 4C 3C 2C AC KC QC JC TC 9C 8C | 4D | - | - | -; right 4H | - | - | - | -;"
    " centre 7H | -"
)


def lock_outs_ms(referee, presses):
    """The wait that follows each press, where x is a miss and o a play."""
    lockouts = referee.lockouts
    found = []
    for letter in presses:
        press(referee, max(referee.now_ms, lockouts.until_ms[LEFT]) + 500, LEFT, "ox".index(letter))
        found.append(lockouts.length_ms[LEFT] if lockouts.reason[LEFT] else 0)
    return found


@pytest.mark.parametrize(
    ("presses", "lengths_ms"),
    [
        ("xooox", [500, 0, 0, 0, 500]),
        ("xooxoox", [500, 0, 0, 1000, 0, 0, 2000]),
        ("xxoooooox", [500, 1000, 0, 0, 0, 0, 0, 0, 500]),
        ("oooooox", [0, 0, 0, 0, 0, 0, 500]),
        ("xxxooox", [500, 1000, 2000, 1000, 1000, 0, 2000]),
        ("xxxxo", [500, 1000, 2000, 4000, 2000]),
    ],
)
def test_three_clean_plays_take_a_step_back_and_a_masher_waits_after_each_card(presses, lengths_ms):
    assert lock_outs_ms(refereed(LONG_RUN), presses) == lengths_ms


def test_lock_outs_are_kept_for_the_match():
    referee = refereed(LONG_RUN)
    lock_outs_ms(referee, "x")
    referee.use_plain_rules()
    referee.start_round(Generator())
    assert referee.lockouts.reason[LEFT] == FREE
    assert lock_outs_ms(referee, "x") == [1000]
    referee.start_match()
    assert lock_outs_ms(referee, "x") == [500]


QUICK_RACE = "rules quick; left 8C | 2C | - | - | -; right KD | - | - | - | -; centre 7H | 4S; draw TS TC TD"


@pytest.mark.parametrize(
    ("record", "enabled", "cards"),
    [(QUICK_RACE, True, [2, 3, 4, 5, 5]), (QUICK_RACE, False, [2] * 5), (RACE, True, [4] * 5)],
)
def test_in_quick_each_miss_after_a_rounds_first_draws_a_card(record, enabled, cards):
    referee = refereed(record)
    referee.lockouts.enabled[LEFT] = enabled
    for count in cards:
        press(referee, 10, LEFT, 1)
        referee.lockouts.clear()
        assert referee.table.layout_size[LEFT] == count


def test_a_penalty_card_can_be_played_and_does_not_put_the_hint_off():
    referee = refereed(QUICK_RACE.replace("TD", "5D"))
    for at_ms in (5000, 6000):
        press(referee, at_ms, RIGHT, 0)
    referee.advance(8000)
    assert (referee.hinting, list(referee.movable)) == (True, [0, 6])


def test_lock_outs_can_be_off_for_one_seat():
    referee = refereed(RACE)
    referee.lockouts.enabled[LEFT] = False
    press(referee, 10, LEFT, 1)
    press(referee, 10, RIGHT, 1)
    assert list(referee.lockouts.reason) == [FREE, MISSED]


BEATEN = "rules classic; left 6H 8C | 5C | - | - | -; right 6D | 2D | - | - | -; centre 7H | 4S"


@pytest.mark.parametrize(("late_ms", "reason"), [(0, FREE), (400, FREE), (401, MISSED)])
def test_being_beaten_to_a_pile_is_no_miss_for_400_ms(late_ms, reason):
    referee = refereed(BEATEN)
    assert press(referee, 100, LEFT, 0)
    assert not press(referee, 100 + late_ms, RIGHT, 0)
    assert referee.lockouts.reason[RIGHT] == reason


@pytest.mark.parametrize(("seat", "pile"), [(LEFT, 0), (RIGHT, 1)], ids=["not showing then", "never fitted"])
def test_the_grace_is_only_for_a_card_that_showed_and_fitted(seat, pile):
    referee = refereed(BEATEN)
    press(referee, 100, LEFT, 0)
    assert not press(referee, 100, seat, pile)
    assert referee.lockouts.reason[seat] == MISSED


def test_an_empty_pile_and_a_countdown_cost_nothing():
    for referee, pile in ((refereed(RACE), 4), (refereed(STUCK), 0)):
        assert not press(referee, 10, LEFT, pile)
        assert referee.lockouts.reason[LEFT] == FREE


def test_a_stuck_table_counts_down_and_spits_by_itself():
    referee = refereed(STUCK)
    for at_ms, count in ((0, 1), (499, 1), (500, 2), (1499, 3)):
        referee.advance(at_ms)
        assert (referee.phase, referee.count) == (COUNTDOWN, count)
    referee.advance(1500)
    assert (referee.phase, centre(referee)) == (LIVE, "centre 7H 3H | 9S JS")


def test_the_countdown_of_quick_is_brisk():
    referee = refereed(FULL)
    referee.advance(1199)
    assert centre(referee) == "centre 7H 9H | 4S 9S"
    referee.advance(1200)
    assert centre(referee) == "centre 7H 9H JS | 4S 9S JD"


def test_quick_hurries_a_countdown_that_follows_a_spit_or_offers_no_choice():
    referee = refereed(FULL)
    referee.advance(1949)
    assert referee.table.size[CENTRE] == 3
    referee.advance(1950)
    assert referee.table.size[CENTRE] == 4
    referee = refereed(FULL.replace("7H 9H", "9H"))
    referee.advance(750)
    assert referee.table.size[CENTRE] == 2


def test_a_round_opens_with_a_wait_three_beats_and_a_spit_and_times_itself():
    referee = refereed(LAST_CARD.replace("7H | 9S", "- | -").replace("3H | 3S", "JH 7H | 5S"))
    told = []
    referee.report = lambda news, seat: told.append((referee.now_ms, news, seat))
    referee.advance(2400)
    assert told == [(900, BEAT, NOBODY), (1400, BEAT, NOBODY), (1900, BEAT, NOBODY), (2400, SPAT, NOBODY)]
    press(referee, 3000, LEFT, 0)
    assert (referee.opened_ms, referee.out_ms, told[-1]) == (2400, 3000, (3000, WENT_OUT, LEFT))


def test_nobody_asks_for_a_tie_while_locked_out():
    referee = refereed(FULL.replace("right 2D | -", "right 2D | TD").replace("7H 9H", "7H KH 4H"))
    press(referee, 10, LEFT, 0)
    press(referee, 20, RIGHT, 1)
    assert (referee.may_tie(), referee.lockouts.reason[LEFT]) == (True, MISSED)
    for at_ms, asked in ((509, False), (510, True)):
        referee.touch(at_ms)
        referee.ask_tie(LEFT)
        assert referee.tie_asked[LEFT] == asked


def test_a_discard_cancels_the_countdown():
    referee = refereed(FULL)
    assert press(referee, 1100, LEFT, DISCARD)
    referee.advance(5000)
    assert (referee.phase, centre(referee)) == (LIVE, "centre 7H | 4S 9S")


def test_the_countdown_starts_again_if_a_discard_leaves_the_table_stuck():
    referee = refereed(FULL.replace("4S 9S", "KH 4S 9S"))
    assert press(referee, 1100, RIGHT, DISCARD)
    referee.advance(2299)
    assert (referee.phase, centre(referee)) == (COUNTDOWN, "centre 7H 9H | KH 4S")


def test_a_refused_discard_is_a_miss():
    referee = refereed(FULL.replace("6C", "8C"))
    assert not press(referee, 10, LEFT, DISCARD)
    assert referee.lockouts.reason[LEFT] == MISSED


@pytest.mark.parametrize(("second_ms", "tied"), [(2599, True), (2600, False)])
def test_a_tie_needs_both_in_one_countdown(second_ms, tied):
    referee = refereed(FULL)
    for at_ms, seat in ((100, LEFT), (200, LEFT), (second_ms, RIGHT)):
        assert referee.phase == COUNTDOWN
        referee.touch(at_ms)
        referee.ask_tie(seat)
    assert (referee.table.tie_called, referee.phase == OVER) == (tied, tied)


def test_both_get_a_hint_after_8_s_and_neither_is_moved_for():
    referee = refereed(RACE)
    referee.advance(7999)
    assert not referee.hinting
    referee.advance(8000)
    assert (referee.hinting, list(referee.movable)) == (True, [0, 5])
    referee.advance(29000)
    assert centre(referee) == "centre 7H | 4S"


def test_the_only_player_who_can_move_cannot_stall():
    referee = refereed(RACE.replace("6D", "QD"))
    press(referee, 15000, LEFT, 1)
    referee.advance(15999)
    assert (centre(referee), referee.movable[RIGHT]) == ("centre 7H | 4S", NO_STACK)
    referee.advance(16000)
    assert (centre(referee), referee.hinting) == ("centre 7H 8C | 4S", False)


def test_it_pauses_after_30_s_with_no_press():
    referee = refereed(RACE)
    referee.touch(1000)
    referee.advance(30999)
    assert not referee.paused
    referee.advance(99000)
    assert (referee.paused, referee.now_ms) == (True, 31000)


def test_time_in_countdowns_does_not_count_toward_the_pause():
    record = RACE.replace("7H | 4S", "9D | 4S").replace("6H 8C", "6H").replace("9H | 9S", "7H JH 4H | -")
    referee = refereed(record)
    referee.advance(99000)
    assert (referee.paused, referee.now_ms) == (True, 3 * 1500 + 30000)
    referee.resume()
    referee.advance(99000)
    assert (referee.paused, referee.now_ms) == (True, 3 * 1500 + 60000)


def test_a_pause_freezes_timers_and_drops_presses():
    referee = refereed(RACE)
    press(referee, 100, LEFT, 1)
    referee.pause()
    assert not press(referee, 5000, RIGHT, 0)
    referee.resume()
    referee.advance(599)
    assert referee.lockouts.reason[LEFT] == MISSED
    assert press(referee, 600, LEFT, 0)


def test_a_handicap_waits_after_each_play_and_is_no_miss():
    referee = refereed("rules classic; left 8C | 9C | KC | - | -; right 2D | - | - | - | -; centre 7H | 4S")
    referee.lockouts.handicap_ms[LEFT] = 1500
    assert press(referee, 100, LEFT, 0)
    assert not press(referee, 1599, LEFT, 1)
    assert referee.lockouts.reason[LEFT] == WAITING
    assert press(referee, 1600, LEFT, 1)


def slaps(referee, *times):
    for at_ms, seat in times:
        referee.touch(at_ms)
        referee.slap(seat)


@pytest.mark.parametrize(
    ("early", "slapper"),
    [([], RIGHT), ([(1999, RIGHT)], RIGHT), ([(2000, RIGHT)], LEFT), ([(2900, LEFT)], RIGHT)],
)
def test_the_first_slap_wins_unless_it_was_forfeited(early, slapper):
    referee = refereed(LAST_CARD, slap=True)
    slaps(referee, *early)
    press(referee, 3000, LEFT, 0)
    assert referee.phase == SLAPPING
    slaps(referee, (3100, RIGHT), (3200, LEFT))
    assert (referee.phase, referee.slapper) == (OVER, slapper)


@pytest.mark.parametrize(
    ("early_ms", "slapper"), [([2900], LEFT), ([1999, 2900], LEFT), ([2000, 2900], RIGHT)]
)
def test_the_player_who_goes_out_forfeits_only_by_mashing(early_ms, slapper):
    referee = refereed(LAST_CARD, slap=True)
    slaps(referee, *[(at_ms, LEFT) for at_ms in early_ms])
    press(referee, 3000, LEFT, 0)
    slaps(referee, (3100, LEFT), (3200, RIGHT))
    assert referee.slapper == slapper


@pytest.mark.parametrize(("early_ms", "forfeited"), [((2100, 2200), True), ((1900, 2200), False)])
def test_forgiving_a_press_brings_back_the_two_before_it(early_ms, forfeited):
    referee = refereed(LAST_CARD, slap=True)
    slaps(referee, *[(at_ms, LEFT) for at_ms in (*early_ms, 2900)])
    referee.early_slaps.forgive(LEFT)
    press(referee, 3000, LEFT, 0)
    assert referee.early_slaps.forfeited == [forfeited, False]


@pytest.mark.parametrize(("early_ms", "forfeited"), [(2000, True), (1999, False)])
def test_forgiving_the_losers_press_brings_back_the_one_before_it(early_ms, forfeited):
    referee = refereed(LAST_CARD, slap=True)
    slaps(referee, (early_ms, RIGHT), (2900, RIGHT))
    referee.early_slaps.forgive(RIGHT)
    press(referee, 3000, LEFT, 0)
    assert referee.early_slaps.forfeited == [False, forfeited]


def test_going_out_clears_lock_outs_and_the_race_lasts_2_s():
    referee = refereed(LAST_CARD, slap=True)
    press(referee, 100, RIGHT, 0)
    press(referee, 200, LEFT, 0)
    assert referee.lockouts.reason[RIGHT] == FREE
    referee.advance(2199)
    assert referee.phase == SLAPPING
    referee.advance(2200)
    assert (referee.phase, referee.slapper) == (OVER, NOBODY)


@pytest.mark.parametrize("centre", ["- | 9S", "9S | -"])
def test_there_is_no_slap_with_one_live_pile(centre):
    referee = refereed(LAST_CARD.replace("7H | 9S", centre), slap=True)
    press(referee, 100, LEFT, 0)
    assert referee.phase == OVER


def test_each_round_has_a_coin_of_its_own_and_it_is_fair():
    referee = refereed(RACE)
    tosses = []
    for seed in (*range(200), *range(200)):
        referee.start_round(Generator(seed))
        tosses.append(referee.toss())
    assert tosses[:200] == tosses[200:]
    assert 80 < sum(tosses[:200]) < 120


def test_the_end_of_a_lock_out_and_the_hint_are_reported():
    referee = refereed(RACE)
    press(referee, 100, RIGHT, 1)
    told = []
    referee.report = lambda news, seat: told.append((referee.now_ms, news, seat))
    referee.advance(9000)
    assert told == [(600, CHANGED, RIGHT), (8000, CHANGED, NOBODY)]


def test_a_discard_in_a_lock_out_is_dropped_and_none_is_offered_without_a_card_to_draw():
    referee = refereed(FULL.replace("2D", "8D"))
    told = []
    referee.report = lambda news, seat: told.append(news)
    press(referee, 10, LEFT, 0)
    assert not press(referee, 20, LEFT, DISCARD, far=1)
    assert (told, referee.refused[LEFT], referee.may_discard(LEFT)) == ([MISS, DROPPED], CENTRE + 1, True)
    assert not refereed(FULL.replace("2D", "8D").replace("KS KC QD JD JS", "-")).may_discard(LEFT)


def test_a_blocked_round_ends():
    referee = refereed(LAST_CARD.replace("8C | -", "8C | KC").replace("3H | 3S", "- | -").replace("9S", "5S"))
    press(referee, 100, LEFT, 0)
    assert (referee.phase, referee.table.gone_out()) == (OVER, NOBODY)


def test_plain_rules_bring_lock_outs_back_and_end_handicaps():
    referee = refereed(RACE)
    referee.lockouts.enabled[RIGHT] = False
    referee.lockouts.handicap_ms[LEFT] = 500
    referee.use_plain_rules()
    assert (referee.lockouts.enabled, referee.lockouts.handicap_ms) == ([True, True], [0, 0])


def test_asking_for_a_tie_is_answered_and_holds_back_only_that_countdown():
    referee = refereed(FULL.replace("4S 9S", "KH 4S 9S"))
    told = []
    referee.report = lambda news, seat: told.append(news)
    referee.ask_tie(LEFT)
    referee.ask_tie(LEFT)
    assert told == [CHANGED, DROPPED]
    press(referee, 100, RIGHT, DISCARD)
    referee.advance(1300)
    assert referee.spat_ms == 1300
