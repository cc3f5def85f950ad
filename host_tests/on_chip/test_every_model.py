"""The one file that `spit build --uf2` makes for each model, from blank flash to the first played cards."""

import shutil
from contextlib import nullcontext, suppress

import pytest

from spit.rules.cards import CENTRE, PILES, RANKS
from spit_tools import cli, uf2
from spit_tools.boards import load_board
from spit_tools.chip import Chip
from spit_tools.chip.pico2 import pico2
from spit_tools.people.hands import Hands
from support.card_reader import read_card
from support.fake_boot_rom import RP2040, RP2350, drop
from support.simulated_handheld import MS, SECOND, Handheld

PAD = load_board("pad")
# A Pico W gets the same file as a Pico.
MODELS = {"pico": "RPI_PICO", "pico2": "RPI_PICO2", "pico2-w": "RPI_PICO2_W"}


def powered_on(model, folder, *flags):
    release = MODELS[model]
    if uf2.cached_uf2(release) is None:
        pytest.skip(f"no {release}-*.uf2 in {uf2.cache_dir()}: get one from {uf2.download_page(release)}")
    is_rp2350 = model.startswith("pico2")
    if is_rp2350 and not shutil.which("npm"):
        pytest.skip("the emulator of a Pico 2 needs Node.js and npm")
    path = folder / "spit.uf2"
    assert cli.main(["build", "--board", "pad", "--model", model, "--uf2", str(path), *flags]) == 0
    family, megabytes = (RP2350, 4) if is_rp2350 else (RP2040, 2)
    flash = drop(path.read_bytes(), b"\xff" * (megabytes << 20), family)
    return pico2(PAD, flash) if is_rp2350 else nullcontext(Chip(PAD, flash))


def wait_for(pico, look, what):
    """Returns the first thing that `look` sees on the lit panel."""
    give_up_us = pico.now_us + 20 * SECOND
    while not (pico.backlight and (seen := look(pico.panel.image()))):
        assert pico.now_us < give_up_us, f"no {what} on the panel"
        pico.run_for(100 * MS)
    return seen


class Table:
    """Reads cards from the pixels. The simulator says only where they lie."""

    def __init__(self):
        self._places = Handheld(PAD).start().until_live().card_places()

    def card(self, picture, stack):
        """None unless it lies face up and is drawn in full."""
        x, y, width, height = self._places[stack]
        for rows in (height, 44):  # In the smallest heap, a centre card has a pile's smaller face.
            with suppress(KeyError):
                text = read_card(picture, x, y + (height - rows) // 2, width, rows)
                return None if text in ("-", "##") else text
        return None

    def centre(self, picture):
        return [self.card(picture, CENTRE + side) for side in (0, 1)]

    def move(self, picture):
        """Returns a seat, one of its piles that can be played, and the card there."""
        centre = self.centre(picture)
        for stack in range(2 * PILES) if all(centre) else ():
            card = self.card(picture, stack)
            if card and any((RANKS.index(card[0]) - RANKS.index(top[0])) % 13 in (1, 12) for top in centre):
                return *divmod(stack, PILES), card
        return None


def play_the_first_cards(pico):
    title, table = Handheld(PAD).image(), Table()
    hands = [Hands(pico, seat) for seat in (0, 1)]
    wait_for(pico, lambda picture: picture == title, "title")
    for each in hands:
        each.ready()
    for _ in range(3):
        seat, pile, card = wait_for(pico, table.move, "card to play")
        hands[seat].tap(hands[seat].piles[pile])
        assert card in table.centre(pico.panel.image())


@pytest.mark.parametrize("model", MODELS)
def test_it_starts_deals_and_plays(model, tmp_path):
    with powered_on(model, tmp_path) as pico:
        play_the_first_cards(pico)


@pytest.mark.slow
def test_the_source_form_plays_on_a_pico(tmp_path):
    with powered_on("pico", tmp_path, "--source") as pico:
        play_the_first_cards(pico)
