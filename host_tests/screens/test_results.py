"""The screens after a round, and what they count."""

import pytest

from spit.play import even_up
from spit.play.opponents import OPPONENTS, STEPS
from spit.rules.cards import CENTRE, LEFT, RIGHT
from spit_tools.people.players import play_until
from support.glasses import SQUARE_PAD
from support.simulated_handheld import MS, SECOND, Handheld

both_sizes = pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])


def again(handheld):
    handheld.run_for(SECOND)
    return handheld.start()


def one_point(board="pad", **settings):
    return Handheld(board, game=1, points=0, **settings)


def assert_as_redrawn(handheld):
    handheld.finish_drawing()
    shown = handheld.panel.pixels()
    handheld.dispatcher.draw()
    assert handheld.panel.pixels() == shown
    return shown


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
    assert "Best round and reaction!" in handheld.texts()
    shown = handheld.press_on().texts()
    assert "Misses" + "\x11 Left\x040.41 s0.90 s3/460" + "\x12 Right--1/402" in shown


def test_the_figures_between_rounds_lead_back_to_the_result_or_on_to_quitting():
    handheld = Handheld(game=1).start().win(LEFT)
    assert "Usual play" not in handheld.texts()
    assert (
        handheld.press_on().pick("Quit", "Keep playing", "Back to the match").screen_name
        == "RoundResultScreen"
    )
    assert again(handheld).screen_name == "RoundScreen"
    assert handheld.win(LEFT).press_on().pick("Quit", "Quit to the title").screen_name == "TitleScreen"


def test_a_best_is_announced_only_when_it_falls_and_never_for_the_computer():
    handheld = one_point().start_alone()
    announced = []
    for time_ms in (500, 500, 499):
        handheld.until_live().round.referee.recaps.of[LEFT].add_reaction(time_ms)
        handheld.round.referee.recaps.of[RIGHT].add_reaction(200)
        announced.append(handheld.win(LEFT).screen.best_times())
        again(handheld)
    assert announced == ["Best round and reaction!", "", "Best reaction: 0.49 s!"]
    counts = handheld.restarted().saved.statistics
    assert (counts["reactions_alone"], counts["reactions_right"]) == ([500, 500, 499], [])


def test_the_chart_keeps_the_last_twenty_matches():
    handheld = one_point().start()
    handheld.saved.statistics["reactions_right"] = list(range(1000, 1020))
    handheld.until_live().round.referee.recaps.of[RIGHT].add_reaction(700)
    handheld = handheld.win(LEFT).restarted().open_menu().pick("Statistics", "Next page", "Next page")
    assert handheld.saved.statistics["reactions_right"] == [*range(1001, 1020), 700]
    assert "Right's last match: 0.70 s" in handheld.texts()


@both_sizes
def test_a_win_climbs_the_ladder_and_a_loss_goes_down_and_ends_the_streak(board):
    handheld = one_point(board)
    handheld.start_alone(handheld.right)
    steps = [5]
    for winner, words in (
        (RIGHT, "Your best step yet!"),
        (RIGHT, "2 in a row, best step yet!"),
        (LEFT, "Good try"),
    ):
        shown = handheld.win(winner).texts()
        steps.append(again(handheld).saved.match_settings["step"])
        assert ("YOU WIN!" in shown, words in shown) == (winner == RIGHT, True)
        assert f"{'Up' if winner == RIGHT else 'Down'} to step {steps[-1] + 1}" in shown
        assert [computer.seat for computer in handheld.round.computers.playing] == [LEFT]
    assert steps[0] < steps[1] < steps[2] > steps[3]
    saved = handheld.restarted().saved
    assert (saved.statistics["streak"], saved.statistics["best_step"]) == ([0, 2], [0, steps[1] + 1, 0])
    assert saved.settings["step"] == steps[3]


def win_rounds(handheld, *rounds_ms, misses=(0, 0, 0)):
    """The person wins a round with each of those reactions, or with none for 0."""
    for time_ms, missed in zip(rounds_ms, misses, strict=False):
        recap = handheld.until_live().round.referee.recaps.of[LEFT]
        recap.add_reaction(time_ms)
        recap.misses = missed
        again(handheld.win(LEFT))
    return handheld.saved.settings["step"]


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
        ((160, 160, 160), (9, 9, 9), ON_THE_RESULT_ALONE),
        ((160, 2380, 160), (3, 0, 3), ON_THE_RESULT_ALONE),
    ],
    ids=["quick", "slow", "a fluke", "a lapse", "untimed", "one round", "mashed", "mostly mashed"],
)
def test_a_newcomer_goes_to_the_step_of_a_pace_that_can_be_believed(rounds_ms, misses, step):
    assert win_rounds(Handheld(game=1).start_alone(), *rounds_ms, misses=misses) == step


@pytest.mark.parametrize(("earlier_ms", "step"), [([], 18), ([1260], 16), ([4000], 18), ([200], 18)])
def test_the_pace_takes_in_earlier_matches_unless_they_were_far_off(earlier_ms, step):
    handheld = Handheld(game=1).start_alone()
    handheld.saved.statistics["reactions_alone"] = earlier_ms
    assert win_rounds(handheld, 880, 880, 880) == step


@pytest.mark.parametrize("last_ms", [0, 500])
def test_a_match_that_lost_its_timings_to_a_power_cut_moves_on_its_result(last_ms):
    handheld = Handheld(game=1).start_alone()
    win_rounds(handheld, 500, 500)
    handheld = handheld.restarted().start()
    assert win_rounds(handheld, last_ms) == ON_THE_RESULT_ALONE


@pytest.mark.parametrize("board", ["waveshare-1.3", SQUARE_PAD], ids=["two buttons", "pad"])
def test_any_step_can_be_chosen_and_its_screens_fit(board):
    handheld = Handheld(board)
    handheld.circuit.vsys_volts = 3
    handheld.pick("1 player")
    handheld.saved.statistics["best_step"][0] = STEPS
    handheld.dispatcher.draw()
    seen = set()
    for _ in OPPONENTS:
        for label in ["Opponent"] + ["Step"] * 4:
            seen.add(handheld.pick(label).saved.settings["step"])
            assert_as_redrawn(handheld)
    assert seen == set(range(STEPS))
    for step in range(0, STEPS, 6):
        for winner in (LEFT, RIGHT):
            handheld = Handheld(board, game=2, step=step).start_alone()
            handheld.saved.statistics["streak"][0] = 5000
            for _ in range(2):
                again(handheld.win(winner))
            assert handheld.win(winner).screen_name == "WinnerScreen"


def test_the_settings_have_room_for_even_up():
    settings = Handheld().sandbox.load("spit.state.settings")
    assert settings.EVEN == even_up.MOST


@pytest.mark.parametrize("follows", [0, 1])
def test_even_up_takes_piles_from_the_winner_unless_it_is_fixed(follows):
    handheld = (
        one_point(evening_follows=follows).open_menu().pick("Even up", "Even up", "Back", "Back").start()
    )
    for _ in range(4):
        shown = handheld.win(RIGHT).texts()
        again(handheld)
    left, right = handheld.table.piles
    assert (left, right < 5) == (5, bool(follows))
    assert ("Right: " in shown) == bool(follows)


@both_sizes
def test_even_up_is_set_by_hand_and_spares_a_match_against_the_computer(board):
    handheld = Handheld(board).open_menu().pick("Even up")
    for label in ["Make it harder for Right"] * 10 + ["Make it harder for Left"] * 12:
        assert_as_redrawn(handheld.pick(label))
    assert "Left: 3 piles" in handheld.texts()
    assert "Evened up" in handheld.pick("Back", "Back").texts()
    assert list(handheld.restarted().start().table.piles) == [3, 5]
    assert list(handheld.restarted().start_alone().table.piles) == [5, 5]


def test_a_wait_that_was_set_for_a_person_does_not_slow_the_computer():
    handheld = Handheld(handicap_left=1, handicap_right=9).start_alone()
    assert handheld.round.referee.lockouts._wait_ms == [500, 0]
