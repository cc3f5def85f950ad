"""What the page says of the save's safety, and what it does where storage fails."""

import pytest

from in_browser.storage import FAILING, SAMPLES, FullDrive
from in_browser.tabs import FULL, holding
from support.simulated_handheld import Handheld
from support.touch_screen import KEYS

PERSISTENCE = """window.asked = 0;
navigator.storage.persist = async () => (asked++, %s);"""


def words(tab):
    return tab.page.inner_text("#progress")


@pytest.mark.parametrize(
    ("fault", "said", "unsaid"), [("blocked", "blocks", "full"), ("full", "full", "blocks")]
)
def test_storage_that_fails_is_named_at_the_start_and_once_only(open_tab, fault, said, unsaid):
    tab = open_tab(**FAILING[fault], twin=Handheld(KEYS, drive=FullDrive()))
    assert tab.dialog == "progress" and said in words(tab) and unsaid not in words(tab)
    tab.close_dialog()
    twin = tab.twin.start().until_live()
    twin.left.pause()
    twin.pick("Quit", "Quit to the title")
    assert "Can't save" in twin.texts() and "full" not in twin.texts() and tab.agrees()
    assert not tab.dialog and tab.page.is_visible("#show-progress .if-trouble")


def test_storage_that_fills_up_interrupts_no_match_and_the_warning_ends_with_it(open_tab):
    tab = open_tab()
    tab.page.evaluate(FULL)
    tab.twin.start().until_live().left.pause()
    tab.catch_up()
    assert not tab.dialog and tab.page.is_visible("#show-progress .if-trouble")
    tab.page.evaluate("localStorage.clear()")
    tab.twin.pick("Sound", "Quit", "Quit to the title")
    tab.run_for(2000)
    assert tab.stored() and tab.page.is_visible("#show-progress .if-saving")


def test_an_erasure_that_full_storage_cant_take_shows_no_success(open_tab):
    content = SAMPLES[-1].read_bytes()
    tab = open_tab(
        storage=holding({"spit.sav": content}) + FULL,
        twin=Handheld(KEYS, drive=FullDrive({"spit.sav": content})),
    )
    tab.close_dialog()
    twin = tab.twin.open_menu().pick("Statistics", "Reset")
    twin.pick(twin.screen.yes)
    assert "NOT CHANGED" in twin.texts() and tab.agrees() and tab.stored() == content


@pytest.mark.parametrize(("answer", "said"), [("true", "agreed to keep it"), ("false", "not promised")])
def test_it_asks_for_lasting_storage_once_there_is_a_save_and_no_round(open_tab, answer, said):
    tab = open_tab(before=PERSISTENCE % answer)
    tab.twin.start().until_live()
    tab.catch_up()
    assert tab.page.evaluate("asked") == 0
    tab.type("Escape")
    tab.click("#show-progress")
    assert tab.page.evaluate("asked") == 1 and said in words(tab)


@pytest.mark.parametrize("on_the_home_screen", [False, True])
def test_safaris_seven_days_are_told_once_unless_it_is_on_the_home_screen(open_tab, on_the_home_screen):
    tab = open_tab(before=f"navigator.standalone = {str(on_the_home_screen).lower()};", game=1)
    assert (tab.dialog == "progress" and "Safari deletes" in words(tab)) != on_the_home_screen
    tab.reload(tab.twin)
    assert not tab.dialog
