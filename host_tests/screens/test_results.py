"""The screens after a round, and what they count."""

import random

import pytest

from spit.play.opponents import OPPONENTS, STEPS
from spit.rules.cards import CENTRE, LEFT, NO_STACK, RIGHT
from spit.rules.games import STACK
from spit_tools.people.players import play_until
from support.glasses import SQUARE_PAD
from support.simulated_handheld import MS, SECOND, Handheld, assert_as_redrawn

both_sizes = pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])


def one_point(board="pad", **settings):
    return Handheld(board, game=1, points=0, **settings)


def test_the_pick_up_says_who_took_what_and_ignores_presses_for_a_second():
    handheld = Handheld()
    play_until(handheld, "RoundResultScreen", 1)
    small, large = sorted(handheld.table.size[CENTRE : CENTRE + 2])
    takes = (small, large) if handheld.table.gone_out() == LEFT else (large, small)
    held = [handheld.saved.match.held(seat) for seat in (LEFT, RIGHT)]
    handheld.start().run_for(2 * SECOND)
    assert f"{held[0]}+{takes[0]}{held[1]}+{takes[1]}cards to go" in handheld.texts()
    assert handheld.start().screen_name == "RoundScreen"


@both_sizes
@pytest.mark.parametrize(
    ("screen_name", "seed", "settings"),
    [
        ("RoundResultScreen", 1, {"rounds": 2}),
        ("RoundResultScreen", 2, {}),
        ("RoundResultScreen", 1, {"game": 1, "points": 2, "slap": 1}),
        ("WinnerScreen", 1, {"game": 1, "points": 0}),
        ("WinnerScreen", 1, {"game": 1, "points": 0, "computer": 2, "step": 3}),
    ],
)
def test_every_frame_of_motion_equals_a_redraw_and_the_motion_ends(board, screen_name, seed, settings):
    handheld = Handheld(board, seed, **settings)
    play_until(handheld, screen_name, 1, pace_us=SECOND)
    pictures = []
    for step_ms in (15, 40, 70) * 24:
        pictures.append(assert_as_redrawn(handheld))
        handheld.run_for(step_ms * MS)
    assert len(set(pictures)) > 1
    assert len(set(pictures[-9:])) == 1


@pytest.mark.parametrize("points", [0, 1], ids=["winner", "between rounds"])
def test_a_press_cuts_the_motion_short(points):
    handheld = Handheld(game=1, points=points).start().win(LEFT)
    handheld.run_for(SECOND)
    assert handheld.screen.frame < handheld.screen.last_frame
    handheld.left.ready()
    cut_short = assert_as_redrawn(handheld)
    handheld.run_for(3 * SECOND)
    assert handheld.panel.pixels() == cut_short


@pytest.mark.parametrize("points", [0, 1], ids=["last round", "between rounds"])
def test_the_recap_has_each_players_figures(points):
    handheld = Handheld("waveshare-1.3", game=1, points=points).start().until_live()
    left, right = handheld.round.referee.recaps.of
    for time_ms in (412, 900, 1500):
        left.add_reaction(time_ms)
    left.races_won = right.races_lost = 3
    left.races_lost = right.races_won = 1
    left.longest_run, right.misses = 6, 2
    handheld.win(LEFT)
    assert "Apple's best Quick time!" in handheld.texts()
    shown = handheld.press_on().pick(*["Last round"] * (not points)).texts()
    assert "Misses" + "\x11 Apple\x040.41 s0.90 s3/460" + "\x12 Cloud--1/402" in shown


def test_the_figures_between_rounds_lead_back_to_the_result_or_on_to_quitting():
    handheld = Handheld(game=1).start().win(LEFT)
    assert "Usual play" not in handheld.texts()
    assert (
        handheld.press_on().pick("Quit", "Keep playing", "Back to the match").screen_name
        == "RoundResultScreen"
    )
    assert handheld.again().screen_name == "RoundScreen"
    assert handheld.win(LEFT).press_on().pick("Quit", "Quit to the title").screen_name == "TitleScreen"


def test_a_best_is_announced_only_when_it_falls_and_never_for_the_computer():
    handheld = one_point().start_alone()
    announced = []
    for time_ms in (500, 500, 499):
        handheld.until_live().round.referee.recaps.of[LEFT].add_reaction(time_ms)
        handheld.round.referee.recaps.of[RIGHT].add_reaction(200)
        announced.append(handheld.win(LEFT).screen.best_time())
        handheld.again()
    assert announced == ["Your best Quick time!", "", "Your best reaction!"]
    counts = handheld.restarted().profile().statistics
    assert (counts["reactions_alone"], counts["reactions_together"]) == ([500, 500, 499], [])


def test_the_chart_keeps_the_last_twenty_matches():
    handheld = one_point().start()
    handheld.give(1, reactions_together=list(range(1000, 1020)))
    handheld.until_live().round.referee.recaps.of[RIGHT].add_reaction(700)
    handheld = (
        handheld.win(LEFT).restarted().open_menu().pick("Statistics", "Player", "Next page", "Next page")
    )
    assert handheld.profile(1).statistics["reactions_together"] == [*range(1001, 1020), 700]
    assert "Last 2-player: 0.70 s" in handheld.texts()


@both_sizes
def test_a_win_climbs_the_ladder_and_a_loss_goes_down_and_ends_the_streak(board):
    handheld = one_point(board, step=5)
    handheld.start_alone(handheld.right)
    steps = [5]
    for winner, words in (
        (RIGHT, "Your best Quick step yet!"),
        (RIGHT, "Your best Quick step yet!"),
        (LEFT, "Good try"),
    ):
        shown = handheld.win(winner).texts()
        steps.append(handheld.again().saved.match_settings["step"])
        assert ("YOU WIN!" in shown, words in shown) == (winner == RIGHT, True)
        assert f"{'Up' if winner == RIGHT else 'Down'} to step {steps[-1] + 1}" in shown
        assert [computer.seat for computer in handheld.round.computers.playing] == [LEFT]
    assert steps[0] < steps[1] < steps[2] > steps[3]
    profile = handheld.restarted().profile()
    assert (profile.statistics["streak"], profile.statistics["best_step"]) == ([0, 2], [0, steps[1] + 1, 0])
    assert profile.step == steps[3]


def win_rounds(handheld, *rounds_ms, misses=(0, 0, 0)):
    """The person wins a round with each of those reactions, or with none for 0."""
    for time_ms, missed in zip(rounds_ms, misses, strict=False):
        recap = handheld.until_live().round.referee.recaps.of[LEFT]
        recap.add_reaction(time_ms)
        recap.misses = recap.strays = missed
        handheld.win(LEFT).again()
    return handheld.profile().step


ON_THE_RESULT_ALONE = 14


@pytest.mark.parametrize(
    ("rounds_ms", "misses", "step"),
    [
        ((880, 880, 880), (0, 2, 0), 18),
        ((2380, 2380, 2380), (0, 0, 0), 8),
        ((2380, 160, 2380), (0, 0, 0), 8),
        ((880, 7000, 880), (0, 0, 0), 18),
        ((0, 0, 0), (0, 0, 0), ON_THE_RESULT_ALONE),
        ((0, 160, 0), (0, 0, 0), ON_THE_RESULT_ALONE),
        ((160, 160, 160), (9, 9, 9), 5),
        ((160, 2380, 160), (12, 0, 12), 5),
    ],
    ids=["quick", "slow", "a fluke", "a lapse", "untimed", "one round", "mashed", "mostly mashed"],
)
def test_a_newcomer_goes_to_the_step_of_a_pace_that_can_be_believed(rounds_ms, misses, step):
    assert win_rounds(Handheld(game=1, step=5).start_alone(), *rounds_ms, misses=misses) == step


@pytest.mark.parametrize(("earlier_ms", "step"), [([], 18), ([1260], 16), ([4000], 18), ([200], 18)])
def test_the_pace_takes_in_earlier_matches_unless_they_were_far_off(earlier_ms, step):
    handheld = Handheld(game=1, step=5).start_alone()
    handheld.give(reactions_ms=earlier_ms)
    assert win_rounds(handheld, 880, 880, 880) == step


@pytest.mark.parametrize("last_ms", [0, 500])
def test_a_match_that_lost_its_timings_to_a_power_cut_moves_on_its_result(last_ms):
    handheld = Handheld(game=1, step=5).start_alone()
    win_rounds(handheld, 500, 500)
    handheld = handheld.restarted().start()
    assert win_rounds(handheld, last_ms) == ON_THE_RESULT_ALONE


@pytest.mark.parametrize("board", ["waveshare-1.3", SQUARE_PAD], ids=["two buttons", "pad"])
def test_any_step_can_be_chosen_and_its_screens_fit(board):
    handheld = Handheld(board)
    handheld.circuit.vsys_volts = 3
    handheld.give(best_step=[STEPS]).pick("1 player")
    seen = set()
    for _ in OPPONENTS:
        for label in ["Opponent"] + ["Step"] * 4:
            seen.add(handheld.pick(label).screen.step)
            assert_as_redrawn(handheld)
    assert seen == set(range(STEPS))
    for step in range(0, STEPS, 6):
        for winner in (LEFT, RIGHT):
            handheld = Handheld(board, game=2, step=step).start_alone()
            handheld.give(streak=[5000, 0])
            for _ in range(2):
                handheld.win(winner).again()
            assert handheld.win(winner).screen_name == "WinnerScreen"


def test_a_wait_that_was_set_for_a_person_does_not_slow_the_computer():
    handheld = Handheld(handicap_left=1, handicap_right=9).start_alone()
    assert handheld.round.referee.lockouts._wait_ms == [500, 0]


def test_a_best_names_its_owner_and_is_never_put_down_to_whoever_slapped():
    handheld = Handheld(game=1, points=2).give(1, fastest_ms=[0, 900]).start().until_live()
    handheld.round.referee.recaps.of[LEFT].add_reaction(500)
    assert "Apple's best reaction!" in handheld.win(RIGHT).texts()
    handheld.again().until_live().round.referee.recaps.of[LEFT].add_reaction(400)
    handheld.round.phases.slap_race.win(RIGHT, NO_STACK)
    shown = handheld.win(RIGHT).texts()
    assert ("Cloud slapped first" in shown, "best" in shown) == (True, False)


@pytest.mark.parametrize(("points", "words"), [(0, "1 each, but out first"), (1, "Slap! Cloud 3, Apple 1")])
def test_a_win_that_the_score_does_not_explain_gives_its_reason(points, words):
    handheld = Handheld(game=1, points=points).start().until_live()
    handheld.saved.match.points[RIGHT] = 2 * points
    handheld.round.phases.slap_race.win(RIGHT, NO_STACK)
    assert words in handheld.win(LEFT).texts()


@pytest.mark.parametrize(("time_ms", "last"), [(2000, "2.00 s"), (0, "not timed")])
def test_the_chart_has_every_match_and_never_calls_an_older_one_the_last(time_ms, last):
    handheld = one_point(step=5).give(reactions_alone=[900]).start_alone()
    win_rounds(handheld, time_ms)
    handheld = handheld.restarted().open_menu().pick("Statistics", "Next page", "Next page")
    assert (len(handheld.profile().statistics["reactions_alone"]), last in handheld.texts()) == (2, True)


@pytest.mark.parametrize("board", ["pad", "pimoroni-2.8"])
@pytest.mark.parametrize("gap_ms", [80, 300, 900])
def test_mashing_sets_no_best_and_wins_no_medal(board, gap_ms):
    handheld, chance = Handheld(board, game=2).start_alone(), random.Random(gap_ms)
    hands = handheld.left
    while handheld.screen_name != "WinnerScreen":
        hands.tap(chance.choice(hands.piles or (hands.action, hands.next)))
        handheld.run_for(chance.uniform(0, 2 * gap_ms) * MS)
    profile = handheld.profile()
    assert (profile.statistics["quickest_ms"], max(profile.statistics["fastest_ms"])) == ([0], 0)
    assert (profile.medals, profile.medals_due, profile.step) == (0, 0, 0)


def test_playing_again_takes_the_settings_as_they_are_now():
    handheld = one_point().start().restarted().open_menu()
    handheld.pick(
        "Game and house rules", "Stack pairs", "Back", "Even up", "Harder for Apple", "Harder for Apple"
    )
    handheld.pick("Follow the results", "Back", "Back").start()
    assert (handheld.table.rules & STACK, list(handheld.table.piles)) == (0, [4, 5])
    handheld.win(LEFT).again()
    assert (handheld.table.rules & STACK, list(handheld.table.piles)) == (STACK, [4, 5])
