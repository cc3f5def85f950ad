"""Debian's Firefox, on its own clock. Playwright drives only its own build, so this uses Mozilla's driver."""

import shutil
import socket
from itertools import islice

from marionette_driver import Wait
from marionette_driver.marionette import Marionette

from in_browser.tabs import labelled_twin
from spit_tools.web.driving.chromium import PICTURE, SEEDS, decode_picture
from spit_tools.web.driving.real_time import in_step, plays


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def test_firefox_plays_by_keys_pauses_behind_another_tab_and_reloads(page_file, tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "there is no Firefox on PATH. On Debian, .ci/browser-programs installs it."
    firefox = Marionette(
        bin=program, headless=True, port=free_port(), gecko_log=str(tmp_path / "firefox.log")
    )

    def evaluate(expression):
        return firefox.execute_script("return " + expression, sandbox=None)

    def load():
        firefox.navigate(page_file.as_uri())
        Wait(firefox, timeout=60).until(lambda _: evaluate("!!document.querySelector('[data-screen]')"))

    def press_key(code):
        letter = code.removeprefix("Key").lower()
        firefox.actions.sequence("key", "keyboard").key_down(letter).key_up(letter).perform()

    def picture():
        return decode_picture(evaluate(PICTURE))

    try:
        firefox.start_session()
        load()
        firefox.execute_script(SEEDS % 1, sandbox=None)
        twin = labelled_twin("QWERTCYUIOPM")
        assert in_step(twin, picture)
        assert len(list(islice(plays(twin, press_key), 12))) == 12
        assert in_step(twin, picture)
        own_tab = firefox.current_window_handle
        firefox.switch_to_window(firefox.open("tab", focus=True)["handle"])
        firefox.switch_to_window(own_tab)
        twin.front_end.pause()
        twin.finish_drawing()
        assert twin.screen.kind == "menu" and in_step(twin, picture)
        load()
        assert in_step(labelled_twin("QWERTCYUIOPM", drive=twin.drive), picture)
    finally:
        firefox.cleanup()
