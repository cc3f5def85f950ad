"""Reference pictures of the table."""

import pytest

from handling import MS, SECOND, Handheld, narrow_pad
from picturing import assert_matches_picture, waited

FULL = (
    "rules quick; left 6C | QH KC | - | 2S | 6H; right 2D | - | 5C | 5H | -;"
    " centre KH 9H | 4S 9S; draw KS QD JD JS"
)
STACKED = (
    "rules classic stack; left 8C 4C+4S | 3C 2C 9D | KC | AC 7D 6C | TC;"
    " right 6D | 2D JS | 8S 9C KD | 3H | 5S QD;"
    " centre 7H | JH; reserves 5H 2H | 3S"
)
LAST_CARD = (
    "rules classic; left 8C | - | - | - | -; right 6D | 2D | - | QS | -; centre 7H | 9S; reserves 3H | 3S"
)


def first_pile(hands):
    hands.tap(hands.piles[0] if hands.piles else hands.action)


def miss_and_wait(board):
    handheld = Handheld(board, handicap_right=6).start_from(STACKED)
    first_pile(handheld.left)
    first_pile(handheld.right)
    return handheld


def tie(board):
    handheld = Handheld(board, game=1).start_from(FULL)
    if handheld.left.piles:
        handheld.left.tap(handheld.left.piles[2])
    else:
        for _ in range(4):
            handheld.left.tap(handheld.left.next)
    return handheld


def slap(board):
    handheld = Handheld(board, slap=1).start_from(LAST_CARD)
    first_pile(handheld.left)
    return handheld


def paused(board):
    handheld = Handheld(board).start().until_live()
    handheld.left.pause()
    return handheld


SCENES = {
    "countdown": lambda board: waited(Handheld(board).start(), 1500 * MS),
    "table": lambda board: waited(Handheld(board).start().until_live(), 100 * MS),
    "miss-and-wait": miss_and_wait,
    "hint": lambda board: waited(Handheld(board).start_from(STACKED), 9 * SECOND),
    "face-to-face": lambda board: (
        Handheld(board, game=1, three=1, seating=1, computer=2).start().until_live()
    ),
    "tie": tie,
    "slap": slap,
    "resuming": lambda board: paused(board).pick("Resume"),
    "lesson": lambda board: Handheld(board).open_menu().pick("Learn to play"),
}


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
@pytest.mark.parametrize("scene", SCENES)
def test_the_screen_matches_its_picture(scene, board, tmp_path):
    assert_matches_picture(SCENES[scene](board), scene, tmp_path)


@pytest.mark.parametrize("scene", SCENES)
def test_the_pads_wording_fits_narrow_glass_too(scene):
    """Somebody may build that. The canvas and the panel model refuse to draw outside their edges."""
    assert SCENES[scene](narrow_pad()).texts()
