"""Keeping the panel up to date with the table."""

import pytest

from spit.rules.cards import CENTRE, DECK
from support.glasses import UPRIGHT
from support.simulated_handheld import MS, Handheld, assert_as_redrawn

RIGHT_CANNOT_PLAY = (
    "rules classic; left 8C | 2C | - | - | -; right KD | 2D | - | - | -; centre 7H | 7S; reserves 3H | 3S"
)


def a_lock_out_bar():
    handheld = Handheld().start_from(RIGHT_CANNOT_PLAY)
    handheld.right.tap(handheld.right.piles[0])
    return handheld


def the_call_of_spit():
    return Handheld().start().until_live()


@pytest.mark.parametrize("timer", [a_lock_out_bar, the_call_of_spit])
def test_a_redraw_does_not_run_ahead_of_the_panel(timer):
    """A press can move the referee's clock on between two ticks."""
    pictures = set()
    for wait_ms in range(0, 450, 15):
        handheld = timer()
        handheld.run_for(wait_ms * MS)
        handheld.left.press(handheld.left.action)  # it moves the clock, and no card
        shown = assert_as_redrawn(handheld, wait_ms)
        pictures.add(bytes(shown))
    assert len(pictures) > 1


def a_second_play(after_us):
    handheld = Handheld().start_from(RIGHT_CANNOT_PLAY.replace("8C | 2C | -", "8C | 9C | 2C"))
    handheld.log_windows()
    handheld.left.press(handheld.left.piles[0])
    edge_us = handheld.now_us + after_us
    handheld.set_pin(handheld.left.piles[1], 0, edge_us)
    handheld.run_for(30 * MS)
    return handheld, edge_us


def test_a_press_waits_for_one_window_at_most():
    waits = set()
    for after_us in range(1700, 9000, 350):
        handheld, edge_us = a_second_play(after_us)
        sizes = [(window.width, window.height) for window in handheld.windows if window.at_us >= edge_us]
        waits.add(sizes.index((36, 44)))
    assert max(waits) <= 1


def test_a_cell_is_not_sent_from_a_canvas_that_a_play_has_drawn_on():
    """Composing takes no time here, so the press is made by the composing of each cell in turn."""
    for cells in range(1, 5):
        handheld = Handheld().start_from(RIGHT_CANNOT_PLAY.replace("8C | 2C | -", "8C | 9C | 2C"))
        handheld.left.press(handheld.left.piles[0])
        press_at_a_cell(handheld, cells)
        handheld.run_for(20 * MS)
        assert handheld.line("centre") == "7H 8C 9C | 7S"
        assert_as_redrawn(handheld, cells)


def press_at_a_cell(handheld, cells):
    canvas = handheld.context.canvas
    begun = []

    def begin(box, colour):
        type(canvas).begin(canvas, box, colour)
        begun.append(box)
        if len(begun) == cells:
            handheld.left.press(handheld.left.piles[1])

    canvas.begin = begin


@pytest.mark.parametrize("board", ["waveshare-1.3", UPRIGHT], ids=["sideways", "upright"])
def test_a_card_that_faces_both_ends_leaves_nothing_of_the_one_before(board):
    handheld = Handheld(board, seating=1).start()
    slot = handheld.screen.table_map.slots[CENTRE]

    def drawn(*cards):
        slot.paper = -1
        for card in cards:
            slot.show(card)
        return handheld.panel.pixels()

    one_of_each_rank = range(0, DECK, 4)
    for new in one_of_each_rank:
        assert {drawn(old + 1, new) for old in one_of_each_rank} == {drawn(new)}
