"""Reloads, hidden tabs, other tabs and crashes."""

from itertools import cycle

import pytest

from in_browser.tabs import UPRIGHT_PHONE
from spit.play.phases import LIVE, SLAPPING
from spit.rules.cards import LEFT, RIGHT
from spit_tools.cli import main
from spit_tools.people.players import play_until
from spit_tools.sim.drive import MemoryDrive
from support.saves import entries_of
from support.simulated_handheld import SECOND, Handheld
from support.touch_screen import KEYS

HOUR_MS = 3_600_000


def test_a_match_survives_a_reload(open_tab):
    tab = open_tab()
    play_until(tab.twin, "RoundResultScreen", 1)
    assert tab.agrees()
    tab.reload(tab.twin.restarted())
    assert tab.twin.saved.match.rounds_played == 1 and tab.agrees()
    tab.twin.start().until_live()
    assert tab.agrees()


def test_a_setting_is_kept_if_the_tab_goes_at_once(open_tab):
    tab = open_tab()
    tab.twin.open_menu().pick("Game and house rules", "Game")
    tab.catch_up()
    tab.set_hidden(True)
    tab.twin.saved.save()
    tab.reload(tab.twin.restarted())
    assert tab.twin.saved.settings["game"] == 1 and tab.agrees()


def test_a_setting_that_is_changed_in_a_pause_survives_a_reload(open_tab):
    tab = open_tab(UPRIGHT_PHONE).start()
    tab.tap_at(tab.middle_of("#pause"))
    tab.twin.front_end.pause(True)
    tab.pick("Sound").reload(tab.twin.restarted())
    assert entries_of(tab.stored())["settings"]["sound"] == 0 and tab.agrees()


@pytest.mark.parametrize("told", [True, False], ids=["hidden", "suspended without a word"])
def test_a_round_pauses_and_resumes_after_an_hour_away(open_tab, told):
    tab = open_tab()
    twin = tab.twin.start().until_live()
    tab.catch_up()
    if told:
        tab.set_hidden(True)
        assert tab.kind == "menu"
    tab.page.clock.fast_forward(HOUR_MS)
    if told:
        tab.set_hidden(False)
    twin.front_end.pause()
    twin.run_for(SECOND)
    assert tab.agrees() and tab.kind == "menu"
    play_until(twin.pick("Resume"), "RoundResultScreen", 1)
    assert tab.agrees()


def test_a_hidden_tab_pauses_a_slap_race_which_goes_on_after_the_count(open_tab):
    tab = open_tab(UPRIGHT_PHONE, game=1, slap=1).start()
    phases = tab.twin.round.phases
    for seat in cycle((LEFT, RIGHT)):
        if phases.phase > LIVE:
            break
        tab.play_on(seat)
    assert phases.phase == SLAPPING
    tab.set_hidden(True)
    tab.page.clock.fast_forward(HOUR_MS)
    tab.set_hidden(False)
    assert tab.kind == "menu"
    tab.twin.front_end.pause()
    tab.pick("Resume").tap("Left centre 1", then_ms=900)
    assert phases.phase == SLAPPING and tab.agrees()
    tab.tap("Right centre 1").run_for(3000)
    assert phases.slap_race.winner == RIGHT and tab.kind == "ready" and tab.agrees()


def test_a_damaged_save_is_set_aside(open_tab):
    twin = Handheld(KEYS, drive=MemoryDrive({"spit.sav": b"not hex"}))
    tab = open_tab(storage="localStorage['spit/spit.sav'] = 'not hex';", twin=twin)
    assert tab.agrees()
    assert (tab.stored(), tab.stored("spit.sav.1")) == (None, b"not hex")


@pytest.mark.parametrize("hears", [True, False], ids=["told at once", "not told"])
def test_an_older_tab_never_saves_over_a_newer_one(open_tab, hears):
    deaf = "addEventListener('storage', (event) => event.stopImmediatePropagation());"
    older = open_tab(before="" if hears else deaf)
    newer = open_tab(beside=older, seed=2)
    newer.twin.start()
    newer.catch_up()
    saved = newer.stored()
    older.wait_until("localStorage['spit/spit.sav']")
    assert older.page.is_visible("#overtaken") == hears
    for code in ("KeyC", "KeyM"):
        older.page.keyboard.press(code)
        older.wait(100)
    assert older.page.is_visible("#overtaken") and older.stored() == saved
    with older.page.expect_navigation():
        older.page.keyboard.press("Enter")
    older.page.wait_for_selector("[data-screen]")
    older.follow(newer.twin.restarted())
    assert older.twin.saved.in_progress and older.agrees()


def test_a_crash_shows_its_log_each_time_and_the_game_goes_on(open_tab, tmp_path):
    tab = open_tab()
    page = tab.page
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("Module.FS.unlink('spit/screens/pause.mpy')")
    for _ in range(2):
        page.keyboard.press("Enter")
        tab.wait(2000)
        page.keyboard.press("Escape")
        tab.wait(1000)
        page.click("text=Copy the log")
        page.wait_for_selector("#copy >> text=Copied")
        log = page.evaluate("navigator.clipboard.readText()")
        (tmp_path / "log").write_text(log)
        assert "ImportError" in log and main(["replay", str(tmp_path / "log")]) == 0
        tab.click("#crash >> text=Carry on")
        page.keyboard.press("KeyQ")
        tab.wait(1000)
        assert tab.kind == "ready"
