"""Hosts that send a Content-Security-Policy, or show the game in a frame."""

import shutil

import pytest

from in_browser.static_host import StaticHost
from in_browser.tabs import laptop
from spit_tools.web.driving.chromium import wait_until

LEAST_POLICY = "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'"
SCRIPTS_ONLY = "default-src 'self'; script-src 'unsafe-inline' 'wasm-unsafe-eval'"
NO_WEBASSEMBLY = "default-src 'self' 'unsafe-inline' data:"
FRAMES = {
    "same origin": 'src="game/"',
    "another origin": 'src="{other_host}game/"',
    "sandboxed": 'src="game/" sandbox="allow-scripts"',
}


def test_it_plays_and_installs_where_the_policy_allows_no_blob(open_tab, site_folder):
    with StaticHost(site_folder, "default-src 'self' data: 'unsafe-inline' 'wasm-unsafe-eval'") as host:
        tab = open_tab(address=host.address)
        tab.wait_until("navigator.serviceWorker.controller")
    tab.twin.start()
    assert tab.agrees() and not tab.page.is_visible("#forbidden")


def test_the_policy_that_the_page_asks_for_is_enough(chromium, page_file):
    with StaticHost(page_file.parent, LEAST_POLICY) as host, chromium.new_page() as page:
        page.goto(host.address + page_file.name)
        page.wait_for_selector("[data-screen=ready]")
        assert page.text_content("#forbidden code") in LEAST_POLICY


@pytest.mark.parametrize("policy", ["default-src 'self'", SCRIPTS_ONLY, NO_WEBASSEMBLY])
def test_a_policy_that_stops_it_is_named_and_the_browser_is_not_blamed(chromium, page_file, policy):
    with StaticHost(page_file.parent, policy) as host, chromium.new_page() as page:
        page.goto(host.address + page_file.name)
        notice = page.wait_for_selector("#forbidden")
        assert "Content-Security-Policy" in notice.inner_text() and notice.bounding_box()["y"] < 100
        assert not page.is_visible("#cannot-run")


@pytest.mark.parametrize("frame_kind", FRAMES)
def test_in_a_frame_a_finger_gives_the_game_the_keyboard(chromium, site_folder, tmp_path, frame_kind):
    shutil.copytree(site_folder, tmp_path / "game")
    with (
        StaticHost(tmp_path) as host,
        StaticHost(tmp_path) as other_host,
        chromium.new_page(**laptop(), has_touch=True) as page,
    ):
        source = FRAMES[frame_kind].format(other_host=other_host.address)
        (tmp_path / "index.html").write_text(f'<input autofocus><iframe {source} width="900" height="600">')
        page.goto(host.address)
        frame = page.frames[1]
        frame.wait_for_selector("[data-screen=ready]")
        assert not frame.is_visible("#crash")
        frame.evaluate("document.querySelector('#progress').close()")  # A sandbox has no storage.
        page.focus("input")
        frame.tap("#stage", position={"x": 2, "y": 300})
        wait_until(frame.evaluate, "document.hasFocus()")
        page.keyboard.press("F1")
        frame.wait_for_selector("#help")
