"""Keeping the panel up to date with the table."""

import pytest

from handling import MS, SECOND, Handheld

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
        handheld.finish_drawing()
        shown = handheld.panel.pixels()
        handheld.stage.draw()
        assert handheld.panel.pixels() == shown, wait_ms
        pictures.add(bytes(shown))
    assert len(pictures) > 1


@pytest.mark.parametrize("game", [0, 1], ids=["classic", "quick"])
def test_a_press_never_waits_for_more_than_a_move(game):
    handheld = Handheld(game=game, computer=2, step=24).start()
    handheld.log_windows()
    step = handheld.step
    sent = []

    def counting_step():
        handheld.windows.clear()
        step()
        sent.append(len(handheld.windows))

    handheld.step = counting_step
    handheld.run_for(6 * SECOND)
    assert handheld.table.opened()
    assert max(sent) == 2  # a move's two cards


def test_a_cell_is_not_sent_from_a_canvas_that_a_play_has_drawn_on():
    """The second play comes after each number of steps, so also between composing a cell and sending it."""
    for steps in range(40):
        handheld = Handheld().start_from(RIGHT_CANNOT_PLAY.replace("8C | 2C | -", "8C | 9C | 2C"))
        handheld.left.press(handheld.left.piles[0])
        for _ in range(steps):
            handheld.step()
        handheld.left.press(handheld.left.piles[1])
        handheld.finish_drawing()
        shown = handheld.panel.pixels()
        handheld.stage.draw()
        assert handheld.panel.pixels() == shown, steps
