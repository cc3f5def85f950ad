"""Reference pictures of the screens around the table."""

import pytest

from handling import MS, SECOND, Handheld, narrow_pad
from picturing import assert_matches_picture, waited
from spit_tools.sim.players import play_until


def played_to(screen_name, handheld):
    play_until(handheld, screen_name, 1)
    return handheld


def paused(board):
    handheld = Handheld(board).start().until_live()
    handheld.left.pause()
    return handheld


def resume(board):
    handheld = played_to("PickUpScreen", Handheld(board)).restarted()
    handheld.circuit.vsys_volts = 3
    handheld.left.ready()
    return waited(handheld, 11 * SECOND)


def crash(board):
    handheld = Handheld(board)
    handheld.handheld.recover(IndexError())
    return handheld


def menu(*labels, **settings):
    return lambda board: Handheld(board, **settings).open_menu().pick(*labels)


SCENES = {
    "title": Handheld,
    "resume": resume,
    "pick-up": lambda board: played_to("PickUpScreen", Handheld(board)),
    "points": lambda board: played_to("PickUpScreen", Handheld(board, game=1, slap=1)),
    "winner": lambda board: played_to("WinnerScreen", Handheld(board)),
    "pause": paused,
    "quit": lambda board: paused(board).pick("Quit"),
    "menu": menu(),
    "new-match": lambda board: Handheld(board).start().restarted().open_menu().pick("New match"),
    "game": menu("Game and house rules", game=1),
    "players": menu("Players and computer", computer=2),
    "handheld": menu("Handheld"),
    "statistics": lambda board: (
        played_to("WinnerScreen", Handheld(board)).restarted().open_menu().pick("Statistics")
    ),
    "reset": menu("Statistics", "Reset"),
    "self-test": lambda board: waited(menu("Self-test")(board), 100 * MS),
    "crash": crash,
}


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
@pytest.mark.parametrize("scene", SCENES)
def test_the_screen_matches_its_picture(scene, board, tmp_path):
    assert_matches_picture(SCENES[scene](board), scene, tmp_path)


@pytest.mark.parametrize("scene", SCENES)
def test_the_pads_wording_fits_narrow_glass_too(scene):
    """Somebody may build that. The canvas and the panel model refuse to draw outside their edges."""
    assert SCENES[scene](narrow_pad()).texts()
