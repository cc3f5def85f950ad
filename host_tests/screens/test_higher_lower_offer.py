"""The offer of Higher or lower, and its short lesson."""

import pytest

from spit.rules.cards import LEFT, RIGHT
from spit_tools.people.learner import do_as_asked
from support.glasses import EVERY_GLASS
from support.simulated_handheld import MS, SECOND, Handheld, assert_as_redrawn

QUICK_PLAYER = {"pace_ms": 1200, "matches": [2, 0, 0], "medals": (1 << 29) - 1}
TWO_BUTTONS = {name: board for name, board in EVERY_GLASS.items() if not board.left.piles}


def after_a_match(handheld):
    """Win the one-point match that is on, and go on past any medals."""
    handheld.win(LEFT).run_for(SECOND)
    handheld.start()
    while handheld.screen_name in ("NewMedalsMenu", "RivalryMenu"):
        handheld.pick(handheld.labels()[0])
    return handheld


def two_people(board="pimoroni-2.8", slots=(0,), fields=None, **settings):
    handheld = Handheld(board, game=1, points=0, rounds_helped=3, **settings)
    for slot in (0, 1):
        handheld.give(slot, pace_ms=1300)
    for slot in slots:
        handheld.give(slot, **QUICK_PLAYER | (fields or {}))
    return after_a_match(handheld.start())


def do_the_exercises(handheld):
    asked = []
    while handheld.screen_name == "LessonScreen":
        screen = handheld.screen
        asked.append(handheld.lesson_asks().split()[2])
        do_as_asked(handheld, handheld.hands[screen._seat])
        assert screen.stage == "praising"
        while handheld.screen is screen:
            handheld.run_for(200 * MS)
    return asked


def shows(handheld, words):
    return "".join(words.split()) in "".join(handheld.texts().split())


def schemes(handheld):
    assert handheld.screen_name == "RoundScreen"
    return [seat.one_press for seat in handheld.round.seats]


@pytest.mark.parametrize("board", TWO_BUTTONS.values(), ids=TWO_BUTTONS)
@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_a_quick_player_learns_it_and_plays_the_next_match_with_it(board, seat):
    handheld = two_people(board, [seat])
    assert shows(handheld, "Now choose your own card")
    assert do_the_exercises(handheld.pick("Try Higher or lower")) == ["higher:", "lower:", "8,"]
    assert shows(handheld, "Switch back in Players")
    assert schemes(handheld.pick("Use Higher or lower")) == [seat == RIGHT, seat == LEFT]
    assert "higher" in handheld.until_live().texts()
    assert handheld.restarted().profile(seat).one_press == 0


@pytest.mark.parametrize("tries", [False, True])
def test_a_no_keeps_one_press_and_is_never_asked_again(tries):
    handheld = two_people()
    if tries:
        do_the_exercises(handheld.pick("Try Higher or lower"))
    assert schemes(handheld.pick("Keep One press")) == [True, True]
    assert schemes(after_a_match(handheld.restarted().start())) == [True, True]


def test_two_quick_players_are_asked_in_turn():
    handheld = two_people(slots=(0, 1))
    assert "APPLE" in handheld.texts().upper()
    assert "CLOUD" in handheld.pick("Keep One press").texts().upper()
    assert schemes(handheld.pick("Keep One press")) == [True, True]


def test_somebody_alone_is_asked_too_and_then_plays_the_computer_again():
    handheld = Handheld("pimoroni-2.8", game=1, points=0).give(**QUICK_PLAYER).start_alone()
    do_the_exercises(after_a_match(handheld).pick("Try Higher or lower"))
    handheld.pick("Use Higher or lower")
    assert (type(handheld.round.seats[LEFT]).__name__, handheld.round.names[LEFT]) == (
        "HigherLowerSeat",
        "You",
    )


@pytest.mark.parametrize(
    ("board", "fields"),
    [
        ("pad", {}),
        ("pimoroni-2.8", {"pace_ms": 1201}),
        ("pimoroni-2.8", {"matches": [1, 0, 0]}),
        ("pimoroni-2.8", {"one_press": 0}),
    ],
)
def test_it_is_not_offered_on_a_pad_or_to_the_slow_the_new_or_those_who_have_it(board, fields):
    assert two_people(board, fields=fields).screen_name == "RoundScreen"


@pytest.mark.parametrize("seat", [LEFT, RIGHT])
def test_the_habit_of_one_press_plays_nothing_in_the_first_exercise(seat):
    handheld = two_people(slots=[seat]).pick("Try Higher or lower")
    handheld.hands[seat].ready()
    assert [card[0] for card in handheld.line("centre").split()] == ["J", "|", "7"]


@pytest.mark.parametrize("board", TWO_BUTTONS.values(), ids=TWO_BUTTONS)
def test_a_players_page_explains_the_scheme_that_its_row_shows(board):
    handheld = Handheld(board, lesson_offered=0).pick("Players", "Change a player", "Apple")
    assert shows(handheld.pick("Play by"), "Buttons go one up or down")
    assert shows(handheld.pick("Play by"), "A button for each big card")
    handheld.left.tap(handheld.left.next)
    assert_as_redrawn(handheld)
    assert shows(handheld, "Waits after a wrong card")


def test_the_six_spoils_the_run_and_a_pause_keeps_the_short_lesson():
    handheld = Handheld("pimoroni-2.8")
    handheld.flow.go(handheld.routes.set_lesson(LEFT, 2, 0, 0, 0))
    handheld.left.ready()
    handheld.run_for(2 * SECOND)
    assert "The 6 led nowhere" in handheld.texts()
    handheld.left.pause()
    assert "The 6 or the 8?" in handheld.pick("Resume").texts()
    handheld.left.pause()
    handheld.pick("Leave the lesson", "Leave for the title")
    assert (handheld.screen_name, handheld.profile().one_press) == ("TitleScreen", 1)
