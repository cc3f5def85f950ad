"""Menus that outgrow the panel."""

import pytest

from support.simulated_handheld import Handheld


def long_menu(board, helps=False):
    handheld = Handheld(board)
    menu = handheld.sandbox.load("spit.shell.menu")

    class LongMenu(menu.Menu):
        heading = "LONG"
        shows_help = helps

        def make_rows(self):
            return [
                menu.Row(f"Row {letter}", handheld.routes.title(), help="Help") for letter in "abcdefghijkl"
            ]

    handheld.dispatcher.show(LongMenu(handheld.context))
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
    assert [handheld.screen.row_place(row)[1::2] for row in (3, 11)] == [(35, 20), (195, 20)]


def test_the_rows_stop_above_the_help_line():
    handheld = long_menu("pad", helps=True)
    assert rows_in_sight(handheld) == "abcdefgh"
    for _ in range(8):
        handheld.left.tap(handheld.left.next)
    assert rows_in_sight(handheld) == "bcdefghi"


def test_back_returns_to_the_row_that_was_picked():
    handheld = Handheld().open_menu().pick("Statistics", "Reset", "Keep the statistics")
    assert (handheld.screen_name, handheld.labels()[handheld.screen.row]) == ("StatisticsMenu", "Reset")
    assert handheld.pick("Back").labels()[handheld.screen.row] == "Statistics"


def test_a_row_that_vanishes_under_the_selection_leaves_the_last_one_chosen():
    handheld = long_menu("pad")
    menu = handheld.screen
    handheld.left.tap(handheld.left.piles[0])
    rows = menu.make_rows()
    menu.make_rows = lambda: rows[:4]
    menu.refresh_rows()
    assert (rows_in_sight(handheld), menu.row) == ("abcd", 3)
    handheld.left.tap(handheld.left.next)
    assert menu.row == 0


def test_a_row_shows_the_press_before_its_action_runs_and_not_afterwards():
    handheld = long_menu("pad")
    before, during = handheld.panel.pixels(), []
    row = handheld.screen.rows[0]
    row.route, row.action = None, lambda: during.append(handheld.panel.pixels())
    handheld.left.ready()
    assert during[0] != before == handheld.panel.pixels()
