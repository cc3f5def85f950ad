"""The menu keys and typing, with no mouse and no finger."""

import pytest

from support.simulated_handheld import MS, SECOND
from support.touch_screen import KEYS, UPRIGHT, Phone


def after(phone, *moves):
    for move in moves:
        phone.front_end.move(move)
        phone.run_for(50 * MS)
        phone.front_end.end_pick()
        phone.run_for(50 * MS)
    return phone.screen_name


def typed(keys):
    phone = Phone(KEYS).pick("Menu", "Players", "Add a player", "Name")
    for key in keys:
        phone.front_end.type(key)
        phone.run_for(20 * MS)
    return phone


def test_escape_goes_back_pauses_and_resumes():
    phone = Phone(KEYS).tap("Menu", "Waits")
    assert [after(phone, move) for move in ("escape", "escape", "pick", "escape", "escape")] == [
        "MainMenu",
        "TitleScreen",
        "RoundScreen",
        "PauseMenu",
        "RoundScreen",
    ]


@pytest.mark.parametrize(("held_ms", "screen_name"), [(1800, "QuitMenu"), (2200, "TitleScreen")])
def test_the_key_that_picks_holds_a_yes(held_ms, screen_name):
    phone = Phone(KEYS).start().until_live()
    after(phone, "escape")
    phone.run_for(SECOND)
    assert after(phone, "up", "pick", "down") == "QuitMenu"
    phone.front_end.move("pick")
    phone.run_for(held_ms * MS)
    phone.front_end.end_pick()
    phone.run_for(3 * SECOND)
    assert (phone.screen_name, phone.circuit.closed) == (screen_name, set())


@pytest.mark.parametrize(
    ("keys", "name"),
    [
        ("emma", "Emma"),
        ("ZOË", "Zoë"),
        ("éloïse", "Éloïse"),
        ("j0 -÷<й😀o", "Jo"),
        (["Backspace", "a", "x", "Backspace", "l"], "Al"),
        ("iiiiiiiii", "Iiiiiii"),
    ],
)
def test_a_name_is_typed_and_enter_finishes_it(keys, name):
    phone = typed(keys)
    assert after(phone, "pick") == "RenameMenu"
    assert phone.screen.warning.endswith("becomes " + name)


def test_a_typed_name_is_no_wider_than_a_spelt_one():
    spelt = typed("").pick(*["U V W X Y Z", "W"] * 7, "Done")
    by_keys = typed("w" * 7)
    after(by_keys, "pick")
    assert by_keys.screen.warning == spelt.screen.warning
    assert not spelt.screen.warning.endswith("Wwwwwww")


def test_the_prompts_name_no_letter_while_letters_type():
    phone = typed("jo")
    labels = Phone(KEYS).context.key_labels
    assert phone.front_end.takes_letters() and "Enter: pick" in phone.texts()
    assert "Enter: pick" in phone.turn(UPRIGHT).turn(KEYS).texts()
    after(phone, "escape")
    assert not phone.front_end.takes_letters() and phone.context.key_labels == labels
