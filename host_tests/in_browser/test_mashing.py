"""A seeded masher, who taps the whole screen."""

import random
from itertools import count

import pytest

from in_browser.tabs import PHONE, UPRIGHT_PHONE
from support.saves import entries_of

CONTROLS = ("#show-help", "#show-progress", "#fill", "#pause")
RUNS = pytest.mark.parametrize(
    ("device", "seed"), [(PHONE, 1), (UPRIGHT_PHONE, 2)], ids=["on its side", "upright"]
)


def mash(tab, seed, taps, gaps_ms):
    """Yields after each touch. One in four is on a control's place, as many slide, and as many are double."""
    chance = random.Random(seed)
    corners = [tab.middle_of(control) for control in CONTROLS]
    size = tab.page.viewport_size

    def point():
        anywhere = chance.uniform(1, size["width"] - 1), chance.uniform(1, size["height"] - 1)
        return chance.choice(corners) if chance.random() < 0.25 else anywhere

    for _ in range(taps):
        fingers = {finger: point() for finger in range(chance.choice((1, 1, 1, 2)))}
        tab.touch(fingers)
        tab.wait(chance.randrange(20, 90))
        if chance.random() < 0.25:
            tab.slide(0, (fingers[0][0], chance.uniform(1, size["height"] - 1)))
            tab.wait(20)
        for finger in fingers:
            tab.untouch(finger)
        tab.wait(chance.randrange(*gaps_ms))
        yield


@RUNS
def test_mashing_a_result_and_what_follows_quits_nothing_and_works_no_control(open_tab, device, seed):
    tab = open_tab(device, seed=seed).start()
    for turn in count():
        if 0 in tab.twin.table.layout_size or tab.twin.screen.kind != "table":
            break
        tab.play_on(turn % 2)
    kinds = set()
    for _ in mash(tab, seed, 120, (30, 250)):
        kinds.add(tab.kind)
        assert not tab.dialog and "2 players" not in tab.targets()
    assert "ready" in kinds and not tab.is_full_screen and "match" in entries_of(tab.stored())


@RUNS
def test_slow_taps_anywhere_lead_all_over_the_game_and_never_crash_it(open_tab, device, seed):
    tab = open_tab(device, seed=seed)
    seen = set()
    for _ in mash(tab, seed, 100, (300, 1200)):
        seen.add(tuple(tab.targets()))
        if dialog := tab.dialog:
            assert dialog in ("help", "progress")
            tab.close_dialog()
    assert len(seen) >= 5
