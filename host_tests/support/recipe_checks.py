"""What each recipe of docs/extending.md must bring about. They run in a process of the edited copy."""

import re

import pytest

from spit.rules.cards import LEFT, RIGHT
from spit.rules.record import position_lines
from spit_tools.people.players import play_until
from support.simulated_handheld import MS, SECOND, Handheld


def play_a_match(handheld):
    for screen in ("RoundScreen", "WinnerScreen"):
        play_until(handheld, screen, 1)
    handheld.run_for(3 * SECOND)
    return handheld.texts()


def a_game(board):
    handheld = Handheld(board, points=2).pick("Game", "Game", "Game")
    assert "SprintLength4 points, 2 min" in handheld.texts()
    assert "2 points, 1 min" in handheld.pick("Length").texts()
    assert "Points to win2" in handheld.pick("Menu", "Game and house rules").texts()
    handheld = handheld.restarted().start()
    assert (position_lines(handheld.table)[0], list(handheld.table.layout_size)) == ("rules sprint", [10, 10])
    assert re.search(r"\w+ 2, \w+ [01]", play_a_match(handheld))
    handheld = handheld.restarted().open_menu()
    assert "Sprint" in handheld.pick("Statistics", "Next page").texts()
    assert "Play one higher" in handheld.pick("Back", "Learn to play", "Next").texts()


def a_house_rule(board):
    position = "left 7C | KC | - | - | -; right 2D | QD | - | - | -; centre 7H | 3S; reserves 9H | 9S"
    for rules, centre in (("classic", "7H | 3S"), ("classic equal", "7H 7C | 3S")):
        handheld = Handheld(board).start_from(f"rules {rules}; {position}")
        handheld.left.tap(handheld.left.piles[0] if handheld.left.piles else handheld.left.next)
        assert handheld.line("centre") == centre
    handheld = Handheld(board, game=1).open_menu().pick("Game and house rules", "Equal cards fit", "Back")
    handheld = handheld.restarted().start()
    assert position_lines(handheld.table)[0] == "rules quick equal"
    assert "WINS!" in play_a_match(handheld)


def a_screen(board):
    handheld = Handheld(board).open_menu()
    assert handheld.pick("About").texts().startswith("ABOUTMade athomeBack")
    assert "AboutWhere this was made" in handheld.pick("Back").texts()
    handheld.left.tap(handheld.left.next)
    shown = handheld.panel.pixels()
    assert "AboutSelf-test" in handheld.texts()
    assert handheld.panel.pixels() == shown
    assert handheld.pick("Back").screen_name == "TitleScreen"


def an_opponent(board):
    faces = []
    handheld = Handheld(board, game=1).pick("1 player")
    for _ in range(5):
        faces.append(handheld.pick("Opponent").image().crop((20, 6, 124, 54)).tobytes())
    assert len(set(faces)) == 5
    assert handheld.texts().startswith("ZOëNever takes her")
    assert "30 of 30" in handheld.pick(*["Step"] * 4).texts()
    assert "ZOë WINS!" in play_a_match(handheld.pick("Play!"))
    assert handheld.restarted().profile().statistics["step_losses"][29] == 1
    assert "Lost100000" in handheld.restarted().open_menu().pick("Statistics").texts()


def a_medal(board):
    def after_match(number):
        handheld = Handheld(board, game=1, points=0).give(matches=[0, number - 1], medals=(1 << 20) - 1)
        return handheld.start_alone().win(LEFT)

    def is_green(handheld):
        counts = handheld.image().getcolors(1 << 16)
        return any(red + blue < 40 and green > 220 for _, (red, green, blue) in counts)

    assert after_match(49).profile().medals >> 21 == 0
    handheld = after_match(50)
    handheld.run_for(3 * SECOND)
    handheld.left.ready()
    handheld.run_for(SECOND)
    assert "MARATHONFinish 50" in handheld.texts() and is_green(handheld)
    handheld = handheld.restarted()
    assert "21 of 21 won" in handheld.open_menu().pick("Medals").texts()
    assert not is_green(handheld.pick("Back", "Back", "1 player"))  # The animals still have their own faces.


def your_own_colours(board):
    def assert_no_old_felt(handheld):
        counts = handheld.image().getcolors(1 << 16)
        assert max(counts)[1] == pytest.approx((0x4A, 0x1C, 0x68), abs=8)
        assert [colour for _, colour in counts if colour == pytest.approx((0x0C, 0x4A, 0x38), abs=16)] == []

    handheld = Handheld(board, game=1)
    assert_no_old_felt(handheld)
    assert_no_old_felt(handheld.pick("1 player"))
    assert_no_old_felt(handheld.pick("Play!").until_live())
    for seat in (LEFT, RIGHT):
        handheld.win(seat).run_for(3 * SECOND)
        assert_no_old_felt(handheld)
        handheld.left.ready()
        handheld.run_for(100 * MS)
    play_a_match(handheld)
    assert_no_old_felt(handheld)


def your_name_on_the_title(board):
    handheld = Handheld(board, game=1)
    assert handheld.texts().startswith("SPIT!Zoë's game")
    assert "WINS!" in play_a_match(handheld)
