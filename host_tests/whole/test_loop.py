"""The main loop keeps presses and timers in the order in which they happened."""

import pytest

from spit.play.lockouts import FREE
from spit.rules.cards import LEFT
from support.simulated_handheld import MS, SECOND, Handheld

STUCK = "rules classic; left 2C | - | - | - | -; right 6D | - | - | - | -; centre 9H | 9S; reserves 3H | JS"


@pytest.mark.parametrize("moment", ["wait", "waiting", "down"])
def test_a_timer_never_overtakes_a_press_that_is_still_in_the_queue(moment):
    """The press comes just before the spit, and the loop is held up at that moment until just after it."""
    handheld = Handheld().start_from(STUCK)
    handheld.screen.longest_rest_ms = 100  # so that a rest ends shortly before the spit
    handheld.run_for((1400 - handheld.round.clock.now_ms) * MS)
    handheld.finish_drawing()
    buttons = handheld.handheld.buttons
    clock = handheld.sandbox.load("time")
    wait, waiting, down = buttons.wait, buttons.waiting, buttons.down

    def press_and_dawdle():
        for name in ("wait", "waiting", "down"):
            vars(buttons).pop(name, None)
        handheld.left.press(handheld.left.piles[0])
        clock.sleep_us(150 * MS)

    def late_wait(length_us):
        wait(length_us)
        if moment == "wait":
            press_and_dawdle()
        elif moment == "waiting":
            buttons.waiting = late_waiting

    def late_waiting():
        answer = waiting()
        press_and_dawdle()
        return answer

    def late_down():
        press_and_dawdle()
        return down()

    buttons.wait, buttons.down = late_wait, late_down
    handheld.run_for(400 * MS)
    assert "wait" not in vars(buttons)
    assert (handheld.line("centre"), handheld.round.referee.lockouts.reason[LEFT]) == ("9H 3H | 9S JS", FREE)


def test_a_timer_never_overtakes_a_press_that_is_still_bouncing():
    handheld = Handheld().start_from(STUCK)
    gpio = handheld.left.piles[0]
    while handheld.round.phases.countdown.count < 3:
        handheld.run_for(MS)
    spit_us = handheld.now_us + (handheld.round.clock.due_ms - handheld.round.clock.now_ms) * MS
    for after_us, level in ((-6000, 0), (-5997, 1), (4000, 0), (40_000, 1)):
        handheld.set_pin(gpio, level, spit_us + after_us)
    handheld.run_for(SECOND)
    assert handheld.line("centre") == "9H 3H | 9S JS"


def test_a_front_ends_pause_gives_no_time_back():
    handheld = Handheld().start().until_live()
    handheld.run_for(2 * SECOND)
    handheld.left.ready()
    pressed_ms, pressed_us = handheld.screen.recent.pressed_ms[LEFT], handheld.now_us - 90 * MS
    handheld.run_for(800 * MS)
    handheld.front_end.pause()
    assert handheld.round.paused()
    assert abs((handheld.round.clock.now_ms - pressed_ms) * MS - (handheld.now_us - pressed_us)) <= MS
