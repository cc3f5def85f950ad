"""`spit web --site`: installing, working offline, and taking an update."""

import json
import shutil

import pytest
from PIL import Image

from in_browser.static_host import StaticHost
from in_browser.tabs import FULL
from spit_tools.cli import main
from spit_tools.web import bundle
from spit_tools.web.driving.chromium import visit, wait_until
from spit_tools.web.site import MANIFEST, WORKER

LOOK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing ?? registration.waiting ?? registration.active;
  while (!["activated", "redundant"].includes(worker.state)) {
    await new Promise((changed) => worker.onstatechange = changed);
  }
  return worker.state;
}"""
COUNT_RELOADS = """() => {
  sessionStorage.reloads = 0;
  navigation.onnavigate = ({ navigationType }) => navigationType === "reload" && sessionStorage.reloads++;
}"""


def site(folder):
    return main(["web", "--site", str(folder)])


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    folder = tmp_path_factory.mktemp("next")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bundle, "VERSION", "99.0")
        assert site(folder) == 0
    return folder


@pytest.fixture
def installed(open_tab, site_folder, tmp_path):
    """A tab on the site, in a folder of its host, once the worker has it."""
    shutil.copytree(site_folder, tmp_path / "games")
    with StaticHost(tmp_path) as host:
        tab = open_tab(address=host.address + "games/")
        tab.wait_until("navigator.serviceWorker.controller")
        tab.host, tab.folder = host, tmp_path / "games"
        yield tab


def is_updated(tab):
    return "Spit 99.0" in tab.page.text_content("#version")


def test_chromium_would_install_it(playwright, site_folder, tmp_path):
    """Only a lasting profile may install anything."""
    options = {"executable_path": shutil.which("chromium")}
    with (
        StaticHost(site_folder) as host,
        playwright.chromium.launch_persistent_context(tmp_path, **options) as profile,
    ):
        page = profile.new_page()
        visit(page, host.address, 1)
        session = profile.new_cdp_session(page)
        assert session.send("Page.getAppManifest")["errors"] == []
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        apple_icon = page.get_attribute("link[rel=apple-touch-icon]", "href")
        assert page.get_attribute("meta[name=apple-mobile-web-app-capable]", "content") == "yes"
    manifest = json.loads((site_folder / MANIFEST).read_bytes())
    assert manifest["display"] == "fullscreen"
    for icon in [*manifest["icons"], {"src": apple_icon, "sizes": "180x180"}]:
        assert "{}x{}".format(*Image.open(site_folder / icon["src"]).size) == icon["sizes"]


@pytest.mark.parametrize("ending", ["", "index.html?from=a-friend"])
def test_it_opens_offline_with_its_match(installed, ending):
    tab = installed
    tab.twin.start()
    tab.catch_up()
    tab.host.__exit__()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.goto(tab.host.address + "games/" + ending)
    tab.reload(tab.twin.restarted())
    assert tab.twin.saved.in_progress and tab.agrees()


@pytest.mark.parametrize(
    "tidying",
    [
        "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))",
        "caches.keys().then(([name]) => caches.open(name)).then((cache) => cache.delete('spit-192.png'))",
    ],
    ids=["every cache", "one file"],
)
def test_one_visit_brings_back_what_another_app_has_cleared(installed, tidying):
    tab = installed
    tab.page.evaluate(tidying)
    tab.reload(tab.twin)
    is_kept = "await caches.match('spit-192.png') && await caches.match('index.html')"
    wait_until(lambda condition: tab.page.evaluate(f"async () => {condition}"), is_kept)
    tab.host.__exit__()
    tab.page.context.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.reload(tab.twin)
    assert tab.agrees()


def test_an_update_waits_for_the_title_and_keeps_the_save(installed, next_release):
    tab = installed
    tab.twin.start().until_live()
    tab.catch_up()
    shutil.copytree(next_release, tab.folder, dirs_exist_ok=True)
    assert tab.page.evaluate(LOOK_FOR_A_RELEASE) == "activated"
    tab.twin.left.pause()
    assert tab.agrees() and not is_updated(tab)
    saved = tab.stored()
    tab.page.evaluate(COUNT_RELOADS)
    with tab.page.expect_navigation():
        tab.twin.pick("Quit", "Quit to the title")
        tab.catch_up()
    assert is_updated(tab) and saved and tab.stored()
    assert len(tab.page.evaluate("caches.keys()")) == 1
    assert tab.page.evaluate("sessionStorage.reloads") == "1"


def test_coming_back_to_the_title_finds_an_update(installed, next_release):
    shutil.copytree(next_release, installed.folder, dirs_exist_ok=True)
    with installed.page.expect_navigation():
        installed.set_hidden(True)
        installed.set_hidden(False)
    assert is_updated(installed)


def test_no_update_throws_away_progress_that_could_not_be_saved(installed, next_release):
    tab = installed
    tab.page.evaluate(FULL)
    tab.twin.pick("Game")
    tab.catch_up()
    tab.wait(2000)
    tab.close_dialog()
    shutil.copytree(next_release, tab.folder, dirs_exist_ok=True)
    assert tab.page.evaluate(LOOK_FOR_A_RELEASE) == "activated"
    tab.page.wait_for_timeout(1000)
    assert not is_updated(tab)


def test_half_an_upload_leaves_the_old_release_until_the_rest_comes(installed, next_release):
    shutil.copy(next_release / WORKER, installed.folder)
    assert installed.page.evaluate(LOOK_FOR_A_RELEASE) == "redundant"
    shutil.copytree(next_release, installed.folder, dirs_exist_ok=True)
    with installed.page.expect_navigation():
        installed.set_hidden(False)
    assert is_updated(installed)


def test_the_worker_leaves_the_hosts_other_pages_alone(installed):
    (installed.folder / "about.html").write_text('<link rel="icon" href="data:,">About us')
    installed.page.goto(installed.host.address + "games/about.html")
    assert installed.page.inner_text("body") == "About us"


def test_it_replaces_its_own_files_and_keeps_others(site_folder, next_release, tmp_path):
    shutil.copytree(next_release, tmp_path, dirs_exist_ok=True)
    (tmp_path / "CNAME").write_bytes(b"mine")
    assert site(tmp_path) == 0
    assert contents(tmp_path) == contents(site_folder) | {"CNAME": b"mine"}


@pytest.mark.parametrize("name", ["index.html", WORKER])
def test_it_writes_nothing_if_a_file_is_in_the_way(name, tmp_path, capsys):
    (tmp_path / name).write_bytes(b"mine")
    assert (site(tmp_path), site(tmp_path / name)) == (2, 2)
    assert contents(tmp_path) == {name: b"mine"} and name in capsys.readouterr().err
