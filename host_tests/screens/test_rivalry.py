"""Two people's rivalry: its screen, the crown, and the medals that take two."""

import pytest

from spit.rules.cards import LEFT, RIGHT
from support.glasses import EVERY_GLASS
from support.legibility import faults_in_the_text
from support.saves import format_3
from support.simulated_handheld import MS, SECOND, Handheld, assert_as_redrawn
from support.touch_screen import BY_TOUCH, Phone

SUN, MOON = "\x11", "\x12"
EARLY_MEDALS = (1 << 9) - 1
RACE = "rules quick; left 8C | - | - | - | KC; right 6D | 2D | - | - | -; centre 7H | 4S; draw KS QS"


def pair(board="pad", **settings):
    """One round is a match. They have had the early medals already."""
    handheld = Handheld(board, **{"lesson_offered": 0, "game": 1, "points": 0} | settings)
    return handheld.give(0, medals=EARLY_MEDALS).give(1, medals=EARLY_MEDALS)


def won_by(handheld, winners):
    """Each letter is a round, won at the left or the right. It stops on the last one's result."""
    for letter in winners:
        handheld.start() if handheld.screen_name == "TitleScreen" else handheld.again()
        handheld.win("lr".index(letter))
    return handheld


def names_in(handheld, numbers):
    return [medal.name for medal in handheld.sandbox.load("spit.state.medals").in_set(numbers)]


def later_medals(handheld, slot):
    return names_in(handheld, handheld.profile(slot).medals & ~EARLY_MEDALS)


def test_one_press_from_the_winner_shows_their_wins_last_ten_and_run():
    shown = won_by(pair(), "rrlrllrlrlll").press_on().texts()
    last_ten = "lrllrlrlll".replace("l", SUN).replace("r", MOON)
    assert f"{SUN} Apple{MOON} Cloud75wins{last_ten}Apple: 3 wins in a row" in shown


@pytest.mark.parametrize(
    ("winners", "words"),
    [
        ("lr", "3 in a row wins the crown"),
        ("ll", "One more for the crown!"),
        ("lll", "Apple has the crown"),
        ("lllrrll", "Apple has the crown"),
        ("lllrr", "One more for the crown!"),
        ("lllrrr", "Cloud has the crown"),
    ],
)
def test_three_in_a_row_take_the_crown(winners, words):
    assert words in won_by(pair(EVERY_GLASS["upright"]), winners).press_on().texts()


def test_the_winners_screen_says_so_only_when_the_crown_changes_heads():
    handheld = pair()
    told = [" takes the crown!" in won_by(handheld, letter).texts() for letter in "llllrrr"]
    assert told == [False, False, True, False, False, False, True]


def test_it_is_saved_and_follows_them_when_they_change_ends():
    handheld = won_by(pair(), "rll").restarted().pick("Players", "Left", "Cloud", "Back")
    assert "Apple takes the crown!" in won_by(handheld, "r").texts()
    assert f"{SUN} Cloud{MOON} Apple13wins{SUN}{MOON * 3}" in handheld.press_on().texts()


def test_each_pair_has_its_own_and_even_up_leaves_it_alone():
    handheld = won_by(pair().give(2), "ll").restarted().pick("Players", "Right", "Robot", "Back")
    assert f"01wins{MOON}3 in a row" in won_by(handheld, "r").press_on().texts()
    handheld.pick("Stop playing", "Players", "Right", "Cloud", "Back", "Menu", "Even up", "Even up")
    assert "takes the crown" in won_by(handheld.pick("Back", "Back"), "l").texts()


def test_a_pair_from_an_earlier_release_keeps_its_wins_and_its_even_up():
    entries = {"settings": {"game": 1, "points": 0}, "player-0": {"medals": 0x3FFF}, "player-1": {}}
    entries |= {"statistics-0": {"wins_over": [0, 8]}, "pair-0-1": {"even_up": 1, "follows": 0, "tenths": 40}}
    handheld = Handheld()
    handheld.drive.files["spit.sav"] = format_3(entries)
    handheld = won_by(handheld.restarted(), "r")
    assert (handheld.table.piles[LEFT], handheld.profile().medals) == (3, 0x3FFF)
    assert f"81wins{MOON}" in handheld.press_on().texts()


def test_a_mashed_match_neither_ends_a_run_nor_adds_to_it():
    handheld = won_by(pair(), "ll").again().until_live()
    handheld.round.referee.recaps.of[RIGHT].strays = 30
    assert f"20wins{SUN * 2}Apple: 2 wins" in handheld.win(RIGHT).press_on().texts()


def test_a_guest_has_no_rivalry():
    handheld = won_by(pair().pick("Players", "Right", "Guest", "Back"), "lll")
    assert (handheld.press_on().screen_name, later_medals(handheld, 0)) == ("LastRoundMenu", [])


def test_the_last_rounds_figures_lead_back_to_it():
    handheld = won_by(pair(), "l").press_on().pick("Last round")
    handheld.left.tap(handheld.left.piles[2])
    assert handheld.screen_name == "RivalryMenu"
    assert handheld.pick("Play again").screen.kind in ("table", "menu")
    assert handheld.again().saved.in_progress


@pytest.mark.parametrize("glass", BY_TOUCH.values(), ids=BY_TOUCH)
def test_by_touch(glass):
    phone = Phone(glass, game=1, points=0).start().win(LEFT)
    phone.run_for(SECOND)
    assert phone.tap("More").screen_name == "RivalryMenu"
    assert phone.tap("Stop playing").screen_name == "TitleScreen"


@pytest.mark.parametrize("board", EVERY_GLASS.values(), ids=EVERY_GLASS)
@pytest.mark.parametrize(("wins", "run", "crown"), [(88, 0, 1), (5000, 5000, 1), (3, 1, 0), (3, 2, 0)])
def test_the_largest_figures_and_widest_names_fit(board, wins, run, crown):
    handheld = (
        pair(board).give(0, name="Hannah", wins_over=[0, wins]).give(1, name="Hannah", wins_over=[wins])
    )
    handheld.saved.put("pair-0-1", {"results": [0, 1] * 5, "run": run, "crown": crown})
    assert faults_in_the_text(won_by(handheld, "r")) == []
    assert faults_in_the_text(handheld.press_on()) == []


@pytest.mark.parametrize(
    ("settings", "winners", "medals"),
    [
        ({}, "llrll", []),
        ({}, "lll", ["Crown"]),
        ({}, "llllrllll", ["Crown"]),
        ({}, "lllll", ["Crown", "Unbeaten"]),
        ({"points": 1}, "rlrll", []),
        ({"points": 1}, "rrlll", ["Comeback"]),
        ({"stack": 1}, "l", ["Stacker"]),
        ({"slap": 1}, "l", ["High five"]),
    ],
)
def test_what_wins_each_medal_and_only_for_the_winner(settings, winners, medals):
    handheld = won_by(pair(**settings), winners)
    assert (later_medals(handheld, 0), later_medals(handheld, 1)) == (medals, [])


@pytest.mark.parametrize(("late_ms", "medals"), [(18, ["Whisker"]), (22, [])])
def test_a_race_won_by_a_whisker(late_ms, medals):
    handheld = pair().start_from(RACE).until_live()
    handheld.left.press(handheld.left.piles[0], 50 * MS)
    handheld.run_for(late_ms * MS)
    handheld.right.tap(handheld.right.piles[0])
    handheld.win(RIGHT)
    assert (later_medals(handheld, 0), later_medals(handheld, 1)) == (medals, [])


def test_the_computer_is_no_friend():
    handheld = pair(stack=1, slap=1).start_alone().until_live()
    handheld.round.referee.recaps.of[LEFT].won_by_a_whisker = True
    assert later_medals(handheld.win(LEFT), 0) == ["Snail"]


def test_every_look_can_be_won_without_the_computer():
    handheld = won_by(pair(stack=1, slap=1, points=1), "rr" + "l" * 15).restarted()
    handheld.open_menu().pick("Handheld")
    looks = {handheld.pick("Look").screen.rows[handheld.screen.row].value for _ in range(9)}
    assert looks == set(handheld.sandbox.load("spit.state.settings").LOOK.choices)


def test_a_match_hands_out_two_medals_at_most_and_the_rest_come_later():
    handheld = Handheld(lesson_offered=0, game=1, points=0, stack=1).start().until_live()
    vars(handheld.round.referee.recaps.of[LEFT]).update(longest_run=5, won_by_a_whisker=True)
    given = [names_in(handheld.win(LEFT), handheld.profile().unseen_medals)]
    handheld.flow.go(handheld.routes.medals(0, 1))
    assert "Soon: First out" in handheld.texts()
    handheld = handheld.restarted().give(unseen_medals=0)
    for _ in range(3):
        given.append(names_in(won_by(handheld, "r"), handheld.profile().unseen_medals))
    assert given == [["Friend", "Stacker"], ["First out", "Careful"], ["Runner", "Whisker"], []]


def test_a_small_glass_scrolls_to_the_third_shelf_and_back():
    handheld = pair("pimoroni-1.14").open_menu().pick("Medals")
    for label in ["Next medal"] * 26 + ["Player", "Player"]:
        assert_as_redrawn(handheld.pick(label), label)
