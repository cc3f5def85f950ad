"""What can be touched, and what is written, on every screen of the page."""

import re
from itertools import combinations

import pytest

from spit.rules.cards import CENTRE, LEFT, PILES
from support.legibility import faults_in_the_text
from support.reference_pictures import assert_matches_picture
from support.screen_scenes import SCREENS
from support.simulated_handheld import Handheld
from support.table_scenes import TABLES
from support.touch_screen import BY_TOUCH, KEYS, Phone, middle_of

SCENES = {name: scene for name, scene in (SCREENS | TABLES).items() if name != "self-test"}
PICTURED = ("title", "opponents", "menu", "winner", "photo-finish", "computer", "lesson-discard")
FOR_BUTTONS = re.compile(r"ACTION|\bkeys?\b|GP\d|Self-test|[Bb]utton|Press|Handheld")
by_touch = pytest.mark.parametrize("glass", BY_TOUCH.values(), ids=BY_TOUCH)


def overlap(one, other):
    return (
        one.x < other.x + other.width
        and other.x < one.x + one.width
        and one.y < other.y + other.height
        and other.y < one.y + one.height
    )


@by_touch
def test_every_screen_is_legible_has_room_for_fingers_and_names_no_button(glass):
    least = 44 if glass.upright else 48
    seen, faults = set(), []
    for name, scene in SCENES.items():
        phone = scene(glass)
        seen.add(phone.screen_name)
        faults += [f"{name}: {fault}" for fault in faults_in_the_text(phone)]
        faults += [f"{name}: {words}" for words in FOR_BUTTONS.findall(phone.texts())]
        targets = [target for target in phone.front_end.fingers.targets() if not target.name.endswith(" tie")]
        assert targets, name
        faults += [
            f"{name}: {each.name} is small" for each in targets if min(each.width, each.height) < least
        ]
        faults += [f"{name}: {a.name} lies on {b.name}" for a, b in combinations(targets, 2) if overlap(a, b)]
    assert faults == []
    assert seen == set(phone.screen_names()) - {"SelfTestScreen"}


@pytest.mark.parametrize("glass", [*BY_TOUCH.values(), KEYS], ids=[*BY_TOUCH, "keys"])
@pytest.mark.parametrize("settings", [{}, {"seating": 1}, {"game": 1, "three": 1, "seating": 1}], ids=str)
def test_a_card_answers_over_all_of_its_picture(glass, settings):
    phone = Handheld(glass, **settings).start().until_live()
    targets = phone.page.targets()
    for stack, (x, y, width, height) in enumerate(phone.card_places()):
        corners = [(x, y), (x + width - 1, y), (x, y + height - 1), (x + width - 1, y + height - 1)]
        names = {next(name for name in targets if targets[name].covers(*corner)) for corner in corners}
        if stack < CENTRE:
            assert names == {f"{('Left', 'Right')[stack // PILES]} card {stack % PILES + 1}"}
        else:
            assert names == {f"Centre {stack - CENTRE + 1}"}


def test_with_keys_too_the_page_shows_nothing_of_a_handheld():
    for name in ("menu", "handheld", "crash"):
        assert not re.search(r"GP\d|Self-test|handheld|computer", SCENES[name](KEYS).texts(), re.IGNORECASE)
    assert "Self-test" not in SCENES["menu"](KEYS).labels()


@by_touch
def test_no_row_comes_up_under_a_results_plate(glass):
    plates = [target for name, target in SCENES["winner"](glass).page.targets().items() if "ready" in name]
    assert len(plates) == 2
    medals = SCENES["new-medals"](glass)
    every_medal = range(len(medals.sandbox.load("spit.state.medals").MEDALS))
    for number in every_medal:
        if len(medals.labels()) < 4:  # One with a new look has the most rows.
            medals.flow.go(medals.routes.new_medals(0, 1 << number))
    assert len(medals.labels()) == 4
    for phone in (SCENES["even-up-offer"](glass), medals):
        rows = phone.page.targets().values()
        assert [row.name for row in rows for plate in plates if overlap(row, plate)] == []


@by_touch
def test_every_step_of_every_lesson_is_whole_and_names_no_button(glass):
    for settings in (
        {"nowrap": 1, "slap": 1, "one_hand": 1},
        {"game": 1, "stack": 1, "three": 1},
        {"game": 2},
    ):
        phone = Handheld(glass, **settings)
        phone.flow.go(phone.routes.set_lesson(LEFT))
        for number in range(phone.screen._lesson.count):
            phone.flow.go(phone.routes.set_lesson(LEFT, number))
            for stage in (phone.screen.stage, "asking"):
                phone.screen.stage = stage
                assert faults_in_the_text(phone) == []
                assert not FOR_BUTTONS.search(phone.texts())
            assert "".join(phone.lesson_asks().split()) in "".join(phone.texts().split())


@by_touch
def test_every_message_fits_its_lines(glass):
    for settings in ({}, {"seating": 1}, {"computer": 2}):
        phone = Handheld(glass, **settings).start()
        wanted = phone.context.touch.table_help
        for reader in phone.screen.table_map.readers:
            for topics in reader.words[:2]:
                assert {topic: " ".join(lines).strip() for topic, lines in topics.items()} in (
                    {},
                    {topic: " ".join(sentences) for topic, sentences in wanted.items()},
                )


def test_each_prompt_of_the_keys_glass_answers_where_it_is_written():
    phone = Phone(KEYS, game=1).start().win(LEFT)
    phone.run_for(1_000_000)
    more = phone.page.targets()["more"]
    picture = phone.image()
    strip = picture.crop((more.x, more.y, more.x + more.width, more.y + more.height))
    assert len(strip.getcolors()) > 1
    assert more.x + more.width > 200 > more.x
    assert phone.tap_at(*middle_of(more.x, more.y, more.width, more.height)).screen_name == "LastRoundMenu"


@pytest.mark.parametrize("glass", BY_TOUCH)
@pytest.mark.parametrize("scene", PICTURED)
def test_the_screen_matches_its_picture(scene, glass, tmp_path):
    assert_matches_picture(SCENES[scene](BY_TOUCH[glass]), f"{scene}-touch-{glass}", tmp_path)
