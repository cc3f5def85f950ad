"""Menus that outgrow the panel, and a screen added as docs/internals.md says."""

import pytest

from support.simulated_handheld import Handheld


def long_menu(board):
    handheld = Handheld(board)

    class LongMenu(handheld.sandbox.load("spit.shell.menu").Menu):
        heading = "LONG"

        def rows(self):
            return [(f"Row {letter}", "title") for letter in "abcdefghijkl"]

    handheld.stage.show(LongMenu(handheld.context))
    return handheld


def rows_in_sight(handheld):
    shown = handheld.panel.pixels()
    letters = "".join(letter for letter in "abcdefghijkl" if f"Row {letter}" in handheld.texts())
    assert handheld.panel.pixels() == shown
    return letters


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
def test_a_long_menu_scrolls_to_keep_the_chosen_row_in_sight(board):
    handheld = long_menu(board)
    seen = []
    for _ in range(13):
        seen.append(rows_in_sight(handheld))
        handheld.left.tap(handheld.left.next)
    assert seen == ["abcdefghi"] * 9 + ["bcdefghij", "cdefghijk", "defghijkl", "abcdefghi"]


def test_moving_up_from_the_first_row_shows_the_last():
    handheld = long_menu("pad")
    handheld.left.tap(handheld.left.piles[0])
    assert (rows_in_sight(handheld), handheld.screen.row) == ("defghijkl", 11)
    assert [handheld.screen.row_at(y) for y in (33, 34, 213, 214)] == [-1, 3, 11, -1]
