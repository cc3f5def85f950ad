"""A Pico takes over a second to load a table. None of that time is the round's."""

from unittest.mock import patch

import pytest

from support.simulated_handheld import MS, SECOND, Handheld


def begin(handheld):
    handheld.left.ready()
    handheld.right.press(handheld.right.action)


def begin_alone(handheld):
    handheld.pick("1 player")
    handheld.run_for(SECOND)
    handheld.left.press(handheld.left.action)


def resume(handheld):
    handheld.start().until_live().left.pause()
    handheld.run_for(SECOND)
    handheld.left.press(handheld.left.action)


def ms_until_play(way_in, loading_us):
    handheld = Handheld(lesson_offered=1)
    way_in(handheld)
    loader = handheld.sandbox.load("spit.loader")
    with patch.object(loader, "finish_loading", lambda: handheld.circuit.wait(loading_us)):
        while handheld.screen.kind != "table":
            handheld.run_for(MS)
    drawn_us = handheld.now_us
    while handheld.round.count_in or not handheld.table.opened():
        handheld.run_for(10 * MS)
    return (handheld.now_us - drawn_us) // MS


@pytest.mark.parametrize(("way_in", "count_ms"), [(begin, 2400), (begin_alone, 2400), (resume, 1500)])
@pytest.mark.parametrize("loading_us", [0, 3 * SECOND])
def test_the_whole_count_follows_the_drawing_of_the_table(way_in, count_ms, loading_us):
    assert ms_until_play(way_in, loading_us) == pytest.approx(count_ms, abs=30)
