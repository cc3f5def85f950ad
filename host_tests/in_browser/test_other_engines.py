"""Firefox, and WebKitGTK as the nearest thing to Safari, on their own clocks."""

from itertools import islice

import pytest
from selenium.webdriver import Keys

from in_browser.other_engines import firefox, webkit
from in_browser.static_host import StaticHost
from in_browser.tabs import labelled
from spit_tools.web.driving.chromium import SEEDS
from spit_tools.web.driving.real_time import in_step, plays
from support.simulated_handheld import Handheld
from support.touch_screen import KEYS


@pytest.mark.parametrize("start", [firefox, webkit])
def test_it_plays_by_keys_pauses_behind_another_tab_and_reloads(start, page_file, tmp_path):
    with start(tmp_path) as browser:
        browser.go_to(page_file.as_uri())
        browser.wait_for_screen("ready")
        browser.evaluate(f"(() => {SEEDS % 1})()")
        twin = labelled(Handheld(KEYS))
        assert in_step(twin, browser.picture)
        assert len(list(islice(plays(twin, browser.press_key), 12))) == 12
        assert in_step(twin, browser.picture)
        browser.visit_another_tab()
        twin.front_end.pause()
        twin.finish_drawing()
        assert twin.screen.kind == "menu" and in_step(twin, browser.picture)
        browser.go_to(page_file.as_uri())
        browser.wait_for_screen("ready")
        assert in_step(labelled(twin.restarted()), browser.picture)


def test_firefox_names_a_policy_that_forbids_webassembly(page_file, tmp_path):
    """WebKitGTK runs the game under it."""
    with (
        firefox(tmp_path) as browser,
        StaticHost(page_file.parent, "default-src 'unsafe-inline' data:") as host,
    ):
        browser.go_to(host.address + page_file.name)
        browser.wait_for("document.querySelector('#forbidden').offsetHeight")


def test_webkit_opens_the_site_offline_and_the_help_over_a_paused_round(site_folder, tmp_path):
    with webkit(tmp_path) as browser:
        with StaticHost(site_folder) as host:
            browser.go_to(host.address)
            browser.wait_for("navigator.serviceWorker.controller")
        browser.go_to(host.address + "index.html")
        browser.wait_for_screen("ready")
        browser.type(Keys.ENTER)
        browser.wait_for_screen("table")
        browser.type(Keys.F1)
        browser.wait_for("document.querySelector('#help').open")
        browser.wait_for_screen("menu")
