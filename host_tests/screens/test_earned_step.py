"""The ladder belongs to the player: what moves their step, and what the screens say of it."""

import pytest

from spit.rules.cards import LEFT, RIGHT
from spit_tools.people.players import play_until
from support.simulated_handheld import SECOND, Handheld


def on_step(step, board="pad", **fields):
    """One round of Quick is a match. The player has every medal, so that none comes between."""
    handheld = Handheld(board, lesson_offered=0, game=1, points=0)
    settled = {"step": step, "gentle": 0, "reactions_ms": [0] * 5, "medals": (1 << 20) - 1}
    return handheld.give(**settled | fields)


def against(handheld, step):
    handheld.flow.go(handheld.routes.opponents(step))
    return handheld.pick("Play!").until_live()


@pytest.mark.parametrize(
    ("earned", "chosen", "winner"),
    [(19, 4, RIGHT), (19, 4, LEFT), (19, 18, LEFT), (19, 20, RIGHT), (0, 20, RIGHT)],
)
@pytest.mark.parametrize("played", [0, 5])
def test_a_chosen_opponent_moves_nothing_and_is_played_again(earned, chosen, winner, played):
    handheld = against(on_step(earned, reactions_ms=[0] * played), chosen).win(winner)
    assert f"You stay on step {earned + 1}" in handheld.texts()
    assert ": again" in handheld.texts()
    assert handheld.again().saved.match_settings["step"] == chosen
    assert handheld.win(winner).again().saved.match_settings["step"] == chosen
    assert handheld.restarted().profile().step == earned


def test_a_win_over_a_higher_step_raises_it():
    handheld = against(on_step(2), 14).win(LEFT)
    step = handheld.profile().step
    assert step > 14
    assert f"Up to step {step + 1}: Fox" in handheld.texts()
    assert handheld.again().saved.match_settings["step"] == 14


@pytest.mark.parametrize("chosen", [0, 24])
def test_quitting_a_chosen_opponent_is_no_loss(chosen):
    handheld = against(on_step(19, streak=[4, 4]), chosen)
    handheld.front_end.pause(True)
    handheld.finish_drawing()
    assert "counts as a loss" not in handheld.pick("Quit").texts()
    profile = handheld.pick("Quit to the title").restarted().profile()
    assert (profile.step, profile.statistics["streak"]) == (19, [4, 4])


@pytest.mark.parametrize(("step", "winner", "name"), [(9, LEFT, "Owl"), (10, RIGHT, "Tortoise")])
def test_the_way_on_names_the_next_opponent(step, winner, name):
    handheld = on_step(step).start_alone().win(winner)
    assert ": " + name + " " in handheld.texts()
    assert "Play again" + name in handheld.press_on().texts()
    assert handheld.pick("Play again").round.names[RIGHT] == name


def test_no_move_is_announced_at_the_foot_of_the_ladder():
    assert "You stay on step 1" in on_step(0, short_matches=0).start_alone().win(RIGHT).texts()


def test_a_step_is_chosen_only_if_it_is_not_that_players_own():
    handheld = on_step(12).give(1, step=7).pick("1 player", *["Opponent"] * 4, "Player", "Cloud", "Play!")
    assert handheld.win(RIGHT).profile(1).step < 7
    handheld = on_step(12).give(1, step=7).pick("1 player", *["Opponent"] * 5, "Player", "Cloud")
    assert "8 of 25" in handheld.texts()


@pytest.mark.parametrize(
    ("game", "path", "words", "length"),
    [
        (0, [], "Classic, 1 round", 1),
        (0, ["Short match"], "Classic, full game", 0),
        (0, ["Opponent"], "Classic, full game", 0),
        (2, [], "Speed, 1 point", 1),
        (2, ["Opponent"], "Speed, 3 points", 3),
    ],
)
def test_the_ladder_shows_what_will_be_played(game, path, words, length):
    handheld = Handheld(game=game).pick("1 player", *path)
    handheld.screen.choose_row(0)
    assert "Play!" + words in handheld.texts()
    assert handheld.pick("Play!").saved.match.length == length


@pytest.mark.parametrize("winner", [LEFT, RIGHT])
@pytest.mark.parametrize("step", [3, 12])
def test_a_reset_changes_nothing_on_the_ladder_even_in_an_older_save(step, winner):
    outcomes = []
    for path in ([], ["Reset", "Erase wins and times"]):
        handheld = Handheld(lesson_offered=0, game=1, points=0)
        handheld.saved.put("player-0", {"step": step})
        handheld.saved.put(
            "statistics-0", {"step_wins": [3], "step_losses": [3], "reactions_alone": [1, 2, 3, 4, 5, 6]}
        )
        handheld.saved.save()
        handheld.saved.storage.save(3, handheld.saved.storage.load()[1])
        handheld = handheld.restarted().open_menu().pick("Statistics", *path).restarted()
        assert (handheld.profile().gentle, handheld.profile().reactions_ms) == (0, [2, 3, 4, 5, 6])
        assert not handheld.start_alone().round.computers.playing[0].gives_way_ms
        outcomes.append(handheld.win(winner).profile().step)
    assert outcomes[0] == outcomes[1]
    assert 1 <= abs(outcomes[0] - step) <= 2


@pytest.mark.parametrize(
    ("settings", "words"),
    [({"game": 1, "points": 0}, "Points: Mum 1, Apple 0"), ({"rounds": 1}, "Cards: Mum ")],
)
def test_a_score_names_whose_each_figure_is(settings, words):
    handheld = Handheld(**settings).give(1, name="Mum", wins_over=[2]).start()
    play_until(handheld, "WinnerScreen", 1, pace_us=(5 * SECOND, SECOND // 2))
    handheld.run_for(SECOND)
    assert words in handheld.texts()
    assert "Wins: Mum 3, Apple 0" in handheld.texts()
    shown = handheld.restarted().open_menu().pick("Statistics").texts()
    assert "Beat Mum0Lost to Mum3" in shown
