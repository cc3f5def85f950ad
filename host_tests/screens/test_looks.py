"""The looks, and what must hold in each."""

import pytest

from spit.rules.cards import CENTRE, NO_CARD
from support.simulated_handheld import SECOND, Handheld
from support.table_scenes import TABLES


def luminance(pixel):
    """It is WCAG 2's, of the 16 bits that reach the panel."""
    value = int.from_bytes(pixel.to_bytes(2, "little"))
    channels = ((value >> 11) / 31, (value >> 5 & 63) / 63, (value & 31) / 31)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(ink):
    darker, lighter = sorted((luminance(ink.colour), luminance(ink.paper)))
    return (lighter + 0.05) / (darker + 0.05)


def contrasts(handheld):
    inks = handheld.sandbox.load("spit.draw.inks")
    found = {}
    for name, value in vars(inks).items():
        for index, ink in enumerate(value if isinstance(value, tuple) else (value,)):
            if isinstance(ink, inks.Ink):
                found[f"{name} {index}"] = contrast(ink)
    assert len(found) > 25
    return found


@pytest.mark.parametrize(("look", "least"), [(look, 7 if look == 2 else 4.5) for look in range(8)])
def test_every_ink_has_enough_contrast(look, least):
    assert {name: ratio for name, ratio in contrasts(Handheld(look=look)).items() if ratio < least} == {}


def test_the_self_tests_own_colours_have_it_too():
    sandbox = Handheld().sandbox
    colours = sandbox.load("spit.screens.self_test")._COLOURS
    ink = sandbox.load("spit.draw.inks").Ink
    assert min(contrast(ink().mix(colour, paper)) for _, colour, paper in colours) >= 4.5


def test_black_on_white_is_21_to_1():
    assert contrast(Handheld().sandbox.load("spit.draw.inks").Ink().mix(0, 0xFFFFFF)) == pytest.approx(21)


def test_the_menu_offers_every_look():
    sandbox = Handheld().sandbox
    assert list(sandbox.load("spit.draw.looks").LOOKS) == list(sandbox.load("spit.state.choices").LOOKS)


def test_a_look_shows_at_once_reaches_the_cards_and_is_remembered():
    handheld = Handheld().open_menu().pick("Handheld")
    felts = [handheld.pick("Look").image().getpixel((100, 2)) for _ in range(5)]
    assert (len(set(felts)), felts[-1]) == (3, (0, 0, 0))
    handheld.pick("Back", "Back").start().run_for(4 * SECOND)
    chosen_before = Handheld(look=2).start()
    chosen_before.run_for(4 * SECOND)
    assert handheld.image() == chosen_before.image()
    assert handheld.restarted().image().getpixel((100, 2)) == (0, 0, 0)


@pytest.mark.parametrize("board", ["pad", "pimoroni-1.14"])
def test_a_chosen_pile_and_a_hint_have_shapes_of_their_own(board):
    handheld = Handheld(board).start()
    cards = handheld.sandbox.load("spit.draw.cards")
    slot, (x, y, width, height) = handheld.screen.table_map.slots[0], handheld.card_places()[0]
    shapes = set()
    for paper in (cards.WHITE, cards.POINTED, cards.HINTED):
        slot.show_a_part(NO_CARD, paper)
        shapes.add(
            handheld.image()
            .crop((x, y, x + width, y + height))
            .convert("L")
            .point(lambda v: v > 100)
            .tobytes()
        )
    assert len(shapes) == 3


def test_a_badge_that_is_only_a_bar_tells_its_news_by_shape_and_side():
    def lit_rows(scene, centre, side):
        handheld = TABLES[scene]("pimoroni-1.14")
        x, y, width, height = handheld.card_places()[CENTRE + centre]
        width += handheld.screen.table_map.thickness.box(centre).height
        picture = handheld.image()
        column = [picture.getpixel((x + width + 3 if side else x - 4, y + row)) for row in range(height)]
        return tuple(colour != column[0] for colour in column)

    played, nothing, refused = (lit_rows("miss-and-wait", *where) for where in ((1, 1), (0, 1), (1, 0)))
    assert (len({played, nothing, refused}), any(nothing)) == (3, False)
