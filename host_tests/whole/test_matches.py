"""Whole matches through the buttons, checked against what the panel shows."""

import pytest

from artwork import read_card
from handling import MS, SECOND, Handheld
from spit.rules.cards import CENTRE, LEFT, NO_CARD, PILES, RIGHT
from spit.rules.record import card_text
from spit_tools.boards import builtin_names
from spit_tools.cli import main
from spit_tools.sim.players import play_until


def panel_checker(handheld, face_to_face):
    checked = set()

    def check():
        table = handheld.table
        state = (handheld.screen, bytes(table.top))
        if handheld.screen_name != "RoundScreen" or state in checked:
            return
        handheld.finish_drawing()
        if handheld.screen_name != "RoundScreen":
            return
        checked.add(state)
        picture = handheld.image()
        for stack, (x, y) in enumerate(handheld.card_corners()):
            degrees = (90, -90, 0)[stack // PILES] if face_to_face else 0
            expected = "-" if table.top[stack] == NO_CARD else card_text(table.top[stack])
            if table.game.draw_pile and not table.opened() and stack < CENTRE:
                expected = "##"
            assert read_card(picture, x, y, degrees) == expected

    return check, checked


@pytest.mark.parametrize("board", builtin_names())
@pytest.mark.parametrize(
    "settings",
    [{}, {"game": 1, "three": 1, "stack": 1, "nowrap": 1, "slap": 1, "seating": 1}],
    ids=["classic", "quick with house rules, face to face"],
)
def test_a_whole_match_and_a_rematch(board, settings):
    handheld = Handheld(board, 5, **settings)
    check, checked = panel_checker(handheld, settings.get("seating"))
    play_until(handheld, "WinnerScreen", 1, check)
    match = handheld.memory.match
    assert len(checked) > 20
    assert ("LEFT WINS!", "RIGHT WINS!")[match.winner] in handheld.texts()
    assert match.points[match.winner] >= 3 if settings else match.held(match.winner) == 0
    handheld.run_for(SECOND)
    handheld.start()
    assert (handheld.screen_name, match.rounds_played, match.held(LEFT)) == ("RoundScreen", 0, 26)


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
def test_a_match_against_the_computer_is_counted_for_its_level(board):
    handheld = Handheld(board, computer=1, level=4, rounds=2)
    play_until(handheld, "WinnerScreen", 1, pace_us=3 * SECOND)
    assert "CPU WINS!" in handheld.texts()
    assert handheld.memory.match.rounds_played <= 3
    assert handheld.restarted().memory.statistics["level_losses"] == [0, 0, 0, 0, 1]


def test_the_pick_up_says_who_took_what_and_ignores_presses_for_a_second():
    handheld = Handheld()
    play_until(handheld, "PickUpScreen", 1)
    small, large = sorted(handheld.table.size[CENTRE : CENTRE + 2])
    takes = (small, large) if handheld.table.gone_out() == LEFT else (large, small)
    held = [handheld.memory.match.held(seat) for seat in (LEFT, RIGHT)]
    handheld.start()
    assert f"takes {takes[0]} cards{held[0]}to get rid oftakes {takes[1]} cards{held[1]}" in handheld.texts()
    handheld.run_for(800 * MS)
    assert handheld.start().screen_name == "RoundScreen"


@pytest.mark.parametrize("seed", range(1, 21))
def test_the_demo_finishes_a_match(seed, capsys):
    assert main(["play", "--demo", "--seed", str(seed)]) == 0
    *_, last_round, verdict = capsys.readouterr().out.splitlines()
    assert f"{verdict.removeprefix('won ')} holds 0" in last_round
    assert verdict in ("won left", "won right")


def test_unseeded_handhelds_deal_differently():
    deals = {Handheld(seed=None).start().line("left") for _ in range(3)}
    assert len(deals) == 3
