"""Export, import and its undo."""

import pytest

from in_browser.storage import FAILING, SAMPLES, FullDrive
from in_browser.tabs import CALM_MS, FULL, PHONE, holding, laptop
from spit_tools.people.players import play_until
from spit_tools.sim.drive import MemoryDrive
from support.saves import entries_of, format_3, sealed
from support.simulated_handheld import Handheld
from support.touch_screen import KEYS

OWN = format_3({"settings": {}, "player-0": {"name": "Mine", "medals": 1}, "statistics-0": {"matches": [1]}})
HOME_SCREEN = """navigator.standalone = true;
navigator.share = async ({ files }) => { window.shared = files[0]; %s };"""


def holding_its_own(open_tab, then=""):
    twin = Handheld(KEYS, drive=MemoryDrive({"spit.sav": OWN}))
    return open_tab(storage=holding({"spit.sav": OWN}) + then, twin=twin)


def first_name(save):
    return entries_of(save)["player-0"].get("name")


def exported(tab):
    with tab.page.expect_download() as download:
        tab.click("#export")
    assert download.value.suggested_filename == "spit.sav"
    return download.value.path().read_bytes()


def chosen(tab, content):
    """Returns what the page says."""
    tab.page.evaluate("document.querySelector('#outcome').textContent = ''")
    with tab.page.expect_file_chooser() as chooser:
        tab.click("#import")
    chooser.value.set_files({"name": "<b>mine.sav", "mimeType": "text/plain", "buffer": content})
    return tab.page.wait_for_selector(":is(#outcome, #offer):visible:has-text('<b>mine.sav')").inner_text()


def imported(tab, content):
    chosen(tab, content)
    tab.click("#accept")
    return tab.page.inner_text("#outcome")


def test_an_export_is_the_picos_file_and_carries_a_match_to_another_browser(open_tab):
    tab = open_tab()
    tab.twin.pick("Game", "2 players").start().until_live()
    tab.type("Escape")
    tab.click("#show-progress")
    content = exported(tab)
    assert entries_of(content) == entries_of(tab.twin.drive.files["spit.sav"])
    other = open_tab()
    other.click("#show-progress")
    assert imported(other, content).startswith("Imported")
    other.close_dialog()
    other.follow(Handheld(KEYS, drive=MemoryDrive({"spit.sav": content})))
    assert other.twin.saved.in_progress and other.agrees() and other.stored() == content


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_any_releases_save_can_be_imported_and_the_import_undone(open_tab, sample):
    tab = open_tab(game=2)
    before = tab.twin
    tab.click("#show-progress")
    imported(tab, sample.read_bytes())
    tab.follow(Handheld(KEYS, drive=MemoryDrive({"spit.sav": sample.read_bytes()})))
    assert tab.agrees()
    tab.click("#undo")
    tab.reload(before)
    assert tab.agrees()


def test_an_import_in_a_pause_can_be_undone_to_that_match(open_tab):
    tab = open_tab()
    tab.twin.start().until_live()
    tab.type("Escape")
    before = tab.stored()
    tab.click("#show-progress")
    imported(tab, SAMPLES[-1].read_bytes())
    tab.wait(3000)
    assert tab.kind == "ready" and tab.stored() == SAMPLES[-1].read_bytes()
    tab.click("#undo")
    tab.close_dialog()
    tab.follow(tab.twin.restarted())
    tab.twin.start().until_live()
    assert tab.agrees() and tab.stored() == before


@pytest.mark.parametrize("fault", FAILING)
def test_a_file_keeps_the_progress_where_storage_fails(open_tab, fault):
    tab = open_tab(**FAILING[fault])
    content = SAMPLES[-1].read_bytes()
    assert imported(tab, content).startswith("Imported") and "can't save" in tab.page.inner_text("#progress")
    assert entries_of(exported(tab))["player-0"] == entries_of(content)["player-0"]


def test_a_bad_file_is_refused_and_loses_nothing(open_tab):
    tab = open_tab(game=1)
    before, good = tab.stored(), SAMPLES[-1].read_bytes()
    causes = {
        b"": "not a Spit save",
        b"Dear diary": "not a Spit save",
        good[:-9]: "damaged",
        good.replace(b"\n", b"\r\n"): "damaged",
        sealed(b"SPIT\x63" + good[5:-4]): "newer",
        sealed(b"SPIT\x03settings [1\n"): "damaged",
        format_3({"settings": 7, "match": {"owner": "x"}}): "damaged",
        sealed(b"SPIT\x03" + b"x" * 60_000): "damaged",
        bytes(3_000_000): "too large",
    }
    tab.click("#show-progress")
    for content, cause in causes.items():
        assert cause in chosen(tab, content)
        assert tab.stored() == before and not tab.page.locator("#accept:visible, #undo:visible").count()
    assert tab.agrees()


@pytest.mark.parametrize("answer", ["#decline", "close"])
def test_it_says_whose_progress_a_file_holds_before_anything_is_replaced(open_tab, answer):
    tab = holding_its_own(open_tab)
    tab.click("#show-progress")
    said = chosen(tab, SAMPLES[2].read_bytes())
    assert "Hannah (1 match, 4 medals), Ghost (0 matches, 0 medals) and an unfinished match." in said
    assert "It would replace Mine (1 match, 1 medal)." in said
    if answer == "close":
        tab.close_dialog()
        tab.click("#show-progress")
    else:
        tab.click(answer)
    assert tab.stored() == OWN and not tab.page.locator("#accept:visible, #undo:visible").count()
    assert tab.agrees()


def test_a_double_click_on_replace_does_not_undo_it(open_tab):
    tab = open_tab()
    tab.click("#show-progress")
    chosen(tab, OWN)
    tab.page.click("#accept")
    tab.wait(200)
    tab.page.click("#undo")
    assert tab.stored() == OWN


def test_a_name_in_a_file_stays_text(open_tab):
    names = ["<img src=x>", '"&amp;\\', "Zoë", "a\0b"]
    players = {f"player-{slot}": {"name": name} for slot, name in enumerate(names)}
    tab = open_tab()
    tab.click("#show-progress")
    chosen(tab, format_3({"settings": {}} | players))
    assert tab.page.locator("#offered bdi").all_text_contents() == names


def test_the_players_own_save_outlasts_imports_a_reload_and_a_match_that_is_only_begun(open_tab):
    tab = holding_its_own(open_tab)
    tab.click("#show-progress")
    for sample in SAMPLES:
        imported(tab, sample.read_bytes())
    tab.reload(Handheld(KEYS, drive=MemoryDrive({"spit.sav": SAMPLES[-1].read_bytes()})))
    tab.twin.start().until_live()
    tab.type("Escape")
    tab.click("#show-progress")
    assert tab.page.inner_text("#earlier") == "Mine (1 match, 1 medal)"
    tab.click("#undo")
    assert entries_of(tab.stored())["statistics-0"] == {"matches": [1]} and first_name(tab.stored()) == "Mine"
    assert not tab.page.is_visible("#undo")


def test_once_a_round_is_finished_the_imported_save_is_the_players_own(open_tab):
    tab = holding_its_own(open_tab)
    tab.click("#show-progress")
    content = format_3({"settings": {"game": 1}, "player-0": {"name": "Theirs"}, "player-1": {}})
    imported(tab, content)
    tab.close_dialog()
    tab.follow(Handheld(KEYS, drive=MemoryDrive({"spit.sav": content})))
    play_until(tab.twin, "RoundResultScreen", 1)
    assert tab.agrees()
    tab.click("#show-progress")
    assert not tab.page.is_visible("#undo")
    played = tab.stored()
    imported(tab, OWN)
    tab.click("#undo")
    assert entries_of(tab.stored()) == entries_of(played)


def test_an_import_is_not_stored_over_a_save_that_there_is_no_room_to_copy(open_tab):
    tab = holding_its_own(open_tab, FULL)
    imported(tab, format_3({"settings": {}, "player-0": {"name": "Small"}}))
    assert first_name(exported(tab)) == "Small" and tab.stored() == OWN
    tab.click("#undo")
    assert first_name(exported(tab)) == "Mine"


def test_export_import_and_undo_work_after_the_sites_data_is_cleared_in_a_match(open_tab):
    tab = open_tab()
    tab.twin.start().until_live()
    tab.type("Escape")
    before = tab.stored()
    tab.page.evaluate("localStorage.clear()")
    tab.click("#show-progress")
    assert exported(tab) == before
    imported(tab, OWN)
    tab.click("#undo")
    assert tab.stored() == before


def test_undo_claims_nothing_if_the_earlier_save_has_been_cleared(open_tab):
    tab = open_tab()
    tab.click("#show-progress")
    imported(tab, OWN)
    tab.page.evaluate("localStorage.clear()")
    tab.click("#undo")
    assert "no longer has" in tab.page.inner_text("#outcome") and first_name(exported(tab)) == "Mine"


@pytest.mark.parametrize("after_an_import", [False, True])
@pytest.mark.parametrize("fault", FAILING)
def test_a_player_can_be_named_where_nothing_can_be_stored(open_tab, fault, after_an_import):
    tab = open_tab(**FAILING[fault], twin=Handheld(KEYS, drive=FullDrive()))
    if after_an_import:
        imported(tab, exported(tab))
    tab.close_dialog()
    tab.twin.open_menu().pick("Players", "Change a player", "Apple", "Name")
    tab.run_for(CALM_MS)
    tab.type("b", "Enter", "ArrowDown")
    tab.page.keyboard.down("Enter")
    tab.wait(2200)
    tab.page.keyboard.up("Enter")
    assert "Picture" in tab.targets()
    tab.click("#show-progress")
    assert first_name(exported(tab)) == "B"


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("", "spit.sav was handed to"),
        ("throw new DOMException('', 'AbortError');", "Nothing was exported. To keep a copy"),
        ("throw new DOMException('', 'NotAllowedError');", "Nothing was exported. The share sheet"),
    ],
    ids=["shared", "closed", "refused"],
)
def test_an_iphones_home_screen_exports_by_the_share_sheet_and_says_what_came_of_it(open_tab, sheet, said):
    tab = open_tab(PHONE, before=HOME_SCREEN % sheet, game=1)
    for control in ("#show-progress", "#export"):
        tab.tap_at(tab.middle_of(control))
    assert tab.page.wait_for_selector("#outcome:not(:empty)").inner_text().startswith(said)
    content = bytes(tab.page.evaluate("async () => [...new Uint8Array(await shared.arrayBuffer())]"))
    assert tab.page.evaluate("shared.name") == "spit.sav" and entries_of(content) == entries_of(tab.stored())


def test_a_macs_dock_downloads(open_tab):
    tab = open_tab(laptop(), before=HOME_SCREEN % "", game=1)
    tab.click("#show-progress")
    assert entries_of(exported(tab)) == entries_of(tab.stored())
