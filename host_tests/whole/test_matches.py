"""Whole matches through the buttons, checked against what the panel shows."""

import pytest

from spit.rules.cards import CENTRE, LEFT, NO_CARD, PILES
from spit.rules.record import card_text
from spit_tools.boards import load_board
from spit_tools.cli import main
from spit_tools.people.players import play_until
from support.card_reader import read_card
from support.glasses import EVERY_GLASS, with_glass
from support.simulated_handheld import SECOND, Handheld


def panel_checker(handheld, degrees_by_seat):
    checked = set()

    def check():
        table = handheld.table
        state = (handheld.screen, bytes(table.top), handheld.context.now_ms > 900)
        if handheld.screen_name != "RoundScreen" or state in checked:
            return
        handheld.finish_drawing()
        if handheld.screen_name != "RoundScreen":
            return
        checked.add(state)
        picture = handheld.image()
        for stack, place in enumerate(handheld.card_places()):
            degrees = degrees_by_seat[stack // PILES] if stack < CENTRE else 0
            expected = "-" if table.top[stack] == NO_CARD else card_text(table.top[stack])
            if not table.opened() and stack < CENTRE and handheld.context.now_ms <= 900:
                continue  # being dealt
            if table.game.hides_cards and not table.opened() and stack < CENTRE and table.size[stack]:
                expected = "##"
            assert read_card(picture, *place, degrees) == expected

    return check, checked


BOARDS = EVERY_GLASS | {"pimoroni-2.8": load_board("pimoroni-2.8"), "rounded": with_glass("pad", 240, 280)}


@pytest.mark.parametrize("board", BOARDS.values(), ids=BOARDS)
@pytest.mark.parametrize(
    "settings",
    [{}, {"game": 1, "three": 1, "stack": 1, "nowrap": 1, "slap": 1, "seating": 1}, {"game": 2}],
    ids=["classic", "quick with house rules, face to face", "speed"],
)
def test_a_whole_match_and_a_rematch(board, settings):
    handheld = Handheld(board, 5, **settings)
    upright = board.display.upright
    sideways = settings.get("seating") and board.display.height > 135
    check, checked = panel_checker(handheld, (0, 180) if upright else (90, -90) if sideways else (0, 0))
    play_until(handheld, "WinnerScreen", 1, check)
    match = handheld.saved.match
    assert len(checked) > 20
    assert ("APPLE", "CLOUD")[match.winner] + " WINS!" in handheld.texts()
    assert match.points[match.winner] >= 3 if settings else match.held(match.winner) == 0
    handheld.again()
    assert (handheld.screen_name, match.rounds_played, match.held(LEFT)) == ("RoundScreen", 0, 26)


@pytest.mark.parametrize("board", ["pad", "waveshare-1.3"])
def test_a_match_against_the_computer_is_counted_for_its_step(board):
    handheld = Handheld(board, step=22, rounds=2)
    play_until(handheld.start_alone(handheld.right), "WinnerScreen", 1, pace_us=3 * SECOND)
    assert "CHEETAH WINS!" in handheld.texts()
    assert handheld.saved.match.rounds_played <= 3
    assert handheld.restarted().profile().statistics["step_losses"] == [0] * 22 + [1, 0, 0]


@pytest.mark.parametrize("seed", range(1, 21))
def test_the_demo_finishes_a_match(seed, capsys):
    assert main(["play", "--demo", "--seed", str(seed)]) == 0
    *_, last_round, verdict = capsys.readouterr().out.splitlines()
    assert f"{verdict.removeprefix('won ')} holds 0" in last_round
    assert verdict in ("won left", "won right")


def test_unseeded_handhelds_deal_differently():
    deals = {Handheld(seed=None).start().line("left") for _ in range(3)}
    assert len(deals) == 3
