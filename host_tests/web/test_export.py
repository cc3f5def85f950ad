"""What the page's export relies on."""

import pytest

from spit_tools.people.players import play_until
from support.simulated_handheld import Handheld


@pytest.mark.parametrize("game", range(3))
def test_all_through_a_round_the_save_in_memory_is_the_file_from_its_start(game):
    handheld = Handheld(game=game, slap=1).start()
    payload, step, seen = handheld.drive.files["spit.sav"][5:-4], handheld.run_once, set()

    def step_and_look():
        step()
        if handheld.screen.kind == "table" and not handheld.screen.route:
            seen.add(b"".join(handheld.saved.lines()))

    handheld.run_once = step_and_look
    play_until(handheld, "RoundResultScreen", 1)
    assert seen == {payload}
