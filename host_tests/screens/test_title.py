"""From power-on to a match: for two, for one, and after an interruption."""

import pytest

from spit.rules.cards import LEFT, RIGHT
from spit.rules.games import GAMES
from spit_tools.boards import builtin_names, load_board
from spit_tools.sim.simulator import Simulator
from support.glasses import SQUARE_PAD
from support.simulated_handheld import MS, SECOND, Handheld

FOR_TWO = [name for name in builtin_names() if len(load_board(name).seats) == 2]
every_board = pytest.mark.parametrize("board", FOR_TWO)


def computers(handheld):
    assert handheld.screen_name == "RoundScreen"
    return [computer.seat for computer in handheld.round.computers.playing]


def three_presses(handheld, seat):
    hands = handheld.hands[seat]
    for gpio in (hands.next, hands.action, hands.action):
        hands.tap(gpio)
    return handheld


@every_board
def test_one_tap_from_each_player_starts_a_match(board):
    handheld = Handheld(board)
    for _ in range(3):
        handheld.right.ready()
    assert handheld.screen_name == "TitleScreen"
    handheld.left.ready()
    assert computers(handheld) == []


@every_board
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_a_lone_player_needs_three_presses_and_two_players_still_one_each_afterwards(board, seat):
    handheld = three_presses(Handheld(board, game=1, points=0), seat)
    assert computers(handheld) == [1 - seat]
    assert (handheld.round.names[seat], handheld.round.names[1 - seat]) == (
        "You",
        "Snail",
    )
    assert handheld.win(seat).screen_name == "WinnerScreen"
    assert computers(handheld.restarted().start()) == []


@pytest.mark.parametrize("ending", ["won", "quit"])
def test_two_peoples_match_waits_while_one_plays_the_computer(ending):
    handheld = Handheld(game=1).start().win(RIGHT)
    handheld.run_for(SECOND)
    deal = handheld.again().line("left")
    handheld = three_presses(handheld.restarted(), LEFT)
    assert computers(handheld) == [RIGHT]
    handheld = handheld.restarted().start()
    assert computers(handheld) == [RIGHT]
    if ending == "quit":
        handheld.left.pause()
        handheld.pick("Quit", "Quit to the title")
    else:
        while handheld.win(LEFT).screen_name == "RoundResultScreen":
            handheld.again()
    handheld = handheld.restarted()
    assert "Quick round 2 restarts" in handheld.texts()
    assert computers(handheld.start()) == []
    assert (handheld.line("left"), list(handheld.saved.match.points)) == (deal, [0, 1])
    assert (
        "Carry on" not in handheld.restarted().pick("New match", "Drop it for a new one").restarted().texts()
    )


def test_a_save_that_was_set_to_the_computer_offers_it_first_and_two_players_next():
    handheld = Handheld(computer=2)
    assert handheld.labels()[:2] == ["1 player", "2 players"]
    handheld.pick("2 players").right.ready()
    assert computers(handheld) == []
    assert handheld.restarted().saved.settings["computer"] == 0


@pytest.mark.parametrize("board", ["pad", "pimoroni-2.8"])
def test_no_stuck_button_leaves_a_match_against_the_computer_at_the_title(board):
    for gpio in load_board(board).button_gpios:
        handheld = Handheld(board, held=[gpio], computer=2)
        for hands in handheld.hands:
            if hands.action != gpio:
                hands.ready()
        handheld.run_for(100 * MS)
        assert computers(handheld) == [RIGHT]


@pytest.mark.parametrize("board", ["waveshare-1.3", SQUARE_PAD], ids=["two buttons", "pad"])
@pytest.mark.parametrize("game", range(len(GAMES)))
def test_every_game_and_length_is_picked_on_the_title_with_its_minutes(board, game):
    offered = set()
    for picks in range(len(GAMES[game].lengths)):
        handheld = Handheld(board).pick(*["Game"] * game, *["Length"] * picks)
        shown = handheld.texts()
        handheld.run_for(2 * SECOND)
        handheld = handheld.restarted().start()
        length = handheld.saved.match.length
        minutes = dict(GAMES[game].lengths)[length]
        unit = "point" if game else "round"
        label = {0: "Full game", 1: f"1 {unit}"}.get(length, f"{length} {unit}s")
        assert handheld.table.game.title == GAMES[game].title
        assert f"{label}, {minutes} min" in shown
        offered.add(length)
    assert len(offered) == len(GAMES[game].lengths)


@pytest.mark.parametrize(
    "path", [(), ("Menu",), ("1 player",), ("Menu", "Statistics"), ("Menu", "Even up"), ("Menu", "Players")]
)
def test_each_row_is_lit_in_its_place(path):
    handheld = Handheld().pick(*path)
    screen = handheld.screen
    for index in range(len(screen.rows)):
        picture = handheld.image()
        x, top, _, height = screen.row_place(index)
        column = [picture.getpixel((x + 1, y)) for y in range(picture.height)]
        gold = [y for y, colour in enumerate(column) if colour == pytest.approx((255, 204, 51), abs=8)]
        assert gold and top <= min(gold) <= max(gold) < top + height
        assert screen.kind == ("menu" if path or index else "ready")
        handheld.left.tap(handheld.left.next)


@pytest.mark.parametrize(
    ("label", "prompt"),
    [(key, "Press " + key) for key in "Z[].'é^"]  # The built-in sets of keys have these signs.
    + [(key, "Press \x13") for key in ("ş", "Right Control")],
)
def test_a_prompt_names_the_keyboards_key_if_it_can(label, prompt):
    board = load_board("pimoroni-2.8")
    simulator = Simulator(board, key_labels={board.left.play[0]: label, board.right.play[0]: "M"}).power_on()
    assert f"\x11 {prompt}\x12 Press M" in Handheld.texts(simulator)


def test_the_last_prompts_stay_where_long_key_names_leave_no_room_for_all():
    board = SQUARE_PAD
    labels = dict.fromkeys(board.button_gpios, "Delete")
    shown = Handheld.texts(Simulator(board, key_labels=labels).power_on())
    assert [words in shown for words in ("Delete: up", "Delete: down", "Delete: pick")] == [False, True, True]
